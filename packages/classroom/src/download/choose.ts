// Finds the files to grade among what a student handed in. It never guesses between two.
import { UserError, userError } from "@gridbook/common";
import { givenIn, submissionOf, type Assignment } from "@gridbook/grader/front-end";
import {
  arrange,
  type Arranged,
  decodeSource,
  isNamedFor,
  MAX_FILE_BYTES,
  Program,
  telltalesOf,
} from "@gridbook/source";
import { allowanceOf, isZip, listZip, type DownloadEntry } from "./entries";
import { isCode, mayBeWork } from "./file-names";

/** The first of the files, and all of them. */
export type WorkFile = CodeFile & Arranged;

interface CodeFile {
  file: string;
  source: string;
  origin?: string;
  /** Why another file, which might have held work, could not be looked into. */
  passedOver?: string;
}

interface Candidate extends CodeFile {
  isNamed: boolean;
  /** Whether it has any of the assignment's functions, written or not. */
  isRelevant: boolean;
  /** The functions that the student has written. */
  written: string[];
  /** Their number. Code that cannot be parsed counts for more than none, and less than one. */
  progress: number;
}

interface Unusable {
  file: string;
  reason: string;
}

const MAX_NESTING = 3;
const MAX_ZIPS = 20;
/** How many files are looked into. */
const MAX_OPENED = 200;

const isText = ({ file }: CodeFile): boolean => /\.txt$/i.test(file);
const isJavaScript = ({ file }: CodeFile): boolean => /\.[cm]?js$/i.test(file);

/** Gives the reason if there is no file. Throws if there is one that cannot be used, or several. */
export async function chooseFile(
  assignment: Assignment,
  handedIn: DownloadEntry[],
): Promise<WorkFile | string> {
  const names = assignment.files;
  const isNamed = (file: string): boolean => names.some((name) => isNamedFor(name, file));
  const unusable: Unusable[] = [];
  const entries = await unzipped(handedIn, unusable);
  const code = entries
    .filter(({ kind, path }) => kind === "file" && isCode(path) && mayBeWork(assignment, path))
    .sort((a, b) => Number(isNamed(b.path)) - Number(isNamed(a.path)));

  const all: CodeFile[] = [];
  for (const entry of code.slice(0, MAX_OPENED)) {
    const file = await read(entry).catch((error: Error) => {
      if (isNamed(entry.path) || !/\.txt$/i.test(entry.path))
        unusable.push({ file: entry.path, reason: error.message });
    });
    if (file) all.push(file);
  }
  const texts = Object.fromEntries(all.map(({ file, source }) => [file, source]));
  const wanted = { ...assignment, given: givenIn(assignment) };
  if (names.length === 1) {
    const chosen = chooseOne(assignment, all, entries, unusable);
    if (chosen) return { ...chosen, ...arrange(texts, wanted, { [names[0]]: chosen.file }) };
  } else {
    const arranged = arrange(texts, wanted);
    const absent = names.filter((name) => !(name in arranged.paths));
    const lost = unusable.find(({ file }) => isNamed(file)) ?? unusable[0];
    if (lost && absent.length > 0) throw new UserError(lost.reason);
    const first = all.find(({ file }) => file === arranged.paths[Object.keys(arranged.files)[0]]);
    const passedOver = absent.length > 0 ? `There is no ${absent.join(", and no ")}.` : undefined;
    if (first)
      return { ...first, ...arranged, file: listOf(Object.values(arranged.paths)), passedOver };
  }
  const others = entries.map(({ path, kind }) => (kind === "link" ? `${path} (a link)` : path));
  return `no file named ${names.join(" or ")}${others.length > 0 ? `, only ${listOf(others)}` : ""}`;
}

/** For an assignment of one file, which students rename more freely. */
function chooseOne(
  assignment: Assignment,
  all: CodeFile[],
  entries: DownloadEntry[],
  unusable: Unusable[],
): CodeFile | undefined {
  const {
    files: [name],
    functions,
  } = assignment;
  const isNamed = (file: string): boolean => isNamedFor(name, file);
  const files = all.filter((each) => isNamed(each.file) || mentionsWork(assignment, each));
  // Parsing a whole class's files is slow, so it waits until there is a choice to make.
  if (files.length === 1 && unusable.length === 0) {
    const [only] = files;
    if (isNamed(only.file) || (entries.length === 1 && !isText(only))) return only;
  }

  const found = best(files.map((file) => examine(assignment, file)));
  if (new Set(found.map(({ source }) => source.replace(/\r\n?/g, "\n").trim())).size > 1)
    throw userError`several candidates: ${listOf(found.map(({ file }) => file))}`;
  const [chosen] = found;
  const lost = unusable.find(({ file }) => isNamed(file)) ?? unusable[0];
  // A starter or a scrap is not graded in place of what may be the real work.
  const isScrap = (): boolean =>
    !chosen.isNamed && isNamed(lost.file) && chosen.progress < functions.length;
  if (lost && (!chosen?.progress || isScrap())) throw new UserError(lost.reason);
  return chosen && { ...chosen, passedOver: lost?.reason };
}

const telltales = ({ functions, exports }: Assignment): string[] =>
  telltalesOf(functions.map(({ name }) => exports.find((each) => each.name === name)!));

/** A file that never spells a function's name cannot declare it, and needs no parsing. */
const mentionsWork = (assignment: Assignment, { source, file }: CodeFile): boolean =>
  isScript(assignment)
    ? !/\.txt$/i.test(file)
    : telltales(assignment).some((name) => source.includes(name));

const isScript = ({ exports }: Assignment): boolean => exports.some((each) => each.isScript);

function examine(assignment: Assignment, submission: CodeFile): Candidate {
  const isNamed = isNamedFor(assignment.files[0], submission.file);
  const program = new Program(submissionOf(assignment, submission.source), assignment.exports);
  if (program.problem) {
    const isRelevant = mentionsWork(assignment, submission) && (isNamed || !isText(submission));
    return { ...submission, isNamed, isRelevant, written: [], progress: isRelevant ? 0.5 : 0 };
  }
  const isDeclared = (name: string, found = program.found.get(name)): boolean =>
    found !== undefined && (!found.missing || found.binding?.local === name);
  const declared = assignment.functions.flatMap(({ name }) => (isDeclared(name) ? name : []));
  const written = declared.filter((name) => !program.found.get(name)!.untouched);
  const isRelevant =
    isScript(assignment) || telltales(assignment).some((name) => declared.includes(name));
  return { ...submission, isNamed, isRelevant, written, progress: written.length };
}

function best(files: Candidate[]): Candidate[] {
  const named = files.filter(({ isNamed }) => isNamed);
  const renamed = files.filter(({ isNamed, isRelevant }) => !isNamed && isRelevant);
  // A file with another name is a candidate only if more of it is written.
  const most = Math.max(0, ...named.map(({ progress }) => progress));
  let found = [
    ...named.filter(({ progress }) => progress > 0),
    ...renamed.filter(({ progress }) => progress > most),
  ];
  if (found.length === 0) found = named.length > 0 ? named : renamed;

  // Notes, and scraps that do not parse, are no rivals to code that does.
  if (found.some(({ written }) => written.length > 0))
    found = found.filter((each) => each.written.length > 0 || (each.isNamed && !isText(each)));
  // A .js file is the compiler's output, unless it has work that the .ts file lacks.
  const isOutputOf = (js: Candidate, ts: Candidate): boolean =>
    isJavaScript(js) && !isJavaScript(ts) && js.written.every((name) => ts.written.includes(name));
  return found.filter((each) => !found.some((other) => isOutputOf(each, other)));
}

function listOf(names: string[]): string {
  return names.slice(0, 4).join(", ") + (names.length > 4 ? ` and ${names.length - 4} more` : "");
}

async function read({ path, size, origin, read }: DownloadEntry): Promise<CodeFile> {
  if (size > MAX_FILE_BYTES) throw userError`${path} is larger than 1 MB.`;
  return { file: path, origin, source: decodeSource(await read(), path) };
}

/** A zip that cannot be opened is added to `unusable`. */
async function unzipped(
  entries: DownloadEntry[],
  unusable: Unusable[],
  left = { zips: MAX_ZIPS, allowance: allowanceOf("One student's zips", 50_000, 1) },
  depth = 1,
): Promise<DownloadEntry[]> {
  let all = entries.filter((entry) => entry.kind !== "folder" && !isZip(entry));
  for (const zip of entries.filter(isZip)) {
    try {
      if (depth > MAX_NESTING || --left.zips < 0)
        throw userError`${zip.path} was refused: one student may have ${MAX_ZIPS} zips, nested ${MAX_NESTING} deep.`;
      const inside = (await listZip(zip, left.allowance)).map((entry) => ({
        ...entry,
        path: `${zip.path}/${entry.path}`,
        origin: zip.origin,
      }));
      all = all.concat(await unzipped(inside, unusable, left, depth + 1));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unusable.push({ file: zip.path, reason: error.message });
    }
  }
  return all;
}
