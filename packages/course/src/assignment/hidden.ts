// The hidden checks. All that is made from them stays in the staff folder.
import { userError } from "@gridbook/common";
import { BUILD, markHidden, type Assignment } from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathsIn, readText } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { currentDataOf } from "./data";
import { type AssignmentFolder } from "./folder";
import { measureSources } from "./measure-sources";
import { inputsHashOf, readMeasured, writeMeasured } from "./measured";
import { readNamed } from "./named";
import { withholdInputs } from "./public-titles";
import { filesOf, readSources } from "./sources";
import { unusedHashOf } from "./unused";

type Origin = "all" | "unused";

const isFresh = (then: Record<Origin, string>, now: Record<Origin, string>): boolean =>
  then.all === now.all && (now.unused === "" || then.unused === now.unused);

/** The public and the hidden tests as one assignment, if this copy has hidden ones. */
export async function loadHidden(
  folder: AssignmentFolder,
  assignment: Assignment,
): Promise<Assignment | undefined> {
  const { model } = folder;
  if (model === undefined) return undefined;
  refuseStrays(folder);
  if (!folder.hasHiddenFile) return undefined;
  const hashesOf = (both: Assignment): Record<Origin, string> => ({
    all: inputsHashOf(
      BUILD,
      JSON.stringify([model, currentDataOf(folder, both), folder.settings, assignment.packages]),
      ...filesOf(folder, both).map(readText),
    ),
    unused: unusedHashOf(folder, both, true),
  });
  const last = readMeasured<Origin>(folder.hiddenMeasuredFile, assignment.slug);
  if (last && isFresh(last.from, hashesOf(last.assignment))) return last.assignment;

  const sources = { ...readSources(folder, model, true), packages: assignment.packages };
  const both = markHidden(
    await measureSources(folder, sources, {
      model,
      heading: assignment,
      named: readNamed(folder, model).files,
      withStaff: true,
    }),
  );
  const flaw = flawOf(both, assignment, `./staff/${path.basename(folder.hiddenFile)}`);
  if (flaw) throw userError`${shownPath(folder.hiddenFile)} ${flaw}`;
  withholdInputs(both, filesOf(folder, both).map(readText).join("\n"));
  writeMeasured(folder.hiddenMeasuredFile, { from: hashesOf(both), assignment: both });
  return both;
}

/** Under another name the checks would not count, and outside staff the package would have them. */
function refuseStrays(folder: AssignmentFolder): void {
  const stray = [folder.path, path.dirname(folder.hiddenFile)]
    .filter(existsSync)
    .flatMap(pathsIn)
    .filter((file) => /^hidden[._-]?(tests?|spec|checks?)\.[jt]s$/i.test(path.basename(file)))
    .find((file) => file !== folder.hiddenFile && !folder.testFiles.includes(file));
  if (stray)
    throw userError`${shownPath(stray)} is not read as hidden checks. Move its tests to ${shownPath(folder.hiddenFile)}.`;
}

function flawOf(both: Assignment, { functions }: Assignment, entry: string): string | undefined {
  // With the author's own starter, a test may reach the student's code by a global or by reading it.
  if (both.ownStarter) return undefined;
  const { files } = both.suite;
  const reached = new Set([entry]);
  const way = `../${both.files[0].replace(/\.[jt]s$/, "")}`;
  for (const name of reached)
    for (const each of Object.values(files[name]?.imports ?? {})) reached.add(each);
  const isScript = both.exports.some((each) => each.isScript);
  if (!isScript && !both.files.some((file) => reached.has(`./${file}`)))
    return `never imports the student's file, so everyone would pass it. Import what it tests from "${way}".`;
  for (const { name, checks } of both.functions) {
    const idle = checks.find(({ isHidden, subjects }) => isHidden && subjects.length === 0);
    if (idle)
      return `has the test "${idle.title}", which uses none of the student's code. Import that from "${way}".`;
    const isGiven =
      !functions.some((each) => each.name === name) &&
      both.exports.find((each) => each.name === name)?.kind !== "function";
    if (isGiven)
      return `grades ${name}, which the starter file gives away, since no public test is about it. Add one.`;
  }
  return undefined;
}
