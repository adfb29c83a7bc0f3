// Notes which sites of an experiment's code have run, and the types of their values.
import { Seen } from "../protocol";
import { isArray } from "../values/primordials";

let since: number[] = [];

export function probe(site: number, value?: unknown): unknown {
  const type = typeof value;
  since[site] |=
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

/** JSON for the sites that have run since this was last asked. */
export function takeProbes(): string {
  let text = "";
  for (const site in since) text += `${text && ","}[${site},${since[site]}]`;
  since = [];
  return `[${text}]`;
}
