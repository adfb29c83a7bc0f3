import { Arbitrary, type Random, Stream, Value } from "fast-check";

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
