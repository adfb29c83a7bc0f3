import { plural, textOf, UserError, userError } from "@gridbook/common";
import { checksOf, type Assignment } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import type { Submission } from "@gridbook/source";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type AssignmentFolder, readAssignmentFolder } from "../assignment/folder";
import { titleOf } from "../assignment/title";
import { loadAssignment } from "../assignment/load";
import { totalOf, warnOfDoubtfulTests } from "../assignment/points";
import { allSlugs, ASSIGNMENTS, folderOf, requireCourse } from "../assignment/project";
import { withRoles } from "../assignment/roles";
import { updateSnapshots } from "../assignment/snapshots";
import { readLanguage } from "../calendar/course";
import { writeByRename, writeNewFiles } from "../disk/files";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { manualPage } from "../disk/manual";
import { gradeDirectly } from "../grading/direct";
import { importAssignment } from "../importing";
import { outlineOf, stubsOf } from "../outline";
import { findPages } from "../prose/page-files";
import { refuseAnswers } from "../publish/answers";
import { contentsOf } from "../publish/publishable";
import { adopt, type Adopted } from "./adopt";
import { firstLesson } from "./first-lesson";
import { ENDINGS, sampleAssignment } from "./sample";

/** The site's own pages, and names that Windows keeps for devices. */
const TAKEN = /^(help|index|pagefind|staff|checks|con|prn|aux|nul|com\d|lpt\d)$/;

const REFERENCE = "staff/solution.ts";
const NO_VARIANTS = `import type { Variant } from "@gridbook/grader";

export default [] satisfies Variant[];
`;

interface NewOptions {
  from?: string;
  tests?: string;
  solution?: string[];
  without?: string[];
  runSkipped?: boolean;
}

export async function newAssignment(slug: string, options: NewOptions): Promise<void> {
  const { from, tests, solution, without, runSkipped } = options;
  requireCourse();
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(slug) || TAKEN.test(slug))
    throw userError`"${slug}" cannot be an assignment's name. Choose another, of small letters, digits and hyphens, such as tic-tac-toe.`;
  const folder = path.join(ASSIGNMENTS, slug);
  if (existsSync(folder))
    throw userError`${shownPath(folder)} exists already, and was left alone. Choose another name.`;

  const page = findPages(ASSIGNMENTS).get(slug);
  if (page)
    throw userError`${shownPath(page)} has the address that this lesson would have. Choose another name.`;

  if (from !== undefined) {
    if (solution && solution.length > 1)
      throw userError`With --from, give --solution once: the folder of a finished copy.`;
    const solutionFolder = solution && userPath(solution[0]);
    return importAssignment(folder, {
      from: userPath(from),
      solution: solutionFolder,
      without,
      runSkipped,
    });
  }
  if (without || runSkipped) throw userError`--without and --run-skipped go with --from.`;

  const title = titleOf(slug);
  if (tests === undefined && solution === undefined) return fromScratch(folder);
  if (tests === undefined || solution === undefined)
    throw userError`--tests and --solution go together. Give both, or take a whole folder with --from.`;
  await fromExercise(folder, title, adopt(slug, userPath(tests), solution.map(userPath)));
}

/** A new lesson is Markdown, unless all the course's lessons are MDX. The same text is both. */
function lessonName(): string {
  const lessons = allSlugs()
    .map((slug) => folderOf(slug).lessonFile)
    .filter(existsSync);
  const isAllMdx = lessons.length > 0 && lessons.every((file) => file.endsWith(".mdx"));
  return isAllMdx ? "spec.mdx" : "spec.md";
}

function fromScratch(folder: string): void {
  const slug = path.basename(folder);
  const language = readLanguage(ASSIGNMENTS);
  const ending = ENDINGS[language];
  const lesson = lessonName();
  writeNewFiles(folder, sampleAssignment(slug, language, lesson));
  console.log(`Wrote a small, working assignment to ${shownPath(folder)}. To make it yours:

  1. Write the reference in staff/solution.${ending}.
  2. Write the tests in ${slug}.test.${ending}, and known mistakes in staff/variants.${ending}.
  3. ${commandLine("stub", slug, "--replace")}
  4. ${commandLine("verify", slug)}
  5. Write the lesson in ${lesson}.

${manualPage("authors")} explains each step.`);
}

async function fromExercise(folder: string, title: string, { files }: Adopted): Promise<void> {
  const slug = path.basename(folder);
  const lesson = lessonName();
  const writeStarterAndLesson = (reference: Submission, graded?: string[]): void => {
    for (const [name, text] of Object.entries(stubsOf(reference, graded)))
      writeByRename(path.join(folder, name), text);
    const tasks = Object.entries(reference).flatMap(([name, text]) =>
      namesOf(outlineOf(text, graded, name)),
    );
    // Of several files, the order of the tests says which to write first.
    const order = Object.keys(reference).length > 1 ? (graded ?? tasks) : tasks;
    writeFileSync(path.join(folder, lesson), firstLesson(title, order));
  };
  const namesOf = ({ functions }: { functions: { name: string }[] }): string[] =>
    functions.map(({ name }) => name);
  let assignment: Assignment;
  try {
    writeNewFiles(folder, { ...files, "staff/variants.ts": NO_VARIANTS });
    const reference = readAssignmentFolder(folder).reference!;
    // Only loading tells what is graded, and it needs a whole folder.
    writeStarterAndLesson(reference);
    const takesSnapshots = Object.values(files).some((text) =>
      /Snapshot\(|\brecorded\(/.test(text),
    );
    const hasSnapshots = Object.keys(files).some((name) => name.endsWith(".snap"));
    if (takesSnapshots && !hasSnapshots) await updateSnapshots(readAssignmentFolder(folder));
    assignment = await loadAssignment(readAssignmentFolder(folder));
    writeStarterAndLesson(reference, namesOf(assignment));
    await refuseFailures(readAssignmentFolder(folder), reference);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    if (!(error instanceof UserError)) throw error;
    throw userError`${error.message}\n\nNo assignment was made. Change your own files, and run this again.`;
  }

  warnOfDoubtfulTests(assignment);
  const published = withRoles(readAssignmentFolder(folder), assignment);
  const { skipped } = assignment;
  const tests = plural(checksOf(assignment).length, "test");
  const left =
    skipped > 0
      ? `\n${skipped} more ${skipped > 1 ? "are" : "is"} left out, by an x or a .skip.`
      : "";
  console.log(`Wrote ${shownPath(folder)}: ${tests} of ${namesOf(assignment).join(", ")}, worth ${plural(totalOf(assignment), "point")}.${left}

${contentsOf(published)}

Next:

  1. ${commandLine("verify", slug)}
  2. Write the lesson in ${lesson}.

${manualPage("authors")} explains each step.`);
  // The folder stays, since that is where the author says what is meant to be given.
  await refuseAnswers(published);
}

async function refuseFailures(folder: AssignmentFolder, source: Submission): Promise<void> {
  const report = await gradeDirectly({ folder, source, file: REFERENCE, seed: DEFAULT_SEED });
  const checks = report.functions.flatMap(({ checks }) => checks);
  const check = checks.find(({ status }) => status !== "passed");
  const unavailable = report.notes.find(({ kind }) => kind === "import");
  if (check && unavailable)
    throw userError`The solution needs what Gridbook does not have. ${textOf(unavailable)} Copy what it needs into a file beside it, which students will be given.`;
  if (check)
    throw userError`Under Gridbook, the solution fails the test "${check.id}". ${textOf(check.message)}`;
}
