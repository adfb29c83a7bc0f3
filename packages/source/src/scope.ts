import type { AnyNode } from "acorn";
import { parseSource } from "./parse";
import { declaredBy, isFunction, walk } from "./survey";

export interface Declared {
  name: string;
  line: number;
  isInScope: boolean;
  isConstant: boolean;
}

/** Every name that a file declares, as seen from one line. None if the file does not parse. */
export function namesSeenFrom(line: number, source: string): Declared[] {
  const parsed = parseSource(source);
  if (!("tree" in parsed)) return [];
  const names: Declared[] = [];
  const add = (node: AnyNode, scope: AnyNode): void => {
    const { start, end } = (scope.type.startsWith("Export") ? parsed.tree : scope).loc!;
    const isInScope = start.line <= line && line <= end.line;
    const isConstant = node.type === "VariableDeclaration" && node.kind === "const";
    for (const { id } of declaredBy(node))
      names.push({ name: id.name, line: id.loc!.start.line, isInScope, isConstant });
  };
  walk(parsed.tree, (node, parent) => {
    if (node.type.endsWith("Declaration")) add(node, parent!);
    if (isFunction(node)) for (const param of node.params) add(param, node);
    if (node.type === "ImportDeclaration")
      for (const { local } of node.specifiers) add(local, parsed.tree);
  });
  return names;
}
