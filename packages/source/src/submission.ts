// Which files make a submission: those that the assignment names, and those that they import.
import { userError } from "@gridbook/common";
import { resolvePath } from "./environment";
import { isCodeFile, isJavaScript } from "./language";
import type { Submission } from "./program";
import { specifiersIn, tokensOf } from "./tokens";

export const MAX_FILE_BYTES = 1_000_000;

const MAX_FILES = 100;

/**
 * The memory that grading takes grows with the code, and hardly with comments or long strings.
 * This much is about 5,000 lines, and takes a job to about 250 MB.
 */
const MAX_TOKENS = 50_000;

const RELATIVE_PATH = /["']\.\.?\//;

const JSON_AS_MODULE = "export default ";

/** The names that a relative import may mean, the likeliest first. As in TypeScript, "./a.js" may be a.ts. */
export function namesFor(importer: string, specifier: string): string[] {
  const path = resolvePath(`./${importer}`, specifier).slice(2);
  if (/\.(json|[cm][jt]s)$/i.test(path)) return [path];
  const stem = path.replace(/\.[jt]s$/, "");
  const endings = isJavaScript(importer) ? [".js", ".ts"] : [".ts", ".js"];
  const code = [stem, `${stem}/index`].flatMap((each) => endings.map((ending) => each + ending));
  return [...code, `${stem}.json`];
}

/** A class run's copy of a JSON file is a module already. */
function jsonAsModule(name: string, text: string): string {
  const isPlainJson = /\.json$/i.test(name) && !text.startsWith(JSON_AS_MODULE);
  return isPlainJson ? JSON_AS_MODULE + text : text;
}

/**
 * Some files, with all that they import of the student's own. It throws if the whole is too large to
 * grade. `given` are the assignment's other files, whose names start with "./". `read` gives undefined
 * for a file that is not there.
 */
export function withImports(
  files: Submission,
  given: string[],
  read: (name: string) => string | undefined,
): Submission {
  const all = new Map(Object.entries(files));
  const givenNames = new Set(given.map((name) => name.toLowerCase()));
  const isTaken = (name: string): boolean =>
    all.has(name) ||
    givenNames.has(`./${name.toLowerCase()}`) ||
    /^staff\/|\.test\.[jt]s$/i.test(name);

  function addFirstOf(names: string[]): void {
    if (names.some(isTaken)) return;
    for (const name of names) {
      const text = read(name);
      if (text === undefined) continue;
      all.set(name, jsonAsModule(name, text));
      return;
    }
  }

  for (const [importer, text] of all) {
    // Most files import nothing of their own, and need no lexing.
    if (isCodeFile(importer) && RELATIVE_PATH.test(text)) {
      for (const { path } of specifiersIn(text))
        if (path.startsWith(".")) addFirstOf(namesFor(importer, path));
    }
    if (all.size > MAX_FILES)
      throw userError`This submission has over ${MAX_FILES} files. Hand in only the assignment's, and your own helpers.`;
  }
  const submission = Object.fromEntries(all);
  refuseTooLarge(submission);
  return submission;
}

export function refuseTooLarge(files: Submission): void {
  const limit = limitPassedBy(Object.values(files));
  if (!limit) return;
  const [largest, ...others] = Object.keys(files).sort((a, b) => files[b].length - files[a].length);
  const subject =
    others.length > 0 ? `This submission, whose largest file is ${largest},` : largest;
  throw userError`${subject} has over ${limit}, far more than a solution needs. Take out what the assignment does not ask for.`;
}

function limitPassedBy(texts: string[]): string | undefined {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length > MAX_FILE_BYTES) return "1 MB of text";
  // Ordinary work is too short to have that many tokens, and so is not lexed.
  if (length <= MAX_TOKENS) return undefined;
  const tokens = texts.flatMap((text) => tokensOf(text)).filter(({ kind }) => kind !== "comment");
  return tokens.length > MAX_TOKENS ? "50,000 words and signs of code" : undefined;
}
