// Seeded cases, and the search for the smallest that fails.
import { isRunaway } from "@gridbook/sandbox";
import { Arbitrary, check, property, Stream, Value, type Random } from "fast-check";
import { explanationOf } from "../explain/failed";
import { Stage } from "../suite/stage";

/** Cases with shrinking steps of their own. */
export class Shrinking<T> extends Arbitrary<T> {
  constructor(
    private readonly draw: (random: Random) => T,
    private readonly smaller: (value: T) => Generator<T>,
  ) {
    super();
  }

  generate = (random: Random): Value<T> => new Value(this.draw(random), undefined);
  canShrinkWithoutContext = (() => false) as never;
  shrink = (value: T): Stream<Value<T>> =>
    new Stream(this.smaller(value)).map((each) => new Value(each, undefined));
}

/** Throws what `body` throws on the smallest case found. Each runaway uses up a whole budget, so shrinking stops at the first. */
export function throwSmallest<T>(
  stage: Stage,
  cases: Arbitrary<T>,
  numRuns: number,
  body: (value: T) => void,
): void {
  let [smallest, isOver]: [unknown, boolean] = [undefined, false];
  const holds = (value: T): boolean => {
    try {
      if (!isOver) body(value);
      return true;
    } catch (error) {
      smallest = error;
      isOver = stage.isOver || isRunaway(explanationOf(error)?.failure.kind ?? "loop");
      return false;
    }
  };
  if (check(property(cases, holds), { seed: stage.seed, numRuns }).failed) throw smallest;
}
