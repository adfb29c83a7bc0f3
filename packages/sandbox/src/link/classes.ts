// Rewrites classes so that one file's methods can work on another file's objects.
import { unwrap, walk } from "@gridbook/source";
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { PRIVATE } from "../protocol";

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
