import { check, nat, property, sample, type Arbitrary } from "fast-check";
import type { FunctionSpec } from "../assignment";
import { isRunaway, type Instance, type Setup } from "@gridbook/sandbox";
import { Failed, Run } from "./run";
import type { Expected } from "./transcript";

/** What a check is given: the means to call one function of the student's file. */
export class Trial {
  /** How many calls have been made. A check that makes none proves nothing. */
  calls = 0;
  /** The lines set by `type`, and how many of them earlier calls have read. */
  private typed: string[] = [];
  private read = 0;
  private hasSetup = false;

  constructor(
    private readonly spec: FunctionSpec,
    private readonly instance: Instance,
    private readonly source: string,
    private readonly seed: number,
  ) {}

  /** Calls the function and expects it to finish. The arguments are copied. */
  call(...args: unknown[]): Run {
    return this.attempt(...args).finishes();
  }

  /** Calls the function and expects nothing yet. */
  attempt(...args: unknown[]): Run {
    const { spec, typed, hasSetup } = this;
    const outcome = this.instance.call(spec.name, args, typed.slice(this.read));
    const isFollowUp = this.read > 0;
    this.calls++;
    this.read += outcome.events.filter(([kind]) => kind === "typed").length;
    return new Run(spec, this.source, args, { typed, isFollowUp, hasSetup }, outcome);
  }

  /** Sets the lines of input, which the next calls read in turn. */
  type(...lines: string[]): this {
    this.typed = lines;
    this.read = 0;
    return this;
  }

  /** Loads the file afresh, as for a new run of the program. */
  restart(setup?: Setup): this {
    this.instance.restart(setup);
    this.hasSetup = setup !== undefined;
    return this.type();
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
      if (error instanceof Failed) return false;
      throw error;
    }
  }

  /** Whole numbers from 0 to `max` that follow from the seed. */
  integers(count: number, max: number): number[] {
    return sample(nat(max), { seed: this.seed, numRuns: count, unbiased: true });
  }

  /** Runs `body` on seeded random cases, and shrinks the first that fails. */
  forAll<T>(cases: Arbitrary<T>, numRuns: number, body: (value: T) => void): void {
    let smallest: unknown;
    let isOver = false;
    const holds = (value: T): boolean => {
      if (isOver) return true;
      try {
        body(value);
        return true;
      } catch (error) {
        // Each runaway uses up a whole budget, so shrinking stops at the first.
        isOver = !(error instanceof Failed) || isRunaway(error.failure.kind);
        smallest = error;
        return false;
      }
    };
    if (check(property(cases, holds), { seed: this.seed, numRuns }).failed) throw smallest;
  }
}
