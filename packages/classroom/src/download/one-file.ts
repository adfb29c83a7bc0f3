// Chooses the file for an assignment of one file, which students rename freely.
import { UserError, userError } from "@gridbook/common";
import { submissionOf, type Assignment } from "@gridbook/grader/front-end";
import { isJavaScript, isNamedFor, Program, telltalesOf } from "@gridbook/source";
import { areAllAlike, type CodeFile, listOf, type Unusable } from "./hand-in";

interface Candidate extends CodeFile {
  isNamed: boolean;
  /** Whether it has any of the assignment's functions, written or not. */
  isRelevant: boolean;
  /** The functions that the student has written. */
  written: string[];
  /** Their number. Code that cannot be parsed counts for more than none, and less than one. */
  progress: number;
}

/**
 * `isAlone` says that nothing else was handed in, and `lost` is the likeliest file that could not
 * be read. Throws if there are two different candidates, or if the work may be in the lost file.
 */
export function chooseOne(
  assignment: Assignment,
  files: CodeFile[],
  { isAlone, lost }: { isAlone: boolean; lost?: Unusable },
): CodeFile | undefined {
  const isNamed = (file: string): boolean => isNamedFor(assignment.files[0], file);
  // Parsing a whole class's files is slow, so it waits until there is a choice to make.
  if (files.length === 1 && !lost) {
    const [only] = files;
    if (isNamed(only.file) || (isAlone && !isText(only))) return only;
  }

  const found = best(files.map((file) => examine(assignment, file)));
  if (!areAllAlike(found))
    throw userError`several candidates: ${listOf(found.map(({ file }) => file))}`;
  const chosen = found.at(0);
  if (!lost) return chosen;
  // A starter or a scrap is not graded in place of what may be the real work.
  if (!chosen?.progress) throw new UserError(lost.reason);
  const isScrap = !chosen.isNamed && chosen.progress < assignment.functions.length;
  if (isScrap && isNamed(lost.file)) throw new UserError(lost.reason);
  return chosen;
}

/** A file that never spells a function's name cannot declare it, and needs no parsing. */
export function mentionsWork(assignment: Assignment, code: CodeFile): boolean {
  if (isScript(assignment)) return !isText(code);
  return telltales(assignment).some((name) => code.source.includes(name));
}

const isText = ({ file }: CodeFile): boolean => /\.txt$/i.test(file);

const isScript = ({ exports }: Assignment): boolean => exports.some((each) => each.isScript);

function telltales({ functions, exports }: Assignment): string[] {
  const graded = exports.filter(({ name }) => functions.some((each) => each.name === name));
  return telltalesOf(graded);
}

function examine(assignment: Assignment, code: CodeFile): Candidate {
  const isNamed = isNamedFor(assignment.files[0], code.file);
  const program = new Program(submissionOf(assignment, code.source), assignment.exports);
  if (program.problem) {
    const isRelevant = mentionsWork(assignment, code) && (isNamed || !isText(code));
    return { ...code, isNamed, isRelevant, written: [], progress: isRelevant ? 0.5 : 0 };
  }
  const isDeclared = (name: string): boolean => {
    const found = program.found.get(name);
    return found !== undefined && (!found.missing || found.binding?.local === name);
  };
  const declared = assignment.functions.map(({ name }) => name).filter(isDeclared);
  const written = declared.filter((name) => !program.found.get(name)?.untouched);
  const isRelevant =
    isScript(assignment) || telltales(assignment).some((name) => declared.includes(name));
  return { ...code, isNamed, isRelevant, written, progress: written.length };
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
  return found.filter((each) => !found.some((other) => isCompiledFrom(each, other)));
}

/** A .js file is the compiler's output, unless it has work that the .ts file lacks. */
function isCompiledFrom(js: Candidate, ts: Candidate): boolean {
  if (!isJavaScript(js.file) || isJavaScript(ts.file)) return false;
  return js.written.every((name) => ts.written.includes(name));
}
