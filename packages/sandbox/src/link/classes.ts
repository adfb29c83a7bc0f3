// Rewrites classes so that their members can be followed, and so that one file's can work on another's objects.
import { isFunction, LINKER, unwrap, walk } from "@gridbook/source";
import type { AnyNode, Class } from "acorn";
import type MagicString from "magic-string";
import { PRIVATE } from "../protocol";

/** Has a class say when its constructor, or a function in one of its fields, runs. */
export function hookClass(name: string, node: Class, text: MagicString, isOpen?: boolean): void {
  // Any constructor may return another object, even before `super`.
  const hook = `{const $made$=${LINKER}.made?.("${name}",arguments,new.target${node.superClass ? "" : ",this"});if($made$)return $made$}`;
  const own = node.body.body.find(
    (member) => member.type === "MethodDefinition" && member.kind === "constructor",
  );
  if (own?.type === "MethodDefinition") text.prependLeft(own.value.body.start + 1, hook);
  else
    text.appendLeft(
      node.body.start + 1,
      `constructor(){${hook}${node.superClass ? "super(...arguments)" : ""}}`,
    );

  for (const member of node.body.body) {
    if (
      member.type !== "PropertyDefinition" ||
      !isFunction(member.value) ||
      member.key.type !== "Identifier" ||
      member.computed
    )
      continue;
    const { key, value } = member;
    if (isOpen) {
      // As a getter it is on the prototype, where it can be replaced as any method can.
      const lead = member.static ? "static " : "";
      const setter = `${lead}set ${key.name}(value){Object.defineProperty(this,"${key.name}",{value,writable:true,configurable:true})}`;
      text.update(key.start, key.end, `${lead && " "}get ${key.name}(){let $value$`);
      text.appendLeft(member.end, `;return $value$}${setter}`);
    } else {
      text.prependRight(
        value.start,
        `(${LINKER}.field??((a,b,c,own)=>own))("${name}","${key.name}",this,`,
      );
      text.appendLeft(value.end, ")");
    }
  }
}

/** Makes a lender's fields by assignment, so that each reaches the student's field that stands for it. */
export function lendClass(node: Class, text: MagicString): void {
  for (const [index, member] of node.body.body.entries()) {
    if (
      member.type !== "PropertyDefinition" ||
      member.static ||
      member.computed ||
      !("name" in member.key)
    )
      continue;
    const { key, value } = member;
    if (isFunction(value) && key.type === "Identifier") continue;
    const target = `=this.${key.type === "PrivateIdentifier" ? PRIVATE : ""}${key.name}`;
    text.update(key.start, key.end, `#field${index}${value ? target : ""}`);
  }
}

/** Makes each private name an ordinary one, and each top-level class's name a plain variable. */
export function openClasses(statement: AnyNode, text: MagicString): void {
  walk(statement, (node, parent) => {
    if (node.type !== "PrivateIdentifier") return;
    const name = PRIVATE + node.name;
    text.update(node.start, node.end, parent?.type === "BinaryExpression" ? `"${name}"` : name);
  });
  // Inside a class declaration its name is a constant, which no other class could take over.
  const node = unwrap(statement);
  if (node.type !== "ClassDeclaration" || !node.id) return;
  const { name } = node.id;
  text.update(node.start, node.start + "class".length, "var");
  text.update(node.id.start, node.id.end, `${name}=class`);
  text.appendLeft(node.body.start + 1, `static{${name}=this}`);
}
