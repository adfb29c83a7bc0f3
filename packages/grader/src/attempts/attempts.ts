// Every attempt that a grading makes, each made once.
import { textOf } from "@gridbook/common";
import { byPath, type Check, checksOf } from "../assignment/assignment";
import { aloneOf, type Attempt, type AttemptAlone, attemptAlone, attemptSeries } from "./attempt";
import { fileOf } from "../assignment/hidden";
import type { GradingContext } from "./context";
import { withPassCache } from "../shortcuts/pass-cache";
import { withTapes } from "../shortcuts/tapes";
import { isWithin } from "../suite/tree";
import { largestOf, type Series } from "./series";

/** Each set of stand-ins costs a run of a whole file, so past this many no more are tried. */
const MAX_RUNS = 200;
/** Each of these runs the file's describes again. Later failures are taken to be their own. */
const MAX_ALONE = 100;

export class Attempts {
  private readonly rows: Map<Check, string>;
  private readonly files = new Map<string, Series>();
  /** By the test or the file, and the units that were replaced. */
  private readonly runs = new Map<string, Map<Check, Attempt>>();
  private readonly alone = new WeakMap<Attempt, Attempt>();
  /** For a check that goes another way by itself, the failing units that ran before it. */
  private readonly upsetBy = new Map<Check, string[]>();
  private readonly attemptAlone: AttemptAlone = attemptAlone;
  private fileRuns = 0;

  constructor(private readonly context: GradingContext) {
    if (context.shortcuts.tapes) this.attemptAlone = withTapes(this.attemptAlone);
    if (context.shortcuts.cache) this.attemptAlone = withPassCache(this.attemptAlone);
    const { functions } = context.assignment;
    this.rows = new Map(
      functions.flatMap(({ name, checks }) => checks.map((check) => [check, name])),
    );
  }

  /** Whether stand-ins have gone untried for lack of time. */
  get isSpent(): boolean {
    return this.fileRuns > MAX_RUNS;
  }

  async at(check: Check, replaced: string[] = []): Promise<Attempt> {
    const { context } = this;
    const flaw = context.runner.program.flawIn(this.rows.get(check)!, check.subjects);
    if (flaw) return { replaced, called: [], calledAtLoad: [], failure: flaw };
    const series = check.isAlone ? aloneOf(check) : this.seriesOf(check);
    const key = `${series.within} ${replaced}`;
    if (!this.runs.has(key)) {
      if (!check.isAlone && replaced.length > 0 && ++this.fileRuns > MAX_RUNS)
        return this.at(check);
      const attempts = check.isAlone
        ? [await this.attemptAlone(context, check, replaced)]
        : await attemptSeries(context, `file ${series.within}`, series, replaced);
      const run = new Map(
        attempts.map((attempt, index) => [series.tests[index] as Check, attempt]),
      );
      if (!check.isAlone && replaced.length === 0) await this.findUpsets(run);
      for (const [each, attempt] of check.isAlone ? [] : run)
        attempt.called = [...new Set([...(this.upsetBy.get(each) ?? []), ...attempt.called])];
      this.runs.set(key, run);
    }
    return this.runs.get(key)!.get(check)!;
  }

  /** The checks of one file, in its order. */
  seriesOf({ path }: Check): Series {
    const { assignment } = this.context;
    const within = fileOf(assignment.suite, path);
    if (!this.files.has(`${within}`)) {
      const tests = checksOf(assignment)
        .filter((check) => isWithin(check.path, within))
        .sort(byPath);
      this.files.set(`${within}`, { tests, within, budget: largestOf(tests) });
    }
    return this.files.get(`${within}`)!;
  }

  /** A failure again with no test before it, unless it used up the budget of its whole check. */
  async byItself(check: Check, inOrder: Attempt): Promise<Attempt> {
    const { plan, replaced, call, failure } = inOrder;
    const isCostly = failure?.kind === "clock" || call?.outcome.fault?.limit;
    if (!failure || !plan || isCostly || plan().tests.length === 1) return inOrder;
    if (!this.alone.has(inOrder)) {
      const [attempt] = await attemptSeries(
        this.context,
        check.id,
        { ...plan(), tests: [check] },
        replaced,
      );
      this.alone.set(inOrder, attempt);
    }
    return this.alone.get(inOrder)!;
  }

  /** Finds the failures that are, or may be, the doing of an earlier test. */
  private async findUpsets(run: Map<Check, Attempt>): Promise<void> {
    const failures = [...run].filter(([, { failure }]) => failure);
    const failing = new Set(failures.flatMap(([{ subjects }]) => subjects.map(({ name }) => name)));
    const before = new Set<string>();
    let tries = 0;
    for (const [check, attempt] of run) {
      const { failure, called, call } = attempt;
      const mayBeUpset = failure && !call?.outcome.fault?.isUnwritten && tries < MAX_ALONE;
      if (mayBeUpset && [...before].some((unit) => !called.includes(unit))) {
        tries++;
        const alone = await this.byItself(check, attempt);
        if (!failsAlike(alone, attempt)) this.upsetBy.set(check, [...before]);
      }
      for (const unit of called) if (failing.has(unit)) before.add(unit);
    }
  }
}

export function failsAlike(...attempts: Attempt[]): boolean {
  const [a, b] = attempts.map(
    ({ failure }) => `${failure?.call} ${textOf(failure)} ${failure?.setup}`,
  );
  return a === b;
}
