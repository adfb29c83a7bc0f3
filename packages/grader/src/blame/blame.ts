import { isAbout, type Check } from "../assignment";
import type { Attempt } from "../attempt";

type Attempter = (check: Check, replaced: string[]) => Promise<Attempt>;

const subjectsOf = ({ subjects }: Check): string[] => subjects.map(({ name }) => name);

export interface Verdict {
  /** The attempt that decided it. */
  attempt: Attempt;
  /** Broken units that keep it from being decided. */
  waitingOn: string[];
}

/** Decides whose fault a failed check is, so that one mistake costs once. */
export class Blame {
  /** The functions and methods that checks are about, in build order. */
  private readonly units: string[];
  private readonly asWritten = new Map<Check, Attempt>();
  private readonly retried = new Map<Check, Attempt>();

  constructor(
    private readonly checks: Check[],
    private readonly attempt: Attempter,
    private readonly hasReference: boolean,
  ) {
    this.units = [...new Set(checks.flatMap(subjectsOf))];
  }

  async judge(check: Check): Promise<Verdict> {
    const first = await this.firstAttempt(check);
    if (!first.failure) return { attempt: first, waitingOn: [] };
    if (this.hasReference) {
      // Two methods that work only with each other's stand-in must not both go free.
      const retried = await this.retry(check);
      const isExcused = await this.hasCause(retried.replaced, new Set(subjectsOf(check)));
      return { attempt: isExcused ? retried : first, waitingOn: [] };
    }

    const excuses = await this.excuses(check, first);
    const causes: string[] = [];
    for (const unit of excuses) if (await this.failsByItself(unit)) causes.push(unit);
    return { attempt: first, waitingOn: causes.length > 0 ? causes : excuses };
  }

  /** Those of these units that pass all their checks as they are written. */
  async passing(units: string[]): Promise<string[]> {
    const passing: string[] = [];
    for (const unit of units.filter((each) => this.units.includes(each)))
      if ((await this.failures(unit)).length === 0) passing.push(unit);
    return passing;
  }

  private async retry(check: Check): Promise<Attempt> {
    if (!this.retried.has(check)) this.retried.set(check, await this.withStandIns(check));
    return this.retried.get(check)!;
  }

  private async withStandIns(check: Check): Promise<Attempt> {
    let attempt = await this.firstAttempt(check);
    // Getting past one broken helper may bring the check to the next.
    while (attempt.failure) {
      const called = [...attempt.called, ...attempt.calledAtLoad];
      const found = new Set([
        ...attempt.replaced,
        ...(await this.excuses(check, { ...attempt, called })),
      ]);
      if (found.size === attempt.replaced.length) break;
      attempt = await this.attempt(
        check,
        this.units.filter((unit) => found.has(unit)),
      );
    }
    // A caller may make up for its helper's mistake, and then works only with that helper.
    for (const kept of attempt.failure && attempt.replaced.length > 1 ? attempt.replaced : []) {
      const partial = await this.attempt(
        check,
        attempt.replaced.filter((unit) => unit !== kept),
      );
      if (!partial.failure) return partial;
    }
    return attempt;
  }

  /** Which of the units that ran are broken, in build order. In a cycle, one takes the blame. */
  private async excuses(check: Check, { called, asked }: Attempt): Promise<string[]> {
    const subjects = subjectsOf(check);
    const excuses: string[] = [];
    for (const unit of this.units) {
      if (!called.includes(unit) || subjects.includes(unit)) continue;
      if ((await this.failures(unit)).length === 0) continue;
      // Of two that tests use together, stand-ins show which is wrong. Without, it is the worse.
      const gap = !asked.includes(unit)
        ? 0
        : this.hasReference
          ? 1
          : (await this.shareFailed(unit)) - (await this.shareFailed(subjects[0]));
      const comesFirst = gap ? gap > 0 : this.units.indexOf(unit) < this.units.indexOf(subjects[0]);
      if (comesFirst || !(await this.leadsTo(unit, subjects, new Set()))) excuses.push(unit);
    }
    return excuses;
  }

  private async leadsTo(from: string, to: string[], visited: Set<string>): Promise<boolean> {
    if (to.includes(from)) return true;
    if (visited.has(from)) return false;
    visited.add(from);
    for (const check of await this.failures(from)) {
      for (const unit of this.asWritten.get(check)!.called)
        if (await this.leadsTo(unit, to, visited)) return true;
    }
    return false;
  }

  /** Whether one of these units, or something that their failed checks call, really loses points. */
  private async hasCause(units: string[], visited: Set<string>): Promise<boolean> {
    for (const unit of units) {
      if (visited.has(unit)) continue;
      visited.add(unit);
      for (const check of await this.failures(unit)) {
        const { failure, replaced } = await this.retry(check);
        if (failure || (await this.hasCause(replaced, visited))) return true;
      }
    }
    return false;
  }

  private async failsByItself(unit: string): Promise<boolean> {
    for (const check of await this.failures(unit)) {
      if ((await this.excuses(check, this.asWritten.get(check)!)).length === 0) return true;
    }
    return false;
  }

  private async shareFailed(unit: string): Promise<number> {
    return (await this.failures(unit)).length / this.checksOf(unit).length;
  }

  /** The checks about a unit that fail on the file as it is written. */
  private async failures(unit: string): Promise<Check[]> {
    const failures: Check[] = [];
    for (const check of this.checksOf(unit))
      if ((await this.firstAttempt(check)).failure) failures.push(check);
    return failures;
  }

  private checksOf(unit: string): Check[] {
    return this.checks.filter((check) => isAbout(check, unit));
  }

  private async firstAttempt(check: Check): Promise<Attempt> {
    if (!this.asWritten.has(check)) this.asWritten.set(check, await this.attempt(check, []));
    return this.asWritten.get(check)!;
  }
}
