// Notes which sites of an experiment's code have run, and the types of their values.
import { Seen } from "../protocol";
import { isArray } from "../values/primordials";

let since: number[] = [];

export function probe(site: number, value?: unknown): unknown {
  const type = typeof value;
  // Written out here, since a call of a helper would cost a step for every value.
  let seen: number = Seen.object;
  if (value === undefined || value === null || value !== value) seen = Seen.nothing;
  else if (type === "number") seen = Seen.number | ((value as number) % 1 ? Seen.fraction : 0);
  else if (type === "string" || type === "boolean") seen = Seen[type];
  else if (isArray(value)) seen = Seen.array;
  since[site] |= seen;
  return value;
}

/** JSON for the sites that have run since this was last asked. */
export function takeProbes(): string {
  let text = "";
  for (const site in since) text += `${text && ","}[${site},${since[site]}]`;
  since = [];
  return `[${text}]`;
}
