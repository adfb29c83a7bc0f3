import { Field } from "./model";
import type { Timeline } from "./timeline";

/** The live cells, moved to the middle of a world of another size. Those that do not fit are lost. */
export function resized({ field, live }: Timeline, size: number): Field {
  const centred = (places: number[]): number[] => {
    const sorted = places.toSorted((a, b) => a - b);
    const shift = (size - 1 - sorted[0] - sorted.at(-1)!) >> 1;
    return places.map((at) => at + shift);
  };
  const rows = centred(live.map((at) => Math.floor(at / field.stride)));
  const cols = centred(live.map((at) => at % field.stride));
  const next = new Field(size, size);
  rows.forEach((row, at) => {
    if ([row, cols[at]].every((place) => place >= 0 && place < size))
      next.bytes[next.index(row, cols[at])] = 1;
  });
  return next;
}
