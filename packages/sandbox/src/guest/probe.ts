// Notes which spots of an experiment's code have run, and the types of their values.
import { Seen } from "../protocol";
import { isArray } from "../values/primordials";

let since: number[] = [];

export function probe(spot: number, value?: unknown): unknown {
  const type = typeof value;
  since[spot] |=
    (value ? Seen.truthy : Seen.falsy) |
    (value === undefined || value === null || value !== value
      ? Seen.nothing
      : type === "number"
        ? Seen.number | ((value as number) % 1 ? Seen.fraction : 0)
        : type === "string" || type === "boolean"
          ? Seen[type]
          : isArray(value)
            ? Seen.array
            : Seen.object);
  return value;
}

/** JSON for the spots that have run since this was last asked. */
export function survey(): string {
  let text = "";
  for (const spot in since) text += `${text && ","}[${spot},${since[spot]}]`;
  since = [];
  return `[${text}]`;
}
