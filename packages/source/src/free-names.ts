// The globals that a test file mentions. Some of them may be a student's.
import { GLOBAL_OBJECTS } from "./environment";
import { Scopes } from "./scope";
import { parsePlain } from "./syntax/parse";
import { keyOf, walk } from "./tree";

export interface FreeNames {
  /** What the code uses and does not declare, as `total` or as `window.total`. */
  used: Set<string>;
  /** Those of them that it assigns to. */
  written: Set<string>;
}

/** `code` is CommonJS. */
export function freeNamesOf(code: string): FreeNames {
  // Only in a function may it have a `return` at its top level.
  const { tree } = parsePlain(`(function () {${code}\n})`, { isScript: true });
  const free = new Scopes(tree).usesIn(tree).filter((use) => use.declarations.length === 0);
  const used = new Set(free.map(({ id }) => id.name));
  const written = new Set(free.filter(({ isWrite }) => isWrite).map(({ id }) => id.name));
  walk(tree, (node, parent) => {
    if (node.type !== "MemberExpression" || node.object.type !== "Identifier") return;
    const name = keyOf(node);
    if (!name || !GLOBAL_OBJECTS.includes(node.object.name)) return;
    used.add(name);
    if (parent?.type === "AssignmentExpression" && parent.left === node) written.add(name);
  });
  return { used, written };
}
