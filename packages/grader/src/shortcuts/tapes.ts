// Code passes a check if it gives the same answers as code that has passed, as most of a class does.
// A tape of the earlier pass shows that in less time than the test.
import { ensured } from "@gridbook/common";
import { NO_RESERVE, type Tape } from "@gridbook/sandbox";
import type { Check } from "../assignment/assignment";
import type { Attempt, AttemptAlone } from "../attempts/attempt";
import type { GradingContext } from "../attempts/context";
import { keepable, memoryPerAssignment } from "./memory";

/** For each check, in each kind of session. Right code differs in how it prints and draws by chance. */
const MAX_TAPES = 12;
const MAX_TAPE_SIZE = 500_000;

/** The pass that each tape records, by the session's `tapeKey`. */
type Shelf = Map<string, Map<Tape, Attempt>>;

class TapeLibrary {
  size = 0;
  /** By the check, the seed and the stand-ins. */
  readonly shelves = new Map<string, Shelf>();

  add(key: string, attempt: Attempt): void {
    const { recording } = attempt;
    if (!recording || recording.tape.size >= MAX_TAPE_SIZE) return;
    const shelf = ensured(this.shelves, key, (): Shelf => new Map());
    const passes = ensured(shelf, recording.tapeKey, () => new Map<Tape, Attempt>());
    if (passes.size >= MAX_TAPES) return;
    passes.set(recording.tape, keepable(attempt));
    this.size += recording.tape.size;
  }
}

const libraryFor = memoryPerAssignment(() => new TapeLibrary());

/** A pass by repeating one. It gets half of the budgets, which is the most that a taped pass has used. */
function repeat(
  { runner }: GradingContext,
  check: Check,
  replaced: string[],
  shelf: Shelf,
): Promise<Attempt | undefined> {
  const budget = { steps: check.steps / 2, totalSteps: check.totalSteps / 2, calls: check.calls };
  const options = { ...budget, ...NO_RESERVE, replaced, isUntimed: true };
  return runner.run(`${check.id}: tape`, options, (session) => {
    const passes = shelf.get(session.tapeKey);
    const tape = passes && session.play([...passes.keys()]);
    const pass = tape && passes.get(tape);
    const { called, calledAtLoad } = session.mark;
    return pass && { ...pass, called, calledAtLoad };
  });
}

export const withTapes =
  (inner: AttemptAlone): AttemptAlone =>
  async (context, check, replaced) => {
    const library = libraryFor(context);
    const key = `${check.id} ${context.seed} ${replaced}`;
    const shelf = context.isInstrumented ? undefined : library.shelves.get(key);
    const repeated = shelf && (await repeat(context, check, replaced, shelf));
    if (repeated) return repeated;
    const attempt = await inner(context, check, replaced);
    library.add(key, attempt);
    return attempt;
  };
