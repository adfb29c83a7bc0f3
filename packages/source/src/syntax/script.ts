// A script becomes the body of one function, so that it can run many times, and be traced and
// changed as any function can. No line moves.
import MagicString from "magic-string";
import { awaitsIn, unwrap } from "../tree";
import type { Parsed } from "./parse";

export function asFunction({ code, tree }: Parsed, name: string): string {
  const text = new MagicString(code);
  let imports = "";
  for (const outer of tree.body) {
    const node = unwrap(outer);
    const isList = /^(Import|Export).*Declaration$/.test(node.type);
    const end = isList ? outer.end : node.start;
    const taken = code.slice(outer.start, end);
    if (node.type === "ImportDeclaration")
      imports += `${taken.replace(/\/\/.*/g, "").replaceAll("\n", " ")};`;
    if (taken) text.update(outer.start, end, taken.replace(/[^\n]/g, ""));
  }
  const body = text.toString().trimEnd();
  // The closing brace is a step of its own, and needs a line that the file has.
  const ending = /\/\/.*$/.test(body) ? "\n}" : "}";
  return `${imports}export ${awaitsIn(tree) ? "async " : ""}function ${name}(){${body}${ending}`;
}
