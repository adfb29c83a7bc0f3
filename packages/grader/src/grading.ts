import { pointsOf, type Assignment, type Check, type FunctionSpec } from "./assignment";
import { Blame } from "./blame";
import { attemptCheck, diagnose } from "./checks/attempt";
import {
  describeFault,
  excerptOf,
  Program,
  Runner,
  UserError,
  type Engine,
  type Problem,
  type Surroundings,
} from "@gridbook/sandbox";
import { nearest } from "@gridbook/sandbox/text";
import type { CheckResult, FunctionResult, Report, Status } from "./report";
import { notesOn } from "./notes";

/** Everything that decides a grade. */
export interface Job extends Surroundings {
  assignment: Assignment;
  source: string;
}

/** The grading of one file. Work is done when first asked for, one question at a time. */
export class Grading {
  /** Absent when the file does not parse. */
  readonly runner?: Runner;
  private readonly blame: Blame;
  private readonly results = new Map<Check, CheckResult>();
  private readonly syntaxProblem?: Problem;

  constructor(
    engine: Engine,
    private readonly job: Job,
  ) {
    const { functions } = job.assignment;
    const program = Program.compile(
      job.source,
      functions.map((spec) => spec.name),
    );
    if (program instanceof Program) this.runner = new Runner(engine, job, program);
    else this.syntaxProblem = program;
    this.blame = new Blame(
      functions,
      (spec, check, replaced) => attemptCheck(this.runner!, job.seed, spec, check, replaced),
      job.reference !== undefined,
    );
  }

  /** Why nothing in the file can run, if that is so. */
  async problem(): Promise<Problem | undefined> {
    const fault = (await this.runner?.startup())?.fault;
    if (!fault) return this.syntaxProblem;
    return {
      message: `The file could not be loaded. ${describeFault(fault)}`,
      excerpt: excerptOf(this.runner!.program.source, fault.line ?? 1),
    };
  }

  async notes(): Promise<string[]> {
    if (!this.runner || (await this.problem())) return [];
    return notesOn(this.job.assignment, this.runner.program, await this.runner.startup());
  }

  async checkResult(spec: FunctionSpec, check: Check): Promise<CheckResult> {
    if (!this.results.has(check)) {
      const { status, ...details } = await this.decide(spec, check);
      const score = status === "passed" ? check.points : 0;
      this.results.set(check, {
        title: check.title,
        status,
        score,
        maxScore: check.points,
        ...details,
      });
    }
    return this.results.get(check)!;
  }

  /** `only` names the one function to report on. */
  async report(file: string, only?: string): Promise<Report> {
    const { assignment, seed } = this.job;
    const functions: FunctionResult[] = [];
    for (const spec of selectFunctions(assignment.functions, only))
      functions.push(await this.functionResult(spec));
    const checks = functions.flatMap((each) => each.checks);
    return {
      version: 1,
      assignment: assignment.slug,
      title: assignment.title,
      file,
      seed,
      score: sum(checks, "score"),
      maxScore: sum(checks, "maxScore"),
      waiting: sum(
        checks.filter((check) => check.status === "waiting"),
        "maxScore",
      ),
      problem: await this.problem(),
      notes: await this.notes(),
      functions,
    };
  }

  private async functionResult(spec: FunctionSpec): Promise<FunctionResult> {
    const checks: CheckResult[] = [];
    for (const check of spec.checks) checks.push(await this.checkResult(spec, check));
    const worstFirst: Status[] = ["failed", "not-started", "waiting"];
    const status =
      worstFirst.find((each) => checks.some((check) => check.status === each)) ?? "passed";
    const line = this.runner?.program.functions.get(spec.name)?.binding?.line;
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
    if (this.runner.program.functions.get(spec.name)?.untouched) {
      return { status: "not-started", message: `${spec.name} is not written yet.` };
    }

    const { attempt, waitingOn } = await this.blame.judge(spec, check);
    const { failure, replaced } = attempt;
    const standIns = replaced.length > 0 ? replaced : undefined;
    if (!failure) return { status: "passed", standIns };
    if (waitingOn.length > 0) {
      const message = `This cannot be decided until ${waitingOn.join(" and ")} ${waitingOn.length > 1 ? "pass" : "passes"}.`;
      return { status: "waiting", message, waitingOn };
    }
    const hint = await diagnose(this.runner, this.job.seed, spec, check, attempt);
    return {
      status: "failed",
      message: failure.message,
      hint: hint?.text,
      mistake: hint?.id,
      standIns,
      failure,
    };
  }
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
