// Makes the zip that Gradescope builds an autograder from. It holds the reference, and is for staff.
import { listed, plural, userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import { zipSync, type Zippable } from "fflate";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type AssignmentFolder, pathIn } from "../assignment/folder";
import { loadHidden } from "../assignment/hidden";
import { loadAssignment } from "../assignment/load";
import { totalOf, warnOfUnmetChecks } from "../assignment/points";
import { ASSIGNMENTS, folderOf } from "../assignment/project";
import { withRoles } from "../assignment/roles";
import { filesOf } from "../assignment/sources";
import { readCourse } from "../calendar/course";
import type { LateRule } from "../calendar/late";
import { momentAt } from "../calendar/time";
import { requireTimeZone } from "../calendar/time-zone";
import { backUp, readAll, type Files } from "../disk/files";
import { shownPath, userPath } from "../disk/invocation";
import { fromTemplate, gradingFiles, packageFiles } from "./package-files";

interface GradescopeOptions {
  out: string;
  seed: number;
  showHidden?: boolean;
}

/** The contents of late-rule.json, which the zip has if the assignment has a late rule. */
export interface GradescopeLateRule {
  rule: LateRule;
  timeZone: string;
  /** The due date in course.yaml, in milliseconds. Gradescope's own comes first. */
  classDue?: number;
}

/** A zip entry has a file mode only if it says that it was made on this system. */
const UNIX = 3;
const SCRIPTS = ["setup.sh", "run_autograder"];

export async function gradescope(
  typed: string,
  { out, seed, showHidden = false }: GradescopeOptions,
): Promise<void> {
  const folder = folderOf(typed);
  const { slug } = folder;
  const target = userPath(out);
  if (!/\.zip$/i.test(target))
    throw userError`Give --out a name that ends in .zip, such as ${slug}.zip.`;
  const assignment = await loadAssignment(folder);
  if (folder.model === undefined)
    throw userError`The autograder needs the assignment's staff folder. Run this in the instructors' repository.`;

  const { rubric } = assignment;
  const lateRule = lateRuleOf(slug);
  const files: Files = {
    ...fromTemplate("gradescope", { slug, seed: `${seed}`, showHidden: `${showHidden}` }),
    ...packageFiles(["bin", "dist/autograder.js"], ""),
    ...gradingFiles(withRoles(folder, assignment)),
    ...readAll(folder.path, await staffFilesOf(folder, assignment), `assignments/${slug}/`),
  };
  if (rubric)
    files["assignments/course.yaml"] = JSON.stringify({ assignments: { [slug]: { rubric } } });
  if (lateRule) files["late-rule.json"] = JSON.stringify(lateRule);

  if (existsSync(target)) console.log(`Kept the old file as ${shownPath(backUp(target))}.`);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, zipOf(files));
  printSteps(target, assignment, lateRule);
  if (folder.reference) console.log("It holds the reference solution, so keep it from students.");
  else if (folder.hasHiddenFile)
    console.log("It holds the hidden tests, so keep it from students.");
}

function lateRuleOf(slug: string): GradescopeLateRule | undefined {
  const course = readCourse(ASSIGNMENTS);
  const rule = course.lateRules.get(slug);
  if (!rule) return undefined;
  const need = "The late rule counts days on the course's clock.";
  const timeZone = requireTimeZone(course.timeZone, need);
  return { rule, timeZone, classDue: course.dates.get(slug)?.due?.ms };
}

/** The paths of what the tests are measured on, and of all that the hidden checks need. */
async function staffFilesOf(folder: AssignmentFolder, assignment: Assignment): Promise<string[]> {
  const starter = folder.hasOwnStarter ? assignment.files.map((name) => pathIn(folder, name)) : [];
  const reference = [...starter, ...Object.values(folder.referenceFiles)];
  const hidden = await loadHidden(folder, assignment);
  if (!hidden) return reference;

  warnOfUnmetChecks(hidden);
  const data = Object.keys(hidden.data ?? {}).map((name) => pathIn(folder, name));
  const hiddenFiles = [...filesOf(folder, hidden), ...data, folder.hiddenMeasuredFile];
  return [...reference, ...hiddenFiles.filter(existsSync)];
}

function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [name, contents] of Object.entries(files)) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    entries[name] = [Buffer.from(contents), { os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries);
}

function printSteps(target: string, assignment: Assignment, lateRule?: GradescopeLateRule): void {
  const { rubric } = assignment;
  console.log(
    `Wrote ${shownPath(target)}. Upload it as the autograder of an assignment worth ${plural(totalOf(assignment), "point")}.`,
  );
  if (rubric) {
    const questions = Object.entries(rubric).map(([name, points]) => `${name} (${points})`);
    console.log(
      `Set its autograder points to ${totalOf({ ...assignment, rubric: undefined })}, enable manual grading, and add a question for ${listed(questions)}.`,
    );
  }
  if (lateRule) {
    const { classDue, timeZone } = lateRule;
    const date = classDue === undefined ? "" : ` to ${momentAt(classDue, timeZone).text}`;
    console.log(
      `Set its due date${date}, and allow late submissions. The late rule goes by that date, and by any extension that you give there.`,
    );
  }
  if (lateRule && rubric)
    console.log(
      "An autograder cannot change the manual questions. As you mark late work, take off the share that its result names.",
    );
}
