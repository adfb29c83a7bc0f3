// Rewrites classes so that their members can be followed, and so that one file's can work on another's objects.
import { isClass, isFunction, LINKER, type Program, unitOf, unwrap, walk } from "@gridbook/source";
import type { AnyNode, Class } from "acorn";
import type MagicString from "magic-string";
import { LENT, PRIVATE } from "../protocol";
import { isOptional } from "./edits";
import { keyOf } from "./fields";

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

/** The names of the methods of a lender's classes that are not among the `units`. */
export const helpersOf = ({ found }: Program, units: string[]): string[] =>
  [...found].flatMap(([name, { binding }]) =>
    (isClass(binding?.value) ? binding.value.body.body : []).flatMap((member) => {
      if (member.type === "StaticBlock" || !isFunction(member.value)) return [];
      const key = keyOf(member.key, member.computed);
      return key && key !== "constructor" && !units.includes(unitOf(name, key).name) ? key : [];
    }),
  );

/** What `lendHelpers` needs at the top of the file, to work out an object once and read it twice. */
export const HOLDER = "let $held$;const $hold$=(value)=>$held$=value;";

/** Has each use of a helper ask the object for its key, since on a student's it does not go by its name. */
export function lendHelpers(statement: AnyNode, helpers: string[], text: MagicString): void {
  walk(statement, (node) => {
    if (node.type !== "MemberExpression") return;
    const key = keyOf(node.property, node.computed);
    if (!key || !helpers.includes(key)) return;
    const dot = text.original.lastIndexOf(node.optional ? "?." : ".", node.property.start);
    const read = (from: string): string => `[${from}.${LENT}${key}??"${key}"]`;
    if (node.object.type === "Super") text.update(dot, node.end, read("super"));
    else {
      text.prependRight(node.start, "$hold$(");
      text.update(dot, node.end, `)${isOptional(node) ? "?." : ""}${read("$held$")}`);
    }
  });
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
