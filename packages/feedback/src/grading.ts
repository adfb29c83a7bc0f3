// The front door of this package. A `Grading` answers all that a front end asks about one submission:
// its report, the lead for a failure, a replay, or a failing call as code. results.ts does each check.
import { nearest, type Problem, userError } from "@gridbook/common";
import {
  type Check,
  checksOf,
  contained,
  fileOfRow,
  type FunctionSpec,
  type GradingContext,
  type Job,
  obstacleTo,
  officialFunctions,
  type OwnTests,
  pointsOf,
  problemOf,
  Verdicts,
} from "@gridbook/grader/front-end";
import type { Engine } from "@gridbook/sandbox";
import { fingerprintOf, OWN_TESTS, type Program } from "@gridbook/source";
import type { Investigation } from "./clues/investigate";
import { notesOn } from "./notes";
import { DESCRIBER } from "./describe/describer";
import { replayOwnTest, resultsOfOwnTests } from "./own-test-results";
import { picturesOfPages } from "./page/preview";
import { scriptOf } from "./playground/script";
import { exampleOf } from "./playground/examples";
import type { Replay } from "./report/replay";
import type { CheckResult, FunctionResult, Report, Status } from "./report/report";
import { Results } from "./results";
import { leadOf } from "./report/rank-advice";

/** Which failures get a lead: the report's first, or each function's first. */
export type Extent = "first" | "each";

/** The grading of one submission. Work is done when first asked for, one question at a time. */
export class Grading {
  private readonly context: GradingContext;
  private readonly verdicts: Verdicts;
  private readonly results: Results;
  private readonly crashes = new Set<string>();
  /** A grading of its own, so that no public verdict can depend on a hidden check. */
  private readonly hidden?: Grading;

  constructor(
    private readonly engine: Engine,
    private readonly job: Job,
  ) {
    const { hidden } = job;
    this.hidden = hidden && new Grading(engine, { ...job, assignment: hidden, hidden: undefined });
    const onCrash = (what: string, error: unknown): void => {
      this.crashes.add(`${what} broke: ${error}`);
    };
    this.verdicts = new Verdicts(engine, job, { describer: DESCRIBER, onCrash });
    this.context = this.verdicts.context;
    this.results = new Results(this.verdicts);
  }

  /** Why nothing can run, if that is so. */
  async problem(): Promise<Problem | undefined> {
    const problem = await contained(
      this.context,
      "Loading",
      () => problemOf(this.context),
      () => undefined,
    );
    return this.program.naming(problem);
  }

  async checkResult(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    const grading = check.isHidden && this.hidden ? this.hidden : this;
    return this.program.naming(await grading.results.of(spec, check));
  }

  /** Each of the student's own tests, if this is their row and they can run. */
  async testsOf({ name }: FunctionSpec): Promise<CheckResult[] | undefined> {
    if (name !== OWN_TESTS) return undefined;
    const run = async (): Promise<CheckResult[] | undefined> =>
      (await obstacleTo(this.context, name))
        ? undefined
        : resultsOfOwnTests(await this.verdicts.ownTests());
    return this.program.naming(
      await contained(this.context, "The student's tests", run, () => undefined),
    );
  }

  /** A check's result with the line to look at. Later reports have that too. `signal` ends the search. */
  async explain(checkId: string, signal?: AbortSignal): Promise<CheckResult | undefined> {
    for (const spec of this.job.assignment.functions) {
      const check = spec.checks.find(({ id }) => id === checkId);
      if (check) return this.program.naming(await this.results.explained(spec, check, signal));
    }
    const ownTests = await this.ownTestsIfRun();
    const tests = ownTests && (await resultsOfOwnTests(ownTests));
    const test = tests?.find(({ id }) => id === checkId);
    return test ? this.program.naming(test) : this.hidden?.explain(checkId, signal);
  }

  /** The same report, with the line to look at in its first failure, or in each function's. */
  async explained(report: Report, extent: Extent = "first", signal?: AbortSignal): Promise<Report> {
    const firsts = report.functions.flatMap(
      ({ checks }) => checks.find(({ failure }) => failure) ?? [],
    );
    if (firsts.length === 0) return report;
    const chosen = extent === "first" ? firsts.slice(0, 1) : firsts;
    for (const { id } of chosen) await this.explain(id, signal);
    const explained = await this.report(report.file, report.only);
    return { ...explained, notes: report.notes };
  }

  /** `only` names the one function or file to report on. */
  async report(file: string, only?: string): Promise<Report> {
    const { assignment, hidden, seed } = this.job;
    const functions: FunctionResult[] = [];
    for (const spec of selectFunctions(this.job, only))
      functions.push(await this.functionResult(spec));
    const checks = functions.flatMap((each) => each.checks);
    const errors = this.program.syntaxErrors;
    const problem = await this.problem();
    const shown = checks.filter(({ isHidden }) => !isHidden);
    const notes = await contained(
      this.context,
      "A note",
      async () => (problem ? [] : notesOn(this.context, shown)),
      () => [],
    );
    return this.program.naming({
      assignment: assignment.slug,
      title: assignment.title,
      file,
      seed,
      only,
      score: sum(checks, "score"),
      maxScore: sum(checks, "maxScore"),
      waiting: sum(
        checks.filter((check) => check.status === "waiting"),
        "maxScore",
      ),
      heldBack: hidden || only ? undefined : assignment.heldBack,
      rubric: only ? undefined : assignment.rubric,
      hasOwnStarter: assignment.ownStarter && true,
      problem,
      syntaxErrors: errors.length > 0 ? errors : undefined,
      notes,
      functions,
      crashes: [...this.crashes, ...(this.hidden?.crashes ?? [])],
    });
  }

  /** A failed check's call, step by step. Undefined if it has none that can be followed. */
  async replay(checkId: string, { entersHelpers = false } = {}): Promise<Replay | undefined> {
    const ownTests = await this.ownTestsIfRun();
    const own = ownTests && (await replayOwnTest(ownTests, checkId));
    if (own) return this.program.naming(own);
    const investigation = await this.investigate(checkId, entersHelpers);
    if (!investigation) return this.hidden?.replay(checkId, { entersHelpers });
    const result = await this.explain(checkId);
    return this.program.naming(await investigation.replay(result && leadOf(result)));
  }

  /** A failed check's call and its input, as code for a scratch cell. */
  async script(checkId: string): Promise<string | undefined> {
    const call = (await this.investigate(checkId))?.attempt.call;
    return call && scriptOf(call);
  }

  /** Each of the student's web pages once its scripts have run. Undefined if there is none. */
  async pages(): Promise<Report["pages"]> {
    const draw = (): Promise<Report["pages"]> => picturesOfPages(this.engine, this.job);
    const pages = await contained(this.context, "A picture of a page", draw, () => undefined);
    return pages?.length ? pages : undefined;
  }

  /** A call of an export to start a scratch cell with. The submission must be a correct one. */
  example(spec: FunctionSpec): Promise<string> {
    return exampleOf(this.context, spec);
  }

  /** The first export whose code is not what it was in an earlier grading. */
  editedSince(earlier: Grading): string | undefined {
    const codeOf = ({ program }: Grading, name: string): string =>
      `${fingerprintOf(program, [name])}`;
    if (this.program.problem || earlier.program.problem) return undefined;
    return this.job.assignment.functions.find(
      ({ name }) => codeOf(earlier, name) !== codeOf(this, name),
    )?.name;
  }

  /**
   * Which function to look at after a wrong call of `name`. A helper that fails only because of
   * another is "waiting", so one that is "failed" has a mistake of its own.
   */
  async advise(name: string, ran: string[]): Promise<string> {
    for (const helper of this.job.assignment.functions) {
      if (helper.name === name || !ran.includes(helper.name)) continue;
      for (const check of helper.checks)
        if ((await this.checkResult(helper, check)).status === "failed")
          return `Look at ${helper.name} first: it ran here, and it fails its own checks.`;
    }
    return `Look at ${name} first.`;
  }

  private ownTestsIfRun(): Promise<OwnTests> | undefined {
    return this.verdicts.hasRunOwnTests ? this.verdicts.ownTests() : undefined;
  }

  private get program(): Program {
    return this.context.runner.program;
  }

  private async investigate(
    checkId: string,
    entersHelpers?: boolean,
  ): Promise<Investigation | undefined> {
    const check = checksOf(this.job.assignment).find(({ id }) => id === checkId);
    if (!check || check.bugs || (await this.problem())) return undefined;
    return this.results.investigate(check, entersHelpers);
  }

  private async functionResult(spec: FunctionSpec): Promise<FunctionResult> {
    const checks: CheckResult[] = [];
    for (const check of spec.checks) checks.push(await this.checkResult(spec, check));
    const worstFirst: Status[] = ["failed", "not-started", "waiting"];
    const status =
      worstFirst.find((each) => checks.some((check) => check.status === each)) ?? "passed";
    return {
      name: spec.name,
      status,
      score: sum(checks, "score"),
      maxScore: pointsOf(spec),
      at: this.program.found.get(spec.name)?.at,
      isProgram: this.program.wanted.find(({ name }) => name === spec.name)?.isProgram,
      checks,
      tests: await this.testsOf(spec),
    };
  }
}

function selectFunctions({ assignment, hidden }: Job, only?: string): FunctionSpec[] {
  const functions = officialFunctions(assignment, hidden);
  if (only === undefined) return functions;
  if (assignment.files.includes(only))
    return functions.filter(({ name }) => fileOfRow(hidden ?? assignment, name) === only);
  const selected = functions.filter(({ name }) => name === only);
  if (selected.length > 0) return selected;
  const names = functions.map((spec) => spec.name);
  const guess = nearest(only ?? "", names);
  throw userError`There is no function named "${only}". ${guess ? `Did you mean ${guess}?` : `Choose one of: ${names.join(", ")}.`}`;
}

function sum(checks: CheckResult[], field: "score" | "maxScore"): number {
  return checks.reduce((total, check) => total + check[field], 0);
}
