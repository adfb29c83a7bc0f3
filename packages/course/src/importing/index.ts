// `new-assignment --from`: takes a repository, or one exercise's folder in it, as it stands.
//
//   1. Find the tests and their runner, and list all that cannot be taken.
//   2. Run the tests on all the other code. What they reach is the student's.
//   3. Sort the remaining files, keep any solution back, and write the folder.
import { listed, textOf, UserError, userError } from "@gridbook/common";
import { type Assignment, fileOfRow } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import { isHtmlFile, MAX_FILE_BYTES } from "@gridbook/source";
import { statSync } from "node:fs";
import path from "node:path";
import type { Settings } from "../assignment/settings-file";
import { titleOf } from "../assignment/title";
import type { Files } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { gradeDirectly } from "../grading/direct";
import { Draft, type Loaded } from "./draft";
import { findTests, type FoundTests, isRunnerCopy } from "./find-tests";
import { findReadme, lessonFrom } from "./lesson";
import { leavingOut, problemsInTests, surveyPackages } from "./obstacles";
import { commonFolderOf, isCode, Project } from "./project";
import { candidatesOf, helpersOf, isOnlyData, isToolConfig, sortOthers } from "./roles";
import { isNamedAsSolution, matchSolution, refuseUnmatched, type StudentFile } from "./solutions";
import { printSummary } from "./summary";

export interface ImportOptions {
  from: string;
  solution?: string;
  without?: string[];
  runSkipped?: boolean;
}

/** An image may be larger than any text that is graded. */
const MAX_COPIED_BYTES = 10 * MAX_FILE_BYTES;

export async function importAssignment(place: string, options: ImportOptions): Promise<void> {
  const importing = new Import(place, options);
  try {
    await importing.run();
  } catch (error) {
    importing.draft.remove();
    if (!(error instanceof UserError)) throw error;
    throw userError`${importing.reworded(error)}\n\nNo assignment was made.`;
  }
}

function refuseAll({ folder }: Project, problems: string[]): void {
  if (problems.length === 0) return;
  const list = problems.map((problem, index) => `  ${index + 1}. ${problem}`).join("\n\n");
  throw userError`${shownPath(folder)} cannot be taken as it stands.\n\n${list}`;
}

class Import {
  readonly draft: Draft;
  private readonly project: Project;
  private readonly found: FoundTests;
  /** The tests, and the code that belongs to them. */
  private readonly helpers: string[];
  private readonly readme?: string;

  constructor(
    place: string,
    private readonly options: ImportOptions,
  ) {
    const project = new Project(options.from, options.without);
    const solutionPlace = options.solution && path.resolve(options.solution) + path.sep;
    const isInSolution = (file: string): boolean =>
      isNamedAsSolution(path.dirname(project.nameOf(file)) + "/") ||
      (solutionPlace !== undefined && file.startsWith(solutionPlace));
    this.project = project;
    this.found = findTests(project, project.files.filter(isInSolution));
    this.helpers = helpersOf(project, this.found);
    this.readme = findReadme(project);
    const root = commonFolderOf(project.folder, project.withImports(this.helpers));
    this.draft = new Draft(project, root, place);
  }

  async run(): Promise<void> {
    const { project, draft, helpers, readme } = this;
    const candidates = candidatesOf(project, helpers);
    const trial = await this.tryOut(candidates);
    const used = trial ? this.usedIn(trial.assignment) : [];
    const graded = trial?.assignment.functions.map(({ name }) => name) ?? [];

    const rest = this.copyable().filter((file) => !helpers.includes(file) && !used.includes(file));
    const instructions = readme ? project.textOf(readme) : "";
    const others = sortOthers(project, rest, instructions, graded);
    const data = used.filter((file) => !candidates.includes(file) || isOnlyData(project, file));
    let code = used.filter((file) => !data.includes(file));
    // Students write something, and in a script that has only data so far, they write below that.
    if (!code.some(isCode))
      code = used.filter((file) => code.length === 0 || code.includes(file) || isCode(file));
    if (!trial) code = this.untestedWork(candidates, others.given, others.solutions);
    const student = [...code, ...others.written];
    refuseAll(project, this.problemsWith(student, used));

    const copied = [...new Set([...helpers, ...used, ...rest])].filter(
      (file) => !others.solutions.includes(file),
    );
    const lesson = readme ? lessonFrom(project, readme, draft.root, copied) : undefined;
    const title = titleOf(path.basename(draft.place));
    const added = { "spec.md": lesson?.text ?? `# ${title}\n` };
    const settings = {
      ...this.settingsFor(student, used),
      give: [...others.given, ...this.linkedFrom(student)]
        .filter((file) => !student.includes(file))
        .map(draft.nameOf),
    };
    const load = (solution: Files = {}): Promise<Loaded> =>
      draft.load(copied, settings, { ...added, ...solution });

    const plain = await load();
    const files = studentFilesOf(plain.assignment);
    const { loaded, hasFailed } = await this.withReference(plain, files, others.solutions, load);
    await printSummary(loaded, {
      readme: readme && project.nameOf(readme),
      solutions: others.solutions.map((file) => project.nameOf(file)),
      hasFailedSolution: hasFailed,
      unlinked: lesson?.unlinked ?? [],
    });
  }

  /** The scripts and the style sheets of the student's pages. */
  private linkedFrom(student: string[]): string[] {
    return student.filter(isHtmlFile).flatMap((file) => this.project.importsOf(file));
  }

  /** The files that may go into the assignment's folder. */
  private copyable(): string[] {
    const { project, readme, helpers } = this;
    const testText = helpers
      .filter(isCode)
      .map((file) => project.textOf(file))
      .join();
    const isUnwanted = (file: string): boolean =>
      file === readme ||
      isRunnerCopy(project, file) ||
      (isToolConfig(project, file) && !testText.includes(path.basename(file))) ||
      /^(spec\.mdx?|assignment\.yaml|measured\.json)$/.test(this.draft.nameOf(file)) ||
      statSync(file).size > MAX_COPIED_BYTES;
    return project.files.filter((file) => !isUnwanted(file));
  }

  private packagesFor(files: string[]): ReturnType<typeof surveyPackages> {
    const { setup, pagePackages, tests } = this.found;
    const others = [...setup.filter((entry) => !path.isAbsolute(entry)), ...pagePackages];
    return surveyPackages(this.project, {
      files: [...new Set([...this.helpers, ...files])],
      others,
      tests,
      course: path.dirname(this.draft.place),
    });
  }

  private settingsFor(student: string[], used: string[], tests = this.found.tests): Settings {
    const { runner, setup, scripts, settings, isStrict } = this.found;
    const { nameOf } = this.draft;
    const hasTests = tests.length > 0;
    return {
      runner: hasTests ? runner : undefined,
      tests: tests.map(nameOf),
      setup: setup.map(nameOf),
      student: student.map(nameOf),
      scripts: scripts.map(nameOf),
      packages: this.packagesFor(used).packages,
      strict: hasTests && isStrict,
      runSkipped: this.options.runSkipped,
      ...settings,
      fakeTimers: settings.fakeTimers?.enableGlobally,
    };
  }

  /** Runs the tests with all the `candidates` as the student's. Undefined if there are no tests. */
  private async tryOut(candidates: string[]): Promise<Loaded | undefined> {
    const { project, draft, found, helpers } = this;
    if (found.tests.length === 0) return undefined;
    const imported = project.withImports(helpers).filter((file) => !helpers.includes(file));
    const problems = [
      ...found.problems,
      ...problemsInTests(project, found.tests),
      ...this.packagesFor(imported).problems,
    ];
    if (candidates.length === 0) problems.push(this.noStudentCode());
    refuseAll(project, problems);

    const copied = [...new Set([...helpers, ...candidates, ...this.copyable()])].filter(
      (file) => !draft.nameOf(file).startsWith("staff/"),
    );
    const student = candidates.filter((file) => copied.includes(file));
    const load = (tests: string[]): Promise<Loaded> =>
      draft.load(copied, this.settingsFor(student, imported, tests));
    try {
      return await load(found.tests);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // Measuring stops at its first refusal, so each file is tried by itself to find them all.
      const each = found.tests.length > 1 ? await this.problemsOfEach(load) : [];
      refuseAll(project, each.length > 0 ? each : [this.reworded(error)]);
      throw error;
    }
  }

  private async problemsOfEach(load: (tests: string[]) => Promise<Loaded>): Promise<string[]> {
    const problems: string[] = [];
    for (const file of this.found.tests) {
      await load([file]).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        if (!error.message.includes(NO_TESTS))
          problems.push(`${this.reworded(error)} ${leavingOut([this.project.nameOf(file)])}`);
      });
    }
    return problems;
  }

  /** The draft is about to be removed, so its files are named as the author knows them. */
  reworded(error: UserError): string {
    const { project, draft } = this;
    if (error.message.includes(NO_TESTS) && !this.options.runSkipped)
      return "No test runs. If they are skipped so that students can switch them on in turn, add --run-skipped.";
    const ofDraft = new RegExp(
      `\\S*assignments[\\\\/]${path.basename(draft.place)}[\\\\/](\\S+?\\.\\w+)\\b`,
      "g",
    );
    return error.message.replace(ofDraft, (_, name: string) =>
      project.nameOf(draft.fileNamed(name)),
    );
  }

  private noStudentCode(): string {
    const names = this.found.tests.map((file) => this.project.nameOf(file));
    return `${listed(names)}: The tests use no other file, so the code that they test must be among them. Move what students write into a file of its own, and import that.`;
  }

  /** The code that the tests reached, and all that it imports. */
  private usedIn({ reached = [] }: Assignment): string[] {
    const { project, draft, helpers, found } = this;
    const imported = helpers.flatMap((file) => project.importsOf(file));
    // An import that never ran may be of a solution, as in `require(isStaff ? "../solution" : "../src")`.
    const unrun = imported.filter((file) => !isNamedAsSolution(project.nameOf(file)));
    const used = project.withImports([...found.scripts, ...reached.map(draft.fileNamed), ...unrun]);
    return used.filter((file) => !helpers.includes(file));
  }

  /** With no tests, students write the code that the lesson names, or else all of it. */
  private untestedWork(candidates: string[], named: string[], solutions: string[]): string[] {
    const code = candidates.filter(
      (file) => !solutions.includes(file) && !isOnlyData(this.project, file),
    );
    const mentioned = code.filter((file) => named.includes(file));
    return mentioned.length > 0 ? mentioned : code;
  }

  private problemsWith(student: string[], used: string[]): string[] {
    const { project } = this;
    if (student.length === 0 && this.found.tests.length > 0) return [this.noStudentCode()];
    if (student.length === 0)
      return [
        "It has no tests, no code and no file of questions, so there is nothing to hand in. Add the file that students are to fill in, and name it in the README.",
      ];
    const solutions = used.filter((file) => isNamedAsSolution(project.nameOf(file)));
    const problems = this.packagesFor(used).problems;
    if (solutions.length > 0 && student.some((file) => !solutions.includes(file)))
      problems.push(
        `${listed(solutions.map((file) => project.nameOf(file)))}: The tests use it, so students would get it, and it is named as a solution. Write the results that the tests expect into them. If it is no solution, rename it.`,
      );
    return problems;
  }

  /** A solution that the author names must pass. One that was only found serves if it does. */
  private async withReference(
    plain: Loaded,
    files: StudentFile[],
    foundSolutions: string[],
    load: (solution?: Files) => Promise<Loaded>,
  ): Promise<{ loaded: Loaded; hasFailed?: boolean }> {
    const named = this.options.solution;
    const project = named ? new Project(named) : this.project;
    const solution = matchSolution(project, named ? project.files : foundSolutions, files);
    const entries = Object.entries(solution).map(([name, text]) => [
      `staff/solution/${name}`,
      text,
    ]);
    if (entries.length === 0 && named) refuseUnmatched(named, files);
    if (entries.length === 0 || plain.assignment.functions.length === 0) return { loaded: plain };
    try {
      const loaded = await load(Object.fromEntries(entries));
      await refuseFailingReference(loaded);
      return { loaded };
    } catch (error) {
      if (named || !(error instanceof UserError)) throw error;
      return { loaded: await load(), hasFailed: true };
    }
  }
}

const NO_TESTS = "no test that runs";

function studentFilesOf(assignment: Assignment): StudentFile[] {
  const rows = assignment.functions.map(({ name }) => name);
  return assignment.files.map((name) => ({
    name,
    graded: rows.filter((row) => fileOfRow(assignment, row) === name),
  }));
}

async function refuseFailingReference({ folder }: Loaded): Promise<void> {
  const report = await gradeDirectly({
    folder,
    source: folder.reference ?? {},
    file: "",
    seed: DEFAULT_SEED,
  });
  const failed = report.functions
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status !== "passed");
  if (failed.length === 0) return;
  const lines = failed.slice(0, 5).map(({ id, message }) => `  ${id}: ${textOf(message)}`);
  throw userError`The solution fails ${failed.length} of the tests, so it cannot stand in for a student's code:\n\n${lines.join("\n")}\n\nMend it, or leave out --solution. One can be added later.`;
}
