import { nearest, UserError } from "@gridbook/common";
import { describeFault, Program, Runner, type Engine, type Mark } from "@gridbook/sandbox";
import { excerptOf, type Method, type Problem } from "@gridbook/source";
import { exportOf, pointsOf, type Assignment, type Check, type FunctionSpec } from "./assignment";
import { attemptCheck, type Attempt, type Rig } from "./attempt";
import { Blame } from "./blame";
import { Investigation } from "./clues/investigate";
import { diagnose } from "./diagnose";
import { officialFunctions } from "./hidden";
import { notesOn } from "./notes";
import type { Replay } from "./replay";
import type { CheckResult, FunctionResult, Report, Status } from "./report";
import { exampleOf } from "./scratch/examples";

/** Everything that decides a grade. */
export interface Job {
  assignment: Assignment;
  source: string;
  seed: number;
  /** The reference's source, where it is at hand. */
  reference?: string;
  /** The public and the hidden tests together, where those are at hand. */
  hidden?: Assignment;
  /** Calls at which an earlier go at this job had to be ended from outside. */
  stalls?: Mark[];
  /** Runs every check on instrumented code, to prove that a replay runs the same program. */
  isInstrumented?: boolean;
}

/** The grading of one file. Work is done when first asked for, one question at a time. */
export class Grading {
  /** Absent when no part of the file can be read. */
  readonly runner?: Runner;
  private readonly blame: Blame;
  private readonly results = new Map<Check, CheckResult>();
  private readonly syntaxProblem?: Problem;
  /** A grading of its own, so that no public verdict can depend on a hidden check. */
  private readonly hidden?: Grading;

  constructor(
    engine: Engine,
    readonly job: Job,
  ) {
    const { assignment, source, seed, reference, stalls } = job;
    const { parts, modules, functions, loadSteps } = assignment;
    this.hidden =
      job.hidden && new Grading(engine, { ...job, assignment: job.hidden, hidden: undefined });
    const program = Program.compile(source, parts);
    if (program instanceof Program)
      this.runner = new Runner(
        engine,
        program,
        { parts, seed, modules, reference },
        loadSteps,
        stalls,
      );
    else this.syntaxProblem = program;
    const rowOf = (check: Check): string =>
      functions.find(({ checks }) => checks.includes(check))!.name;
    this.blame = new Blame(
      functions.flatMap(({ checks }) => checks),
      (check, replaced) => attemptCheck(this.rig, rowOf(check), check, replaced),
      reference !== undefined,
    );
  }

  private get rig(): Rig {
    return { ...this.job, runner: this.runner! };
  }

  /** Why nothing in the file can run, if that is so. */
  async problem(): Promise<Problem | undefined> {
    const fault = (await this.runner?.startup())?.fault;
    if (!fault) return this.syntaxProblem;
    return {
      message: `The file could not be loaded. ${describeFault(fault, this.runner!.program.source)}`,
      excerpt: excerptOf(this.runner!.program.source, fault.line ?? 1),
    };
  }

  /** `shown` are checks whose failures need no note besides. */
  async notes(shown: CheckResult[] = []): Promise<string[]> {
    if (!this.runner || (await this.problem())) return [];
    return notesOn(this.job.assignment, this.runner, shown);
  }

  async checkResult(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    if (check.isHidden && this.hidden) return this.hidden.checkResult(spec, check);
    if (!this.results.has(check)) {
      const { status, ...details } = await this.decide(spec, check);
      const score = status === "passed" ? check.points : 0;
      const methods = check.subjects
        .filter((unit) => unit.includes("."))
        .map((name) => ({ name, line: methodOf(this.runner?.program, name)?.line }));
      this.results.set(check, {
        id: check.id,
        title: check.title,
        status,
        score,
        maxScore: check.points,
        isHidden: check.isHidden,
        methods: methods.length > 0 ? methods : undefined,
        ...details,
      });
    }
    return this.results.get(check)!;
  }

  /** `only` names the one function to report on. */
  async report(file: string, only?: string): Promise<Report> {
    const { assignment, hidden, seed } = this.job;
    const functions: FunctionResult[] = [];
    for (const spec of selectFunctions(officialFunctions(assignment, hidden), only))
      functions.push(await this.functionResult(spec));
    const checks = functions.flatMap((each) => each.checks);
    const errors = this.runner?.program.syntaxErrors;
    return {
      version: 1,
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
      problem: await this.problem(),
      syntaxErrors: errors?.length ? errors : undefined,
      notes: await this.notes(checks.filter(({ isHidden }) => !isHidden)),
      functions,
    };
  }

  /** A failed check's call, step by step. Undefined if it has none that can be followed. */
  async replay(checkId: string, { entersHelpers = false } = {}): Promise<Replay | undefined> {
    const tried = await this.attemptAt(checkId);
    if (!tried) return this.hidden?.replay(checkId, { entersHelpers });
    return (await this.investigate(...tried, entersHelpers)).replay();
  }

  /** A failed check's call and its input, as code for a scratch cell. */
  async script(checkId: string): Promise<string | undefined> {
    return (await this.attemptAt(checkId))?.[1].call?.script;
  }

  /** A call of an export to start a scratch cell with. The file must be a right one. */
  example(spec: FunctionSpec): Promise<string> {
    return exampleOf(this.rig, spec);
  }

  private async attemptAt(checkId: string): Promise<[Check, Attempt] | undefined> {
    const check = this.job.assignment.functions
      .flatMap(({ checks }) => checks)
      .find(({ id }) => id === checkId);
    if (!check || (await this.problem())) return undefined;
    return [check, (await this.blame.judge(check)).attempt];
  }

  private async investigate(
    check: Check,
    attempt: Attempt,
    entersHelpers = false,
  ): Promise<Investigation> {
    const helpers = attempt.called.filter((unit) => !check.subjects.includes(unit));
    return new Investigation(
      this.rig,
      check,
      attempt,
      entersHelpers ? [] : await this.blame.passing(helpers),
    );
  }

  private async functionResult(spec: FunctionSpec): Promise<FunctionResult> {
    const checks: CheckResult[] = [];
    for (const check of spec.checks) checks.push(await this.checkResult(spec, check));
    const worstFirst: Status[] = ["failed", "not-started", "waiting"];
    const status =
      worstFirst.find((each) => checks.some((check) => check.status === each)) ?? "passed";
    const line = this.runner?.program.parts.get(spec.name)?.binding?.line;
    return {
      name: spec.name,
      status,
      score: sum(checks, "score"),
      maxScore: pointsOf(spec),
      line,
      checks,
    };
  }

  private async decide(
    spec: FunctionSpec,
    check: Check,
  ): Promise<Partial<CheckResult> & { status: Status }> {
    const problem = await this.problem();
    if (problem || !this.runner) return { status: "failed", message: problem?.message };
    const unwritten = unwrittenIn(this.runner.program, spec, check);
    if (unwritten) return { status: "not-started", message: `${unwritten} is not written yet.` };

    const { attempt, waitingOn } = await this.blame.judge(check);
    const { replaced } = attempt;
    const standIns = replaced.length > 0 ? replaced : undefined;
    if (!attempt.failure) return { status: "passed", standIns, printed: attempt.printed };
    if (waitingOn.length > 0) {
      const message = `This cannot be decided until ${waitingOn.join(" and ")} ${waitingOn.length > 1 ? "pass" : "passes"}.`;
      return { status: "waiting", message, waitingOn };
    }
    const hint = await diagnose(this.rig, check, attempt);
    const { clues, failure } = await (await this.investigate(check, attempt)).findings();
    return {
      status: "failed",
      message: failure.message,
      clues,
      hint: hint?.text,
      mistake: hint?.id,
      standIns,
      failure,
    };
  }
}

function methodOf(program: Program | undefined, unit: string): Method | undefined {
  return program?.parts.get(exportOf(unit))?.methods.get(unit.split(".")[1]);
}

/** The export, or the method, that keeps a check from being tried at all. */
function unwrittenIn(program: Program, { name }: FunctionSpec, check: Check): string | undefined {
  if (program.parts.get(name)?.untouched) return name;
  return check.subjects.find((unit) => methodOf(program, unit)?.untouched);
}

function selectFunctions(functions: FunctionSpec[], only?: string): FunctionSpec[] {
  const selected = functions.filter((spec) => only === undefined || spec.name === only);
  if (selected.length > 0) return selected;
  const names = functions.map((spec) => spec.name);
  const guess = nearest(only!, names);
  throw new UserError(
    `There is no function named "${only}". ${guess ? `Did you mean ${guess}?` : `Choose one of: ${names.join(", ")}.`}`,
  );
}

function sum(checks: CheckResult[], field: "score" | "maxScore"): number {
  return checks.reduce((total, check) => total + check[field], 0);
}
