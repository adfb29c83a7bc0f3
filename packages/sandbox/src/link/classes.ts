// Rewrites classes, for two ends. Constructors and functions in fields report to the linker, since
// they cannot be wrapped from outside as methods can. And a method of the reference's class can stand
// in for the student's, although it was written for other fields and helpers.
import { isClass, isFunction, LINKER, type Program, unitOf, unwrap, walk } from "@gridbook/source";
import type { AnyNode, Class, Identifier, PropertyDefinition } from "acorn";
import type MagicString from "magic-string";
import { LENT, PRIVATE } from "../protocol";
import { isOptional } from "./edits";
import { memberNameOf } from "./fields";

/** Has a class tell the linker when its constructor, or a function in one of its fields, runs. */
export function hookClass(name: string, node: Class, text: MagicString, isOpen?: boolean): void {
  hookConstructor(name, node, text);
  for (const member of node.body.body) {
    if (member.type !== "PropertyDefinition" || member.computed) continue;
    const { key, value } = member;
    if (key.type !== "Identifier" || !isFunction(value)) continue;
    if (isOpen) {
      turnIntoAccessor(member, key, text);
    } else {
      const hook = `(${LINKER}.field??((a,b,c,own)=>own))`;
      text.prependRight(value.start, `${hook}("${name}","${key.name}",this,`);
      text.appendLeft(value.end, ")");
    }
  }
}

/** A constructor may return another object, even before `super`. That is how a stand-in takes over. */
function hookConstructor(name: string, node: Class, text: MagicString): void {
  const self = node.superClass ? "" : ",this";
  const hook = `{const $made$=${LINKER}.made?.("${name}",arguments,new.target${self});if($made$)return $made$}`;
  const written = node.body.body.find(
    (member) => member.type === "MethodDefinition" && member.kind === "constructor",
  );
  if (written?.type === "MethodDefinition") {
    text.prependLeft(written.value.body.start + 1, hook);
  } else {
    const superCall = node.superClass ? "super(...arguments)" : "";
    text.appendLeft(node.body.start + 1, `constructor(){${hook}${superCall}}`);
  }
}

/** As a getter, a field's function is on the prototype, where it can be replaced as any method can. */
function turnIntoAccessor(field: PropertyDefinition, key: Identifier, text: MagicString): void {
  const modifier = field.static ? "static " : "";
  const space = field.static ? " " : "";
  const setter = `${modifier}set ${key.name}(value){Object.defineProperty(this,"${key.name}",{value,writable:true,configurable:true})}`;
  text.update(key.start, key.end, `${space}get ${key.name}(){let $value$`);
  text.appendLeft(field.end, `;return $value$}${setter}`);
}

/**
 * Turns the reference's `items = []` into `#field0 = this.items = []`. An assignment, unlike a
 * field's declaration, calls the setter that leads to the student's field for the same data.
 */
export function lendClass(node: Class, text: MagicString): void {
  for (const [index, member] of node.body.body.entries()) {
    if (member.type !== "PropertyDefinition" || member.static || member.computed) continue;
    const { key, value } = member;
    const name = memberNameOf(key, false);
    const isMethod = isFunction(value) && key.type === "Identifier";
    if (!name || isMethod) continue;
    const assignment = value ? `=this.${name}` : "";
    text.update(key.start, key.end, `#field${index}${assignment}`);
  }
}

/** The names of the helpers in the reference's classes: the methods that are not among the `units`. */
export function helpersOf({ found }: Program, units: string[]): string[] {
  const helpers: string[] = [];
  for (const [name, { binding }] of found) {
    if (!isClass(binding?.value)) continue;
    for (const member of binding.value.body.body) {
      if (member.type === "StaticBlock" || !isFunction(member.value)) continue;
      const key = memberNameOf(member.key, member.computed);
      if (key && key !== "constructor" && !units.includes(unitOf(name, key).name))
        helpers.push(key);
    }
  }
  return helpers;
}

/** What `lendHelpers` needs at the top of the file, to evaluate an object once and read it twice. */
export const HOLDER = "let $held$;const $hold$=(value)=>$held$=value;";

/**
 * On a student's object the reference's helpers are kept under symbols, apart from any helper of the
 * student's with the same name. So each use of a helper first asks the object for the key.
 */
export function lendHelpers(statement: AnyNode, helpers: string[], text: MagicString): void {
  walk(statement, (node) => {
    if (node.type !== "MemberExpression") return;
    const key = memberNameOf(node.property, node.computed);
    if (!key || !helpers.includes(key)) return;
    const dot = text.original.lastIndexOf(node.optional ? "?." : ".", node.property.start);
    const keyFrom = (object: string): string => `[${object}.${LENT}${key}??"${key}"]`;
    if (node.object.type === "Super") {
      text.update(dot, node.end, keyFrom("super"));
    } else {
      text.prependRight(node.start, "$hold$(");
      text.update(dot, node.end, `)${isOptional(node) ? "?." : ""}${keyFrom("$held$")}`);
    }
  });
}

/** Makes each private name an ordinary one, and each top-level class's name a plain variable. */
export function openClasses(statement: AnyNode, text: MagicString): void {
  walk(statement, (node, parent) => {
    if (node.type !== "PrivateIdentifier") return;
    const name = PRIVATE + node.name;
    // As in `#count in other`.
    const isTested = parent?.type === "BinaryExpression";
    text.update(node.start, node.end, isTested ? `"${name}"` : name);
  });
  // Inside a class declaration its name is a constant, which no other class could take over.
  const node = unwrap(statement);
  if (node.type !== "ClassDeclaration" || !node.id) return;
  const { name } = node.id;
  text.update(node.start, node.start + "class".length, "var");
  text.update(node.id.start, node.id.end, `${name}=class`);
  text.appendLeft(node.body.start + 1, `static{${name}=this}`);
}
