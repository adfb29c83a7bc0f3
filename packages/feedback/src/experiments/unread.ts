// Finds what a file declares and never reads. Most likely it was meant to be used somewhere.
import type { Declaration, SourceFile } from "@gridbook/source";

export function unreadIn({ scopes, tree, exports }: SourceFile): Declaration[] {
  const read = new Set(
    scopes.usesIn(tree).flatMap(({ declarations, isWrite }) => (isWrite ? [] : declarations)),
  );
  const exported = new Set(exports.values());
  // A callback has to take the parameters before the one that it wants.
  const isFiller = ({ kind, scope, id }: Declaration): boolean =>
    kind === "parameter" &&
    scopes
      .declaredIn(scope)
      .some((other) => other.kind === kind && other.id.start > id.start && read.has(other));
  return scopes.declarations.filter(
    (each) =>
      !read.has(each) &&
      each.kind !== "import" &&
      !each.id.name.startsWith("_") &&
      !exported.has(each.id.name) &&
      !isFiller(each),
  );
}
