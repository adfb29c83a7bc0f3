import type { Check, FunctionSpec } from "./assignment";
import type { Attempt } from "./checks/attempt";

type Attempter = (spec: FunctionSpec, check: Check, replaced: string[]) => Promise<Attempt>;

export interface Verdict {
  /** The attempt that decided it. */
  attempt: Attempt;
  /** Broken helpers that keep it from being decided. */
  waitingOn: string[];
}

/** Decides whose fault a failed check is, so that one mistake costs once. */
export class Blame {
  private readonly asWritten = new Map<Check, Attempt>();

  constructor(
    private readonly functions: FunctionSpec[],
    private readonly attempt: Attempter,
    private readonly hasReference: boolean,
  ) {}

  async judge(spec: FunctionSpec, check: Check): Promise<Verdict> {
    const attempt = await this.firstAttempt(spec, check);
    if (!attempt.failure) return { attempt, waitingOn: [] };
    if (this.hasReference)
      return { attempt: await this.retry(spec, check, attempt), waitingOn: [] };

    const excuses = await this.excuses(spec, attempt.called);
    const causes: string[] = [];
    for (const name of excuses) if (await this.failsByItself(this.specOf(name))) causes.push(name);
    return { attempt, waitingOn: causes.length > 0 ? causes : excuses };
  }

  private async retry(spec: FunctionSpec, check: Check, first: Attempt): Promise<Attempt> {
    let attempt = first;
    // Getting past one broken helper may bring the check to the next.
    while (attempt.failure) {
      const replaced = await this.excuses(spec, [
        ...attempt.replaced,
        ...attempt.called,
        ...attempt.calledAtLoad,
      ]);
      if (replaced.length === attempt.replaced.length) break;
      attempt = await this.attempt(spec, check, replaced);
    }
    // A caller may make up for its helper's mistake, and then works only with that helper.
    for (const kept of attempt.failure && attempt.replaced.length > 1 ? attempt.replaced : []) {
      const partial = await this.attempt(
        spec,
        check,
        attempt.replaced.filter((name) => name !== kept),
      );
      if (!partial.failure) return partial;
    }
    return attempt;
  }

  /** Which of the called functions are broken, in build order. In a cycle the earliest is blamed. */
  private async excuses(spec: FunctionSpec, called: string[]): Promise<string[]> {
    const excuses: string[] = [];
    for (const other of this.functions.filter(({ name }) => called.includes(name))) {
      if ((await this.failures(other)).length === 0) continue;
      const isLater = this.functions.indexOf(other) > this.functions.indexOf(spec);
      if (!isLater || !(await this.leadsTo(other, spec, new Set()))) excuses.push(other.name);
    }
    return excuses;
  }

  private async leadsTo(
    from: FunctionSpec,
    to: FunctionSpec,
    visited: Set<FunctionSpec>,
  ): Promise<boolean> {
    if (from === to) return true;
    if (visited.has(from)) return false;
    visited.add(from);
    for (const name of (await this.failures(from)).flatMap(({ called }) => called)) {
      if (await this.leadsTo(this.specOf(name), to, visited)) return true;
    }
    return false;
  }

  private async failsByItself(spec: FunctionSpec): Promise<boolean> {
    for (const { called } of await this.failures(spec)) {
      if ((await this.excuses(spec, called)).length === 0) return true;
    }
    return false;
  }

  private async failures(spec: FunctionSpec): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    for (const check of spec.checks) attempts.push(await this.firstAttempt(spec, check));
    return attempts.filter((attempt) => attempt.failure);
  }

  private async firstAttempt(spec: FunctionSpec, check: Check): Promise<Attempt> {
    if (!this.asWritten.has(check)) this.asWritten.set(check, await this.attempt(spec, check, []));
    return this.asWritten.get(check)!;
  }

  private specOf(name: string): FunctionSpec {
    return this.functions.find((spec) => spec.name === name)!;
  }
}
