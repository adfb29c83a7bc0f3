import { groupBy } from "../group-by";
import type { Pair } from "./pairs";

/**
 * Joins pairs that have a file in common. A cluster keeps only the strongest pairs that it takes to
 * connect it, so ten copies make nine. The pairs come, and the clusters go, most alike first.
 */
export function clustersOf(pairs: Pair[]): Pair[][] {
  const parents = new Map<number, number>();
  const rootOf = (file: number): number => {
    let root = file;
    while (parents.has(root)) root = parents.get(root)!;
    if (root !== file) parents.set(file, root);
    return root;
  };
  const links: Pair[] = [];
  for (const pair of pairs) {
    const [left, right] = [rootOf(pair.left), rootOf(pair.right)];
    if (left === right) continue;
    parents.set(right, left);
    links.push(pair);
  }
  return [...groupBy(links, ({ left }) => rootOf(left)).values()];
}
