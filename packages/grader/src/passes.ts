// A run is exact, so a check that some code has passed need not run on that code again. Each save,
// each Run and each variant leaves most functions as they were. Other code passes too if it gives the
// same answers, as most of a class does, and a tape shows that in less time than the test.
import { NO_RESERVE, type Tape } from "@gridbook/sandbox";
import { ensured } from "@gridbook/common";
import type { Assignment, Check } from "./assignment";
import { aloneOf, type Attempt, attemptSeries } from "./attempt";
import type { GradingContext } from "./context";

/** Past this many characters of code and tapes, everything is forgotten. */
const MAX_TEXT = 20_000_000;
/** For each check, in each kind of session. Right code differs in how it prints and draws by chance. */
const MAX_TAPES = 12;
const MAX_TAPE_SIZE = 500_000;

class Passes {
  private readonly numbers = new Map<string, number>();
  private readonly attempts = new Map<string, Attempt>();
  /** The exports that each check has been seen to use, as one list for each way. */
  private readonly uses = new Map<Check, Map<string, string[]>>();
  /** By the check and its stand-ins, and then by the terms of the session. */
  private readonly tapes = new Map<string, Map<string, Map<Tape, Attempt>>>();
  size = 0;

  async find(
    context: GradingContext,
    check: Check,
    replaced: string[],
  ): Promise<Attempt | undefined> {
    for (const used of this.uses.get(check)?.values() ?? []) {
      const attempt = this.attempts.get((await this.keyOf(context, check, replaced, used)) ?? "");
      if (attempt) return attempt;
    }
    return undefined;
  }

  /** A pass by repeating one. It gets half of the budgets, as a pass that is kept has needed. */
  async repeat(
    context: GradingContext,
    check: Check,
    replaced: string[],
  ): Promise<Attempt | undefined> {
    const byTerms = this.tapes.get(`${check.id} ${context.seed} ${replaced}`);
    if (!byTerms || context.isInstrumented) return undefined;
    const budget = { steps: check.steps / 2, totalSteps: check.totalSteps / 2, calls: check.calls };
    const options = { ...budget, ...NO_RESERVE, replaced, isUntimed: true };
    return context.runner.run(`${check.id}: tape`, options, (session) => {
      const passes = byTerms.get(session.tapeKey);
      const tape = passes && session.play([...passes.keys()]);
      const { called, calledAtLoad } = session.mark;
      return tape && { ...passes.get(tape)!, called, calledAtLoad };
    });
  }

  async add(
    context: GradingContext,
    check: Check,
    { recording, ...whole }: Attempt,
  ): Promise<void> {
    const { replaced, called } = whole;
    // Its plan would keep the whole run in memory.
    const attempt = { ...whole, plan: undefined };
    if (recording && recording.tape.size < MAX_TAPE_SIZE) {
      const byTerms = ensured(
        this.tapes,
        `${check.id} ${context.seed} ${replaced}`,
        () => new Map(),
      );
      const passes = ensured(byTerms, recording.tapeKey, () => new Map());
      if (passes.size < MAX_TAPES && passes.set(recording.tape, attempt))
        this.size += recording.tape.size;
    }
    const used = whole.used && [
      ...new Set([...whole.used, ...(replaced.length > 0 ? called : [])]),
    ];
    const key = used && (await this.keyOf(context, check, replaced, used));
    if (!key) return;
    ensured(this.uses, check, () => new Map()).set(used.join(), used);
    this.attempts.set(key, attempt);
    this.size += key.length + 200;
  }

  private async keyOf(
    context: GradingContext,
    check: Check,
    replaced: string[],
    used: string[],
  ): Promise<string | undefined> {
    const texts = await context.runner.fingerprint(used, replaced);
    return (
      texts &&
      JSON.stringify([
        check.id,
        context.seed,
        replaced,
        used,
        texts.map((text) => this.numberOf(text)),
      ])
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
export async function attemptOnce(
  context: GradingContext,
  check: Check,
  replaced: string[],
): Promise<Attempt> {
  const { assignment } = context;
  if ((byAssignment.get(assignment)?.size ?? Infinity) > MAX_TEXT)
    byAssignment.set(assignment, new Passes());
  const passes = byAssignment.get(assignment)!;
  const known = await passes.find(context, check, replaced);
  if (known) return known;
  const attempt =
    (await passes.repeat(context, check, replaced)) ??
    (await attemptSeries(context, check.id, aloneOf(check), replaced))[0];
  await passes.add(context, check, attempt);
  return attempt;
}
