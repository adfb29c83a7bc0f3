// A run is exact, so a check that some code has passed need not run on that code again. Each save,
// each Run and each variant leaves most functions as they were.
import type { Assignment, Check } from "./assignment";
import { aloneOf, type Attempt, attemptSeries } from "./attempt";
import type { Rig } from "./rig";

/** Past this many characters of code, everything is forgotten. */
const MAX_TEXT = 20_000_000;

class Passes {
  private readonly numbers = new Map<string, number>();
  private readonly attempts = new Map<string, Attempt>();
  /** The exports that each check has been seen to use, as one list for each way. */
  private readonly uses = new Map<Check, Map<string, string[]>>();
  size = 0;

  async find(rig: Rig, check: Check, replaced: string[]): Promise<Attempt | undefined> {
    for (const used of this.uses.get(check)?.values() ?? []) {
      const attempt = this.attempts.get((await this.keyOf(rig, check, replaced, used)) ?? "");
      if (attempt) return attempt;
    }
    return undefined;
  }

  async add(rig: Rig, check: Check, attempt: Attempt): Promise<void> {
    const { replaced, used } = attempt;
    const key = used && (await this.keyOf(rig, check, replaced, used));
    if (!key) return;
    this.uses.set(check, (this.uses.get(check) ?? new Map()).set(used.join(), used));
    // Its plan would keep the whole run in memory.
    this.attempts.set(key, { ...attempt, plan: undefined });
    this.size += key.length + 200;
  }

  private async keyOf(
    rig: Rig,
    check: Check,
    replaced: string[],
    used: string[],
  ): Promise<string | undefined> {
    const texts = await rig.runner.fingerprint(used, replaced);
    return (
      texts &&
      JSON.stringify([check.id, rig.seed, replaced, used, texts.map((text) => this.numberOf(text))])
    );
  }

  private numberOf(text: string): number {
    if (!this.numbers.has(text)) {
      this.numbers.set(text, this.numbers.size);
      this.size += text.length;
    }
    return this.numbers.get(text)!;
  }
}

const byAssignment = new WeakMap<Assignment, Passes>();

/** An attempt at a check, or the pass that the same code has had before. */
export async function attemptOnce(rig: Rig, check: Check, replaced: string[]): Promise<Attempt> {
  const { assignment } = rig;
  if ((byAssignment.get(assignment)?.size ?? Infinity) > MAX_TEXT)
    byAssignment.set(assignment, new Passes());
  const passes = byAssignment.get(assignment)!;
  const known = await passes.find(rig, check, replaced);
  if (known) return known;
  const [attempt] = await attemptSeries(rig, check.id, aloneOf(check), replaced);
  await passes.add(rig, check, attempt);
  return attempt;
}
