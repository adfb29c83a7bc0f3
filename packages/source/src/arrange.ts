// Matches the files that someone hands in with the files that an assignment asks for, although their
// names and folders may differ. If two fit equally well, it refuses to guess.
import { userError } from "@gridbook/common";
import { Program, type Submission } from "./program";
import { isCodeFile, isJavaScript } from "./language";
import { withImports } from "./submission";
import { type Export, isOwnTests } from "./units";

export interface Arranged {
  files: Submission;
  /** The path that each file was handed in under. A file that was not handed in has no path, and no text. */
  paths: Record<string, string>;
}

/** How many candidates an error names. */
const MAX_LISTED = 4;

const bare = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
const stemOf = (path: string): string => path.replace(/^.*\/|(\.\w{2,3})+$/g, "");
/** The innermost first. */
const foldersOf = (path: string): string[] => path.toLowerCase().split("/").slice(0, -1).reverse();

/** Also after an LMS or a browser has added a copy's suffix. */
const isTests = (path: string): boolean => /[._-]spec\b[^/]*$/i.test(path);

export const endingOf = (path: string): string | undefined =>
  /\.\w+$/.exec(path.toLowerCase())?.[0];

/** answers.md is no version of answers.js. Code may have been saved as plain text. */
function isOfKind(name: string, path: string): boolean {
  if (!isCodeFile(name)) return endingOf(name) === endingOf(path);
  return isCodeFile(path) || endingOf(path) === ".txt";
}

/** Whether a file has this name, give or take case, punctuation and a copy's suffix. */
export function isNamedFor(name: string, file: string): boolean {
  const withoutSuffix = stemOf(file).replace(
    /(-[\da-f-]{36}|[-_ ]\d+| ?\(\d+\)|[-_ ]+copy)+$/i,
    "",
  );
  return [stemOf(file), withoutSuffix].some((each) => bare(each) === bare(stemOf(name)));
}

/** The paths that score highest on the first measure. Each later measure breaks ties. */
function bestBy(paths: string[], ...measures: ((path: string) => number | boolean)[]): string[] {
  for (const measure of measures) {
    if (paths.length < 2) break;
    const scores = paths.map((path) => Number(measure(path)));
    paths = paths.filter((_, at) => scores[at] === Math.max(...scores));
  }
  return paths;
}

/** An LMS may flatten folders, and rename a second upload. `chosen` are matches that are made already. */
export function arrange(
  handedIn: Submission,
  { files: names, exports, given }: { files: string[]; exports: Export[]; given: string[] },
  chosen: Arranged["paths"] = {},
): Arranged {
  const paths = { ...chosen };
  const endsIn = (path: string, name: string): boolean =>
    `/${path}`.endsWith(name.replace(/^(\.\/)?/, "/"));
  const isGiven = (path: string): boolean =>
    given.some(
      (name) =>
        endsIn(path, name) &&
        !names.some((own) => endsIn(path, own) && own.length >= name.length - 2),
    );
  const unusedPaths = (): string[] =>
    Object.keys(handedIn).filter((path) => !Object.values(paths).includes(path) && !isGiven(path));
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
      // Prefer the student's work to a copy of the starter.
      (path) =>
        [...foundIn(name, path).values()].some(({ missing, untouched }) => !missing && !untouched),
      // Prefer it to the compiler's output, too.
      (path) => isJavaScript(path) === isJavaScript(name),
    );
    const versions = new Set(best.map((path) => handedIn[path].replace(/\r\n?/g, "\n").trim()));
    if (versions.size > 1)
      throw userError`several candidates for ${name}: ${best.slice(0, MAX_LISTED).join(", ")}`;
    if (best[0]) paths[name] = best[0];
  }

  const pathsNamedLike = (name: string): string[] => {
    const isExact = (path: string): boolean => bare(stemOf(path)) === bare(stemOf(name));
    const isAnothers = (path: string): boolean =>
      !isExact(path) && names.some((each) => bare(stemOf(each)) === bare(stemOf(path)));
    if (isOwnTests(name)) return unusedPaths().filter(isTests);
    return unusedPaths()
      .filter((path) => isOfKind(name, path))
      .filter((path) => !isTests(path) && isNamedFor(name, path) && !isAnothers(path));
  };
  const unmatchedNames = (): string[] => names.filter((name) => !(name in paths));
  // The deepest first, since a name with no folder fits a file in any.
  for (const name of unmatchedNames().sort((a, b) => foldersOf(b).length - foldersOf(a).length))
    pick(name, pathsNamedLike(name));
  // A file that no name matched may still be known by what it exports.
  for (const name of unmatchedNames()) {
    if (exports.some((each) => each.isScript && each.file === name)) continue;
    const hasAnExport = (path: string): boolean =>
      [...foundIn(name, path).values()].some(({ missing }) => !missing);
    pick(
      name,
      unusedPaths().filter((path) => isOfKind(name, path) && hasAnExport(path)),
    );
  }

  const own = Object.fromEntries(
    names.flatMap((name) => (name in paths ? [[name, handedIn[paths[name]]]] : [])),
  );
  const files = withImports(own, given, (name) => {
    const isAlike = (path: string): boolean => isJavaScript(path) === isJavaScript(name);
    if (!(name in paths)) pick(name, pathsNamedLike(name).filter(isAlike));
    return handedIn[paths[name]];
  });
  for (const name of unmatchedNames()) files[name] = "";
  return { files, paths };
}
