// A run is exact, so a check that some code has passed need not run on that code again. Each save,
// each Run and each variant leaves most functions as they were.
import { ensured } from "@gridbook/common";
import type { Check } from "../assignment/assignment";
import type { Attempt, AttemptAlone } from "../attempts/attempt";
import type { GradingContext } from "../attempts/context";
import { keepable, memoryPerAssignment } from "./memory";

/** Roughly, what a kept pass takes beside its key. */
const PASS_SIZE = 200;

class PassCache {
  size = 0;
  private readonly passes = new Map<string, Attempt>();
  /** The exports that each check has been seen to use, as one list for each way. */
  private readonly uses = new Map<Check, Map<string, string[]>>();
  /** A number for each statement's text, which keeps the keys short. */
  private readonly numbers = new Map<string, number>();

  async find(
    context: GradingContext,
    check: Check,
    replaced: string[],
  ): Promise<Attempt | undefined> {
    for (const used of this.uses.get(check)?.values() ?? []) {
      const key = await this.keyOf(context, check, replaced, used);
      if (key && this.passes.has(key)) return this.passes.get(key);
    }
    return undefined;
  }

  async add(context: GradingContext, check: Check, attempt: Attempt): Promise<void> {
    const { replaced, called } = attempt;
    if (!attempt.used) return;
    // A stand-in may call functions that the student's own version of it does not mention.
    const used = [...new Set(replaced.length > 0 ? [...attempt.used, ...called] : attempt.used)];
    const key = await this.keyOf(context, check, replaced, used);
    if (!key) return;
    ensured(this.uses, check, () => new Map()).set(used.join(), used);
    this.passes.set(key, keepable(attempt));
    this.size += key.length + PASS_SIZE;
  }

  /** Undefined if it cannot be told which code the run depends on. */
  private async keyOf(
    { runner, seed }: GradingContext,
    check: Check,
    replaced: string[],
    used: string[],
  ): Promise<string | undefined> {
    const texts = await runner.fingerprint(used, replaced);
    const numbers = texts?.map((text) => this.numberOf(text));
    return numbers && JSON.stringify([check.id, seed, replaced, used, numbers]);
  }

  private numberOf(text: string): number {
    if (!this.numbers.has(text)) this.size += text.length;
    return ensured(this.numbers, text, () => this.numbers.size);
  }
}

const cacheFor = memoryPerAssignment(() => new PassCache());

export const withPassCache =
  (inner: AttemptAlone): AttemptAlone =>
  async (context, check, replaced) => {
    const cache = cacheFor(context);
    const known = await cache.find(context, check, replaced);
    if (known) return known;
    const attempt = await inner(context, check, replaced);
    await cache.add(context, check, attempt);
    return attempt;
  };
