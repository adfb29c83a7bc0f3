// Which files make a submission: those that the assignment names, and those that they import.
import { userError } from "@gridbook/common";
import { resolvePath } from "./environment";
import { isJavaScript } from "./language";
import type { Submission } from "./program";
import { specifiersIn } from "./tokens";

const MAX_FILES = 100;

/** The names that a relative import may mean, the likeliest first. As in TypeScript, "./a.js" may be a.ts. */
export function namesFor(importer: string, specifier: string): string[] {
  const path = resolvePath(`./${importer}`, specifier).slice(2);
  const stem = path.replace(/\.[jt]s$/, "");
  const endings = isJavaScript(importer) ? [".js", ".ts"] : [".ts", ".js"];
  return [stem, `${stem}/index`].flatMap((each) => endings.map((ending) => each + ending));
}

/**
 * Some files, with all that they import of the student's own. `given` are the assignment's other
 * files, whose names start with "./". `read` gives undefined for a file that is not there.
 */
export function withImports(
  files: Submission,
  given: string[],
  read: (name: string) => string | undefined,
): Submission {
  const all = new Map(Object.entries(files));
  const isTaken = (name: string): boolean =>
    all.has(name) ||
    given.some((each) => each.toLowerCase() === `./${name.toLowerCase()}`) ||
    /^staff\/|\.test\.[jt]s$/i.test(name);
  for (const [importer, text] of all) {
    // Most files import nothing of their own, and need no lexing.
    for (const { path } of /["']\.\.?\//.test(text) ? specifiersIn(text) : []) {
      const names = path.startsWith(".") ? namesFor(importer, path) : [];
      if (names.some(isTaken)) continue;
      const name = names.find((each) => read(each) !== undefined);
      if (name) all.set(name, read(name)!);
    }
    if (all.size > MAX_FILES)
      throw userError`This submission has over ${MAX_FILES} files. Hand in only the assignment's, and your own helpers.`;
  }
  return Object.fromEntries(all);
}
