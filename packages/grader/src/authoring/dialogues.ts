// Dialogues for toPrint: written out as text, or generated.
import type { Arbitrary } from "fast-check";
import { ANYTHING, exactly, says, typed, type Expected } from "../compare/transcripts";
import { Shrinking } from "./shrinking";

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
  // A fast-check array that has to be full when it is drawn can never shrink below that length.
  return new Shrinking((random) => {
    const drawn: T[][] = [];
    for (const group of kinds) {
      const values = [group].flat().map((kind) => kind.generate(random, undefined).value);
      drawn.splice(random.nextInt(0, drawn.length), 0, values);
    }
    return drawn.flat();
  }, shorter);
}

/** Long segments go first, since each try is a run of the student's program. */
function* shorter<T>(list: T[]): Generator<T[]> {
  for (let size = list.length; size > 0; size = size === 3 ? 2 : size >> 1) {
    const stride = size > 2 ? size : 1;
    for (let at = 0; at + size <= list.length; at += stride) yield list.toSpliced(at, size);
  }
}
