// Finds the student's files in a copy of the assignment's folder, where each has its own path.
import { type Assignment, givenIn } from "@gridbook/grader/front-end";
import type { DownloadEntry } from "./entries";
import { isStaffFile } from "./file-names";

/**
 * By the assignment's name for each. It is empty unless one folder is plainly that copy, since a
 * loose file with the right name may be an old version beside a renamed one.
 */
export function findInRepository(
  assignment: Assignment,
  entries: DownloadEntry[],
): Map<string, DownloadEntry> {
  const files = entries.filter(({ kind, path }) => kind === "file" && !isStaffFile(path));
  const byPath = new Map(files.map((entry) => [entry.path, entry]));
  const given = givenIn(assignment).map((name) => name.slice("./".length));
  const roots = new Set(
    assignment.files.flatMap((name) =>
      files.flatMap(({ path }) =>
        `/${path}`.endsWith(`/${name}`) ? path.slice(0, -name.length) : [],
      ),
    ),
  );

  const namesIn = (root: string): string[] =>
    [...assignment.files, ...given].filter((name) => byPath.has(root + name));
  const [best, second] = [...roots]
    .map((root) => ({ root, names: namesIn(root) }))
    .sort((a, b) => b.names.length - a.names.length);
  const isCopy = best?.names.some((name) => given.includes(name) || name.includes("/"));
  if (!isCopy || best.names.length === second?.names.length) return new Map();

  return new Map(
    assignment.files.flatMap((name) => {
      const entry = byPath.get(best.root + name);
      return entry ? [[name, entry]] : [];
    }),
  );
}
