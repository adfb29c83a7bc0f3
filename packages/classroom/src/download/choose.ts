// Finds the one file to grade among what a student handed in. It never guesses between two.
import type { Assignment } from "@gridbook/grader/front-end";
import { decodeSource, LIMITS, PLACEHOLDER, UserError } from "@gridbook/sandbox";
import path from "node:path";
import { isZip, listZip, studentBudget, type Budget, type Entry } from "./entries";

export interface Submission {
  file: string;
  source: string;
}

const MAX_NESTING = 3;
const MAX_ZIPS = 20;
/** How many files with other names are looked into. */
const MAX_OPENED = 200;
const CODE = /\.([cm]?[jt]s|tsx|txt)$/i;
/** Tests, and the reference in a clone of the instructors' repository. */
const NEVER_WORK = /(^|\/)staff\/|\.(test|spec|d|config)\.\w+$/i;
/** The course's own files, which mention the functions too. */
const COURSE_FILES =
  /(^|\/)(grader|dist|e2e|packages|site)\/|(^|\/)(checks|hints|dialogue|model|config|starter)(-\d+)?\.\w+$/i;

export const mayBeWork = (file: string): boolean =>
  !NEVER_WORK.test(file) && !COURSE_FILES.test(file);

/** Whether a file has the assignment's name, give or take case, punctuation and a copy's suffix. */
export function isNamedFor(slug: string, file: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const stem = path.posix.basename(file).replace(/(\.\w{2,3})+$/, "");
  const withoutSuffix = stem.replace(/(-[\da-f-]{36}|[-_ ]\d+| ?\(\d+\)|[-_ ]+copy)+$/i, "");
  return CODE.test(file) && [stem, withoutSuffix].some((each) => bare(each) === bare(slug));
}

/** Gives the reason if there is no file. Throws if there is one that cannot be used, or several. */
export async function chooseFile(
  { slug, functions }: Assignment,
  handedIn: Entry[],
): Promise<Submission | string> {
  const entries = await unzipped(handedIn, studentBudget(), { zips: 0 });
  const code = entries.filter(
    ({ kind, path }) => kind === "file" && CODE.test(path) && !NEVER_WORK.test(path),
  );
  const declared = ({ source }: Submission): string[] =>
    functions
      .map(({ name }) => name)
      .filter((name) => new RegExp(`\\b(function|const|let)\\s+${name}\\b`).test(source));
  const written = (each: Submission): number =>
    declared(each).length - each.source.split(PLACEHOLDER).length + 1;

  const [named, renamed]: Submission[][] = [[], []];
  for (const entry of code.filter(({ path }) => isNamedFor(slug, path)).slice(0, MAX_OPENED))
    named.push(await read(entry));
  for (const entry of code
    .filter(({ path }) => !isNamedFor(slug, path) && mayBeWork(path))
    .slice(0, MAX_OPENED)) {
    const other = await read(entry).catch(() => undefined);
    // Every assignment has a main, so that alone says nothing.
    if (other && declared(other).some((name) => name !== "main" || functions.length === 1))
      renamed.push(other);
  }

  // A file with another name is a candidate only if more of it is written.
  const most = Math.max(0, ...named.map(written));
  let found = [
    ...named.filter((each) => written(each) > 0),
    ...renamed.filter((each) => written(each) > most),
  ];
  if (found.length === 0) found = named.length > 0 ? named : renamed;

  // A .js file beside a .ts file is the compiler's output.
  const isTypeScript = ({ file }: Submission): boolean => !/\.[cm]?js$/i.test(file);
  if (found.some(isTypeScript)) found = found.filter(isTypeScript);
  const distinct = new Set(found.map(({ source }) => source.replace(/\r\n?/g, "\n").trim()));
  if (distinct.size > 1)
    throw new UserError(`several candidates: ${listOf(found.map(({ file }) => file))}`);
  if (found.length > 0) return found[0];
  const others = entries.map(({ path, kind }) => (kind === "link" ? `${path} (a link)` : path));
  return `no file named ${slug}.ts${others.length > 0 ? `, only ${listOf(others)}` : ""}`;
}

function listOf(names: string[]): string {
  return names.slice(0, 4).join(", ") + (names.length > 4 ? ` and ${names.length - 4} more` : "");
}

async function read({ path, size, read }: Entry): Promise<Submission> {
  if (size > LIMITS.fileBytes) throw new UserError(`${path} is larger than 1 MB.`);
  return { file: path, source: decodeSource(await read(), path) };
}

async function unzipped(
  entries: Entry[],
  budget: Budget,
  count: { zips: number },
  depth = 1,
): Promise<Entry[]> {
  let all = entries.filter((entry) => entry.kind !== "folder" && !isZip(entry));
  for (const zip of entries.filter(isZip)) {
    if (depth > MAX_NESTING || ++count.zips > MAX_ZIPS)
      throw new UserError(
        `${zip.path} was refused: one student may have ${MAX_ZIPS} zips, nested ${MAX_NESTING} deep.`,
      );
    const inside = (await listZip(zip, budget)).map((entry) => ({
      ...entry,
      path: `${zip.path}/${entry.path}`,
    }));
    all = all.concat(await unzipped(inside, budget, count, depth + 1));
  }
  return all;
}
