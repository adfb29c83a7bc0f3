// Every attempt that a grading makes, each made once.
import { ensured, textOf } from "@gridbook/common";
import { byPath, type Check, checksOf } from "../assignment/assignment";
import {
  aloneOf,
  type Attempt,
  type AttemptAlone,
  attemptAlone,
  attemptSeries,
  unrun,
} from "./attempt";
import { groupOf } from "../assignment/groups";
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

  /** The attempt at a check with stand-ins for the `replaced` units. */
  async at(check: Check, replaced: string[] = []): Promise<Attempt> {
    const { program } = this.context.runner;
    const flaw = program.flawIn(this.rows.get(check) ?? "", check.subjects);
    if (flaw && !program.isExact) return unrun(replaced, flaw);
    const attempt = await this.run(check, replaced);
    // The test has decided. A flaw only says better why it failed, unless its file did not even load.
    const isExplained = flaw?.kind === "syntax" || attempt.call?.callee.form !== "load";
    return flaw && attempt.failure && isExplained ? unrun(replaced, flaw) : attempt;
  }

  private async run(check: Check, replaced: string[]): Promise<Attempt> {
    const series = check.isAlone ? aloneOf(check) : this.seriesOf(check);
    const key = `${series.within} ${replaced}`;
    let run = this.runs.get(key);
    if (!run) {
      if (!check.isAlone && replaced.length > 0) this.fileRuns++;
      if (!check.isAlone && replaced.length > 0 && this.isSpent) return this.run(check, []);
      run = check.isAlone
        ? new Map([[check, await this.attemptAlone(this.context, check, replaced)]])
        : await this.attemptInOrder(series, replaced);
      this.runs.set(key, run);
    }
    return run.get(check) as Attempt;
  }

  /** Runs a whole file. A check that an earlier test upsets counts as having called that test's units. */
  private async attemptInOrder(series: Series, replaced: string[]): Promise<Map<Check, Attempt>> {
    const attempts = await attemptSeries(this.context, `file ${series.within}`, series, replaced);
    const run = new Map(attempts.map((attempt, index) => [series.tests[index] as Check, attempt]));
    if (replaced.length === 0) await this.findUpsets(run);
    for (const [check, attempt] of run)
      attempt.called = [...new Set([...(this.upsetBy.get(check) ?? []), ...attempt.called])];
    return run;
  }

  /** The checks of one file, in its order. */
  seriesOf({ path }: Check): Series {
    const { assignment } = this.context;
    const within = groupOf(assignment.suite, path);
    return ensured(this.files, `${within}`, () => {
      const tests = checksOf(assignment)
        .filter((check) => isWithin(check.path, within))
        .sort(byPath);
      return { tests, within, budget: largestOf(tests) };
    });
  }

  /** A failure again with no test before it, unless it used up the budget of its whole check. */
  async byItself(check: Check, inOrder: Attempt): Promise<Attempt> {
    const { plan, replaced, call, failure } = inOrder;
    const isCostly = failure?.kind === "clock" || call?.outcome.fault?.limit;
    if (!failure || !plan || isCostly || plan().tests.length === 1) return inOrder;
    const known = this.alone.get(inOrder);
    if (known) return known;
    const series = { ...plan(), tests: [check] };
    const [attempt] = await attemptSeries(this.context, check.id, series, replaced);
    this.alone.set(inOrder, attempt);
    return attempt;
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

/** Whether two attempts fail in the same call, in the same way, as their describer tells it. */
export function failsAlike(...attempts: Attempt[]): boolean {
  const [a, b] = attempts.map(
    ({ failure }) => `${failure?.call} ${textOf(failure)} ${failure?.setup}`,
  );
  return a === b;
}
