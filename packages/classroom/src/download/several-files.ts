// Chooses the files for an assignment of several: each by its name, or else by what it exports.
import { userError } from "@gridbook/common";
import { givenIn, type Assignment } from "@gridbook/grader/front-end";
import { arrange, isJavaScript, isNamedFor, Program, specifiersIn } from "@gridbook/source";
import { areAllAlike, type CodeFile, listOf } from "./hand-in";

const LIKE_TESTS = /[._-]spec\b[^/]*$/i;

/** Whether a file can be one of the assignment's, as far as can be told without parsing it. */
export function mayBeOneOfSeveral({ exports }: Assignment, { file, source }: CodeFile): boolean {
  return LIKE_TESTS.test(file) || exports.some(({ name }) => source.includes(name));
}

/** By the assignment's name for each. Throws if two different files could be one of them. */
export function chooseSeveral(assignment: Assignment, all: CodeFile[]): Map<string, CodeFile> {
  // Nothing imports tests, so an imported level-spec.ts is a helper.
  const files = all.filter(({ file }) => !LIKE_TESTS.test(file) || !isImported(file, all));
  const texts = Object.fromEntries(files.map(({ file, source }) => [file, source]));
  const { paths } = arrange(texts, { ...assignment, given: givenIn(assignment) });
  const taken = new Set(assignment.files.map((name) => paths[name]));
  const spare = files.filter(({ file }) => !taken.has(file));

  const chosen = new Map<string, CodeFile>();
  for (const name of assignment.files) {
    const found = files.find(({ file }) => file === paths[name]);
    if (found) chosen.set(name, furthestAlong(assignment, name, found, spare));
  }
  return chosen;
}

function isImported(file: string, importers: CodeFile[]): boolean {
  return importers.some(({ source }) =>
    specifiersIn(source).some(({ path }) => path.startsWith(".") && isNamedFor(path, file)),
  );
}

/** A file with another name is a candidate if more of it is written. It replaces an untouched one. */
function furthestAlong(
  { exports }: Assignment,
  name: string,
  found: CodeFile,
  spare: CodeFile[],
): CodeFile {
  const wanted = exports.filter(({ file, isScript }) => file === name && !isScript);
  const others = spare.filter(
    ({ file, source }) =>
      isJavaScript(file) === isJavaScript(name) &&
      wanted.some((each) => source.includes(each.name)) &&
      !isImported(file, [found]),
  );
  if (others.length === 0) return found;

  const writtenIn = ({ source }: CodeFile): number =>
    countWritten(new Program({ [name]: source }, wanted));
  const written = writtenIn(found);
  const further = others.filter((other) => writtenIn(other) > written);
  const candidates = written > 0 ? [found, ...further] : further;
  if (areAllAlike(candidates)) return candidates[0] ?? found;
  throw userError`several candidates for ${name}: ${listOf(candidates.map(({ file }) => file))}`;
}

/** The functions and methods that are not as in the starter. A starter may give values away. */
function countWritten({ wanted, found }: Program): number {
  const definitions = wanted.flatMap(({ name, kind }) => {
    const own = found.get(name);
    if (!own || own.missing || kind === "value") return [];
    return kind === "class" ? [...own.methods.values()] : [own];
  });
  return definitions.filter(({ untouched }) => !untouched).length;
}
