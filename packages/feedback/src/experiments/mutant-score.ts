// What one change does to some cases, against what they do without it.
import { textOf } from "@gridbook/common";
import type { Case } from "@gridbook/grader/front-end";
import { offsetIn } from "../clues/values";
import type { Failure } from "../report/report";
import type { Mutant } from "./mutation-sites";

/** How far a failing case has come. It can be compared only between two failures of one kind. */
function progressOf({ transcript, grids, trail }: Failure): number {
  if (transcript) return transcript.at[0] * 1e4 + transcript.at[1];
  const marks = grids?.find(({ label }) => label === "yours")?.marks.length;
  if (marks) return -marks;
  const { keys = [], yours, expected } = trail ?? {};
  const index = typeof keys[0] === "number" ? keys[0] : 0;
  const isText = typeof yours === "string" && typeof expected === "string";
  return index * 1e4 + (isText ? (offsetIn(yours, expected) ?? yours.length) : 0);
}

/** An error's words have its line in them, which an experiment's code does not keep. */
const gistOf = (failure: Failure): string =>
  `${failure.cause ?? textOf(failure)} ${failure.transcript?.yours?.text} ${failure.grids?.map(({ marks }) => marks)}`;

export class MutantScore {
  /** Of the cases that failed: how many now pass, get further, or fail in another way. */
  mended = 0;
  nearer = 0;
  altered = 0;
  /** How many fail now, known before or not. */
  fails = 0;
  private kept = 0;
  /** How many of the baseline's cases it is judged on. */
  private reach: number;
  private readonly places: Map<string, number>;

  constructor(
    readonly change: Mutant,
    private readonly baseline: Case[],
  ) {
    this.places = new Map(baseline.map(({ key }, index) => [key, index]));
    this.reach = baseline.length;
  }

  /** Gives the same case as it was without the change. */
  add({ key, failure }: Case): Case | undefined {
    const old = this.baseline[this.places.get(key) ?? -1] as Case | undefined;
    if (failure) this.fails++;
    if (!failure && old) this[old.failure ? "mended" : "kept"]++;
    else if (failure && old?.failure) {
      this.altered += Number(gistOf(old.failure) !== gistOf(failure));
      this.nearer += Number(
        old.failure.kind === failure.kind && progressOf(failure) > progressOf(old.failure),
      );
    }
    return old;
  }

  /** Leaves the later cases out of account. */
  endAt({ key }: Case): void {
    this.reach = (this.places.get(key) ?? this.reach - 1) + 1;
  }

  get failing(): number {
    return this.baseline.slice(0, this.reach).filter(({ failure }) => failure).length;
  }

  get passing(): number {
    return this.reach - this.failing;
  }

  /** With the cases that it never came to. */
  get broken(): number {
    return this.passing - this.kept;
  }

  /** Whether it leaves out a statement, and all goes as before. */
  get isIdle(): boolean {
    const isSame = this.fails > 0 && this.mended + this.altered + this.broken === 0;
    return isSame && this.change.spot.node.type === "ExpressionStatement";
  }

  get mendsAll(): boolean {
    return this.fails === 0 && this.mended + this.kept === this.baseline.length;
  }
}
