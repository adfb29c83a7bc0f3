// Sucrase drops a namespace as if it held only types. So each one goes through it disguised as a
// labelled block, and then becomes an object. No line moves.
import { parse, type AnyNode } from "acorn";
import MagicString from "magic-string";
import { Scopes } from "../scope";
import { codeOnly } from "../tokens";

const LABEL = "gridbook_namespace_";
const DOT = "$dot$";

const OPENING =
  /(?<=(?:^|[;{}])[ \t]{0,80})(?:export[ \t]+)?(?:namespace|module)[ \t]+([\w$.]+)(?=\s*\{)/gm;

export function disguiseNamespaces(source: string): string {
  if (!/namespace|module/.test(source)) return source;
  const text = new MagicString(source);
  for (const { 0: opening, 1: path, index } of codeOnly(source).matchAll(OPENING))
    text.update(index, index + opening.length, `${LABEL}${path.replaceAll(".", DOT)}:`);
  return text.toString();
}

export function buildNamespaces(code: string): string {
  if (!code.includes(LABEL)) return code;
  const text = new MagicString(code);
  // As a script, because in a module two namespaces could not export the same name.
  const tree = parse(code, {
    ecmaVersion: 2025,
    ranges: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  const scopes = new Scopes(tree);

  /** Returns the name, if the statement is a namespace. */
  function build(node: AnyNode): string | undefined {
    if (
      node.type !== "LabeledStatement" ||
      !node.label.name.startsWith(LABEL) ||
      node.body.type !== "BlockStatement"
    )
      return undefined;
    const path = node.label.name.slice(LABEL.length).split(DOT);
    const name = path.at(-1);
    const members = node.body.body.flatMap((member: AnyNode) => {
      if (member.type !== "ExportNamedDeclaration" || !member.declaration)
        return build(member) ?? [];
      text.remove(member.start, member.start + "export".length);
      return scopes.declaredBy(member.declaration).map(({ id }) => id.name);
    });
    const accessors = members
      .map((each) => `get ${each}(){return ${each}},set ${each}(${LABEL}){${each}=${LABEL}},`)
      .join("");
    // `namespace A.B` is B inside A.
    let opening = `var ${path[0]}=`;
    let closing = "";
    path.slice(1).forEach((inner, index) => {
      const outer = path[index];
      opening += `(()=>{var ${inner}=${outer}?.${inner};${outer}={__proto__:${outer},get ${inner}(){return ${inner}}};${inner}=`;
      closing = `return ${outer}})();${closing}`;
    });
    text.update(node.start, node.label.end + 1, opening);
    text.update(
      node.body.start,
      node.body.start + 1,
      `(()=>{${name}={__proto__:${name},${accessors}};`,
    );
    text.update(node.end - 1, node.end, `;return ${name}})();${closing}`);
    return path[0];
  }

  tree.body.forEach(build);
  return text.toString();
}
