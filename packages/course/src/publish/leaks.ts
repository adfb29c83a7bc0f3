// Looks for staff code in what is about to be given to students.
import { userError } from "@gridbook/common";
import { PLACEHOLDER } from "@gridbook/source";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type AssignmentFolder, pathIn, readAssignmentFolder } from "../assignment/folder";
import { MEASURED } from "../assignment/layout";
import { filesOf, readSources, snapshotFileOf } from "../assignment/sources";
import { filesIn, pathsIn, readAll, readText, type Files } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { stubOf } from "../outline";
import { regionsOf } from "../outline/regions";
import { essence, runsOf, SHORTEST, withoutComments } from "./runs";

/**
 * The starter, without running the tests to learn what is graded. The file on disk says that,
 * unless someone has worked in it. Then every class counts as an answer.
 */
function givenIn(folder: AssignmentFolder, name: string, file: string): string {
  const reference = readFileSync(file, "utf8");
  const starter = pathIn(folder, name);
  const own = existsSync(starter) ? readFileSync(starter, "utf8") : "";
  if (folder.hasOwnStarter) return own;
  const unwritten = regionsOf(own)
    .filter(({ start, end }) => own.slice(start, own.indexOf("\n", end)).includes(PLACEHOLDER))
    .map(({ name }) => name);
  const linesOf = (text: string): string => text.split("\n").map(essence).sort().join("");
  const isStarter =
    unwritten.length > 0 && linesOf(stubOf(reference, unwritten, name)) === linesOf(own);
  return isStarter ? own : stubOf(reference, undefined, name);
}

/** Hidden tests are written like these, and share lines with them. The site has them compiled. */
function publicTestsIn(folder: AssignmentFolder): string[] {
  const sources = readSources(folder);
  const compiled = Object.values(sources.suite.files).map(({ code }) => code);
  return [...filesOf(folder, sources).map(readText), ...compiled];
}

const referencesIn = (folder: AssignmentFolder): [name: string, file: string][] =>
  Object.entries(folder.referenceFiles);

const searchable = (texts: string[]): string =>
  texts.flatMap((text) => [essence(text), essence(withoutComments(text))]).join(" ");

export function refuseLeaksIn(output: string, assignmentsFolder: string): void {
  refuseLeaks(readAll(output, filesIn(output)), assignmentsFolder);
}

/** Throws if one of these files holds code from any assignment's staff folder. */
export function refuseLeaks(published: Files, assignmentsFolder: string): void {
  if (!existsSync(assignmentsFolder)) return;
  const folders = pathsIn(assignmentsFolder)
    .map(readAssignmentFolder)
    .filter((folder) => folder.model && existsSync(path.join(folder.path, "staff")));
  // What any starter gives is no secret, though another reference may have the same lines.
  const given = searchable(
    folders.flatMap((folder) =>
      referencesIn(folder).map(([name, file]) => givenIn(folder, name, file)),
    ),
  );

  const hasHidden = folders.some(({ hasHiddenFile }) => hasHiddenFile);
  const publicTests = hasHidden ? searchable(folders.flatMap(publicTestsIn)) : "";

  const byOpening = new Map<string, { run: string; file: string }[]>();
  for (const folder of folders) {
    const files = filesIn(path.join(folder.path, "staff"));
    // What is made from the staff's code has the public hints and titles in it too.
    const isMade = (file: string): boolean =>
      path.basename(file).startsWith(MEASURED) || file === folder.transcriptFile;
    for (const file of files.filter((each) => !isMade(each))) {
      const runs = runsOf(
        readFileSync(file, "utf8"),
        referencesIn(folder).some(([, each]) => each === file),
      );
      const isHidden = [folder.hiddenFile, snapshotFileOf(folder.hiddenFile)].includes(file);
      const isKnown = (run: string): boolean =>
        given.includes(run) || (isHidden && publicTests.includes(run));
      for (const run of runs.filter((each) => !isKnown(each))) {
        const opening = run.slice(0, SHORTEST);
        byOpening.set(opening, [...(byOpening.get(opening) ?? []), { run, file }]);
      }
    }
  }

  for (const [name, contents] of Object.entries(published)) {
    const text = essence(String(contents));
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      const found = byOpening
        .get(text.slice(at, at + SHORTEST))
        ?.find(({ run }) => text.startsWith(run, at));
      if (!found) continue;
      throw userError`${name} holds code from ${shownPath(found.file)}, which students must not get. Take it out of the lesson or the checks. Its letters begin "${found.run.slice(0, 50)}".`;
    }
  }
}
