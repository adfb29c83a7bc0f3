// Which of the files that someone hands in stands for which of an assignment's. It never guesses between two.
import { userError } from "@gridbook/common";
import { Program, type Submission } from "./program";
import { isJavaScript } from "./language";
import { withImports } from "./submission";
import { type Export, isOwnTests } from "./units";

export interface Arranged {
  files: Submission;
  /** The path that each had. One that was not handed in has none, and is empty. */
  paths: Record<string, string>;
}

const bare = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
const stemOf = (path: string): string => path.replace(/^.*\/|(\.\w{2,3})+$/g, "");
const foldersOf = (path: string): string[] => path.toLowerCase().split("/").slice(0, -1).reverse();

/** Also after an LMS or a browser has added a copy's suffix. */
const isTests = (path: string): boolean => /[._-]spec\b[^/]*$/i.test(path);

/** Whether a file has this name, give or take case, punctuation and a copy's suffix. */
export function isNamedFor(name: string, file: string): boolean {
  const withoutSuffix = stemOf(file).replace(
    /(-[\da-f-]{36}|[-_ ]\d+| ?\(\d+\)|[-_ ]+copy)+$/i,
    "",
  );
  return [stemOf(file), withoutSuffix].some((each) => bare(each) === bare(stemOf(name)));
}

/** Those that do best by each measure in turn. */
function bestBy(paths: string[], ...measures: ((path: string) => number | boolean)[]): string[] {
  for (const measure of measures) {
    if (paths.length < 2) break;
    const scores = paths.map((path) => Number(measure(path)));
    paths = paths.filter((_, at) => scores[at] === Math.max(...scores));
  }
  return paths;
}

/** An LMS may flatten folders, and rename a second upload. `chosen` are settled already. */
export function arrange(
  handedIn: Submission,
  { files: names, exports, given }: { files: string[]; exports: Export[]; given: string[] },
  chosen: Arranged["paths"] = {},
): Arranged {
  const paths = { ...chosen };
  const free = (): string[] =>
    Object.keys(handedIn).filter((path) => !Object.values(paths).includes(path));
  const foundIn = (name: string, path: string): Program["found"] =>
    new Program(
      { [name]: handedIn[path] },
      exports.filter(({ file }) => file === name),
    ).found;

  function pick(name: string, candidates: string[]): void {
    const best = bestBy(
      candidates,
      (path) => bare(stemOf(path)).startsWith(bare(stemOf(name).replace(/\.spec$/, ""))),
      (path) => foldersOf(name).filter((folder, up) => folder === foldersOf(path)[up]).length,
      // The starter is no rival to work.
      (path) =>
        [...foundIn(name, path).values()].some(({ missing, untouched }) => !missing && !untouched),
      // Nor is the compiler's output.
      (path) => isJavaScript(path) === isJavaScript(name),
    );
    if (new Set(best.map((path) => handedIn[path].replace(/\r\n?/g, "\n").trim())).size > 1)
      throw userError`several candidates for ${name}: ${best.slice(0, 4).join(", ")}`;
    if (best[0]) paths[name] = best[0];
  }

  const namesakes = (name: string): string[] => {
    const isExact = (path: string): boolean => bare(stemOf(path)) === bare(stemOf(name));
    const isAnothers = (path: string): boolean =>
      !isExact(path) && names.some((each) => bare(stemOf(each)) === bare(stemOf(path)));
    return free().filter(
      (path) =>
        isOwnTests(name) === isTests(path) &&
        (isTests(path) ? true : isNamedFor(name, path) && !isAnothers(path)),
    );
  };
  const open = (): string[] => names.filter((name) => !(name in paths));
  // The deepest first, since a name with no folder fits a file in any.
  for (const name of open().sort((a, b) => foldersOf(b).length - foldersOf(a).length))
    pick(name, namesakes(name));
  for (const name of open())
    pick(
      name,
      free().filter(
        (path) =>
          [...foundIn(name, path).values()].some(({ missing }) => !missing) &&
          !exports.some((each) => each.isScript && each.file === name),
      ),
    );

  const own = Object.fromEntries(
    names.flatMap((name) => (name in paths ? [[name, handedIn[paths[name]]]] : [])),
  );
  const files = withImports(own, given, (name) => {
    const isAlike = (path: string): boolean => isJavaScript(path) === isJavaScript(name);
    if (!(name in paths)) pick(name, namesakes(name).filter(isAlike));
    return handedIn[paths[name]];
  });
  for (const name of open()) files[name] = "";
  return { files, paths };
}
