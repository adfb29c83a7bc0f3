// Finds the assignment's files in one attempt. It never guesses between two.
import { UserError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import { isCodeFile, isNamedFor, refuseTooLarge } from "@gridbook/source";
import { isCode, mayBeWork } from "./file-names";
import { type CodeFile, type Contents, listOf, readCode, type Unusable } from "./hand-in";
import { findHelper } from "./helpers";
import { findInRepository } from "./repository";
import { chooseOne, mentionsWork } from "./one-file";
import { chooseSeveral, mayBeOneOfSeveral } from "./several-files";

export interface Choice {
  /** By the assignment's name for each. */
  files: Map<string, CodeFile>;
  /** Why another file, which might have held work, could not be looked into. */
  passedOver?: string;
}

/** How many files are read, and how many of those are parsed. */
const MAX_OPENED = 2000;
const MAX_CANDIDATES = 200;

/**
 * Looks for the files named in `wanted`. Throws if one is there and cannot be used, or if there
 * are several candidates for it.
 */
export async function chooseFiles(
  assignment: Assignment,
  contents: Contents,
  wanted = assignment.files,
): Promise<Choice> {
  if (!assignment.ownStarter) return chooseCode(assignment, contents, wanted);

  const files = new Map<string, CodeFile>();
  for (const [name, entry] of findInRepository(assignment, contents.entries))
    if (wanted.includes(name)) files.set(name, await readCode(entry));
  // In a copy of the repository, a file with the same name in another folder is something else.
  if (files.size > 0) return { files };

  const code = { ...assignment, files: assignment.files.filter(isCodeFile) };
  const wantedCode = wanted.filter(isCodeFile);
  const choice = wantedCode.length > 0 ? await chooseCode(code, contents, wantedCode) : { files };
  for (const name of wanted.filter((each) => !isCodeFile(each))) {
    const file = await findHelper(name, contents.entries, choice.files);
    if (file) choice.files.set(name, file);
  }
  return choice;
}

async function chooseCode(
  assignment: Assignment,
  contents: Contents,
  wanted: string[],
): Promise<Choice> {
  const { candidates, unusable } = await readCandidates(assignment, contents);
  const lost = unusable.find(({ file }) => isNamedAs(wanted, file)) ?? unusable.at(0);
  if (assignment.files.length === 1) {
    const isAlone = contents.entries.length === 1;
    const chosen = chooseOne(assignment, candidates, { isAlone, lost });
    const files = new Map(chosen ? [[assignment.files[0], chosen]] : []);
    return { files, passedOver: lost?.reason };
  }
  const settled = assignment.files.filter((name) => !wanted.includes(name));
  const open = candidates.filter(
    ({ file }) => isNamedAs(wanted, file) || !isNamedAs(settled, file),
  );
  const files = chooseSeveral(assignment, open);
  for (const name of settled) files.delete(name);
  if (lost && files.size < wanted.length) throw new UserError(lost.reason);
  return { files };
}

export function describeNoWork({ files }: Assignment, { entries }: Contents): string {
  const others = entries.map(({ path, kind }) => (kind === "link" ? `${path} (a link)` : path));
  return `no file named ${files.join(" or ")}${others.length > 0 ? `, only ${listOf(others)}` : ""}`;
}

const isNamedAs = (names: string[], file: string): boolean =>
  names.some((name) => isNamedFor(name, file));

async function readCandidates(
  assignment: Assignment,
  contents: Contents,
): Promise<{ candidates: CodeFile[]; unusable: Unusable[] }> {
  const isNamed = (file: string): boolean => isNamedAs(assignment.files, file);
  const mayHoldWork = assignment.files.length === 1 ? mentionsWork : mayBeOneOfSeveral;
  const code = contents.entries.filter(
    ({ kind, path }) => kind === "file" && isCode(path) && mayBeWork(assignment, path),
  );
  const named = code.filter(({ path }) => isNamed(path));
  const others = code.filter(({ path }) => !isNamed(path));

  const candidates: CodeFile[] = [];
  const unusable = [...contents.unusable];
  for (const entry of [...named, ...others].slice(0, MAX_OPENED)) {
    if (candidates.length === MAX_CANDIDATES) break;
    try {
      const file = await readCode(entry);
      if (!isNamed(entry.path) && !mayHoldWork(assignment, file)) continue;
      refuseTooLarge({ [entry.path]: file.source });
      candidates.push(file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const isNotes = !isNamed(entry.path) && /\.txt$/i.test(entry.path);
      if (!isNotes) unusable.push({ file: entry.path, reason: error.message });
    }
  }
  return { candidates, unusable };
}
