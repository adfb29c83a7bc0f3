import { copyData, type Setup } from "@gridbook/sandbox";
import { KIT } from "@gridbook/source";
import { type Arbitrary, nat, sample } from "fast-check";
import { explanationOf } from "../explain/failed";
import type { Expected } from "../explain/transcript";
import { throwSmallest } from "../extras/controls";
import type { Stage } from "../suite/stage";
import { Run, type Signature } from "./run";

/** As an argument, stands for a Scanner that reads what the check types. */
export const SCANNER = { scanner: true } as const;

/** What a check is given: the means to call one function of the student's file. */
export class Trial {
  /** How many calls have been made. A check that makes none proves nothing. */
  calls = 0;
  private scanner?: unknown;
  private readonly returnedBefore = new Set<unknown>();

  constructor(
    private readonly spec: Signature,
    private readonly stage: Stage,
  ) {}

  /** Calls the function and expects it to finish. The arguments are copied. */
  call(...args: unknown[]): Run {
    return this.attempt(...args).finishes();
  }

  /** Calls the function and expects nothing yet. */
  attempt(...args: unknown[]): Run {
    const { spec, stage } = this;
    this.calls++;
    const calls = stage.tolerate(() => {
      const given = args.map((arg) =>
        arg === SCANNER
          ? (this.scanner ??= new (stage.import("Scanner", KIT) as new () => unknown)())
          : copyData(arg),
      );
      (stage.import(spec.name) as (...args: unknown[]) => unknown)(...given);
    });
    const call = calls.at(-1)!;
    return new Run(spec, args, call, this.isReused(call.returned));
  }

  /** Sets the lines of input, which the next calls read in turn. */
  type(...lines: string[]): this {
    this.stage.type(lines);
    return this;
  }

  /** Loads the file afresh, as for a new run of the program. */
  restart(setup?: Setup): this {
    this.stage.restart(setup);
    this.scanner = undefined;
    return this;
  }

  /** Runs `main` in a fresh program, types the dialogue's input and expects its output. */
  converse(dialogue: Expected[], setup?: Setup): Run {
    const input = dialogue.filter((line) => line.typed).map((line) => line.text);
    return this.restart(setup)
      .type(...input)
      .attempt([])
      .prints(dialogue);
  }

  /** Whether `body` meets all of its expectations. */
  passes(body: () => unknown): boolean {
    try {
      body();
      return true;
    } catch (error) {
      if (explanationOf(error)) return false;
      throw error;
    }
  }

  /** Whole numbers from 0 to `max` that follow from the seed. */
  integers(count: number, max: number): number[] {
    return sample(nat(max), { seed: this.stage.seed, numRuns: count, unbiased: true });
  }

  /** Runs `body` on seeded random cases, and shrinks the first that fails. */
  forAll<T>(cases: Arbitrary<T>, numRuns: number, body: (value: T) => void): void {
    throwSmallest(this.stage, cases, numRuns, body);
  }

  /** Whether a result, or one of its rows, is an array that an earlier call returned. */
  private isReused(result: unknown): boolean {
    const arrays = Array.isArray(result) ? [result, ...result.filter(Array.isArray)] : [];
    const isReused = arrays.some((array) => this.returnedBefore.has(array));
    for (const array of arrays) this.returnedBefore.add(array);
    return isReused;
  }
}
