// Counts what one mutant does to some cases, against how those cases go without it (the baseline).
import { textOf } from "@gridbook/common";
import type { Case } from "@gridbook/grader/front-end";
import { firstWrongOffset } from "../clues/wrong-part";
import type { Failure } from "../report/report";
import type { Mutant } from "./mutation-sites";

/** Getting one line or item further counts for more than any number of characters within one. */
const CHARACTERS_PER_LINE = 10_000;

export class MutantScore {
  /** Of the cases that failed: how many now pass. */
  mended = 0;
  /** How many still fail, but get further. */
  nearer = 0;
  /** How many still fail, but not in just the same way. */
  altered = 0;
  /** The cases that fail now, including any that the baseline does not have. */
  readonly failedKeys = new Set<string>();
  private readonly passedKeys = new Set<string>();
  private stillPassing = 0;
  /** How many of the baseline's cases it is judged on. */
  private judgedCount: number;
  private readonly indexByKey: Map<string, number>;

  constructor(
    readonly mutant: Mutant,
    private readonly baseline: Case[],
  ) {
    this.indexByKey = new Map(baseline.map(({ key }, index) => [key, index]));
    this.judgedCount = baseline.length;
  }

  /** Counts a case that ran with the mutant. Gives the same case as it went without. */
  add({ key, failure }: Case): Case | undefined {
    (failure ? this.failedKeys : this.passedKeys).add(key);
    const index = this.indexByKey.get(key);
    if (index === undefined) return undefined;

    const original = this.baseline[index];
    const before = original.failure;
    if (!before && !failure) this.stillPassing++;
    if (before && !failure) this.mended++;
    if (before && failure) {
      if (gistOf(before) !== gistOf(failure)) this.altered++;
      if (before.kind === failure.kind && progressOf(failure) > progressOf(before)) this.nearer++;
    }
    return original;
  }

  /** The run was stopped on purpose at this case, so the later ones do not count as broken. */
  endAt({ key }: Case): void {
    const index = this.indexByKey.get(key);
    if (index !== undefined) this.judgedCount = index + 1;
  }

  /** How many of the judged cases fail without the mutant. */
  get failing(): number {
    return this.baseline.slice(0, this.judgedCount).filter(({ failure }) => failure).length;
  }

  get passing(): number {
    return this.judgedCount - this.failing;
  }

  /** The cases that passed, and that now fail or are never reached. */
  get broken(): number {
    return this.passing - this.stillPassing;
  }

  /** How promising it is, where one mended case is worth 1. */
  get merit(): number {
    return this.mended + this.nearer / 3 + this.altered / 50 - this.broken / 2;
  }

  get fails(): number {
    return this.failedKeys.size;
  }

  /** Whether all the cases of one test now pass, and no case that passed has been lost. */
  mendsTest(test: string): boolean {
    const own = this.baseline.filter((each) => each.test === test);
    const isWhole = this.judgedCount === this.baseline.length;
    return isWhole && this.broken === 0 && own.every(({ key }) => this.passedKeys.has(key));
  }

  get mendsAll(): boolean {
    return this.fails === 0 && this.mended + this.stillPassing === this.baseline.length;
  }
}

/** How far a failing case came. It can be compared only between two failures of one kind. */
function progressOf({ transcript, grids, trail }: Failure): number {
  if (transcript) {
    const [line, column] = transcript.at;
    return line * CHARACTERS_PER_LINE + column;
  }
  const wrongCells = grids?.find(({ label }) => label === "yours")?.marks.length;
  if (wrongCells) return -wrongCells;

  const { keys = [], yours, expected } = trail ?? {};
  const item = typeof keys[0] === "number" ? keys[0] : 0;
  const isText = typeof yours === "string" && typeof expected === "string";
  const character = isText ? (firstWrongOffset(yours, expected) ?? yours.length) : 0;
  return item * CHARACTERS_PER_LINE + character;
}

/** Equal for two failures that are the same. */
function gistOf(failure: Failure): string {
  // An error goes by its name. Its words hold a line number, which instrumenting does not keep.
  const what = failure.cause ?? textOf(failure);
  return `${what} ${failure.transcript?.yours?.text} ${failure.grids?.map(({ marks }) => marks)}`;
}
