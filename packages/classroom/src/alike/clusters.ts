import { groupBy } from "@gridbook/common";
import type { Pair } from "./pairs";

/**
 * Joins pairs that have a file in common. A cluster keeps only the strongest pairs that it takes to
 * connect it, so ten copies make nine. The pairs come, and the clusters go, most alike first.
 */
export function clustersOf<File>(pairs: Pair<File>[]): Pair<File>[][] {
  const parents = new Map<File, File>();
  const rootOf = (file: File): File => {
    let root = file;
    for (let up = parents.get(root); up !== undefined; up = parents.get(root)) root = up;
    if (root !== file) parents.set(file, root);
    return root;
  };
  const links = pairs.filter((pair) => {
    const left = rootOf(pair.left);
    const right = rootOf(pair.right);
    if (left !== right) parents.set(right, left);
    return left !== right;
  });
  return [...groupBy(links, ({ left }) => rootOf(left)).values()];
}
