// Dialogues for toPrint: written out as text, or generated.
import { Arbitrary, Stream, Value, type Random } from "fast-check";
import { ANYTHING, exactly, says, typed, type Expected } from "../explain/transcript";

/**
 * Reads an indented transcript. What ends a line in [ ] is typed, and "…" is any output. A line with
 * a letter in it is a sentence, as for `says`. Any other must match exactly.
 */
export function transcript(text: string): Expected[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  const printed = (line: string): Expected =>
    line.trim() === ANYTHING.text ? ANYTHING : /\p{L}/u.test(line) ? says(line) : exactly(line);
  return lines.flatMap((line) => {
    const [output, input] = line.slice(margin).split(/\[([^[]*)\]\s*$/);
    return [
      ...(output.trim() ? [printed(output.trimEnd())] : []),
      ...(input === undefined ? [] : [typed(input)]),
    ];
  });
}

/**
 * Lists with one value of each kind, in random order, so that no kind is left to luck. Kinds that
 * are given in an array stay together, in their order. A list shrinks by losing any of its values.
 */
export function oneOfEach<T>(...kinds: (Arbitrary<T> | Arbitrary<T>[])[]): Arbitrary<T[]> {
  return new OneOfEach(kinds.map((group) => (Array.isArray(group) ? group : [group])));
}

// A fast-check array that has to be full when it is drawn can never shrink below that length.
class OneOfEach<T> extends Arbitrary<T[]> {
  constructor(private readonly groups: Arbitrary<T>[][]) {
    super();
  }

  generate(random: Random): Value<T[]> {
    const drawn: T[][] = [];
    for (const group of this.groups) {
      const values = group.map((kind) => kind.generate(random, undefined).value);
      drawn.splice(random.nextInt(0, drawn.length), 0, values);
    }
    return new Value(drawn.flat(), undefined);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a type guard must name it
  canShrinkWithoutContext(_value: unknown): _value is T[] {
    return false;
  }

  shrink(list: T[]): Stream<Value<T[]>> {
    return new Stream(this.shorter(list)).map((each) => new Value(each, undefined));
  }

  /** Long stretches go first, since each try is a run of the student's program. */
  private *shorter(list: T[]): Generator<T[]> {
    for (let size = list.length; size > 0; size = size === 3 ? 2 : size >> 1) {
      const stride = size > 2 ? size : 1;
      for (let at = 0; at + size <= list.length; at += stride) yield list.toSpliced(at, size);
    }
  }
}
