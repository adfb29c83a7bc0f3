// Earlier versions of the work.
import { computed } from "@preact/signals";
import { cells } from "../store";
import { isWork, shelf, store, sync, type Entries } from "../work/storage";
import { RUN, surplusOf, versionsIn } from "./bound";

const KEY = "history/";

/** The latest first. */
export const versions = computed(() => versionsIn(shelf.value, KEY));

/** What each key stands for until it is written. */
export const DEFAULTS: Entries = { layout: "[]", added: "{}" };
for (const { key, starter } of cells.flatMap(({ code, scratch }) => [code, scratch]))
  DEFAULTS[key] = starter;

export const titleOf = (key: string): string =>
  key
    .replace(/^code\//, "")
    .replace(/^try\//, "Try it: ")
    .replace(/^added$/, "the files that you added");

export function currentWork(): Entries {
  const entries = Object.entries(shelf.value);
  return Object.fromEntries(entries.filter(([key, text]) => isWork(key) && text !== DEFAULTS[key]));
}

const isSame = (a: Entries, b: Entries): boolean =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** Stores a version, or updates the score of one with the same texts. Returns whether there is one. */
export function keep(reason: string, work: Entries, score?: number): boolean {
  if (Object.keys(work).length === 0) return true;
  sync();
  // A Run may be dropped, so it cannot stand for any other kind.
  const twin = versions.value.find(
    (version) => (reason === RUN || version.reason !== RUN) && isSame(version.work, work),
  );
  const time = twin?.time ?? Math.max(Date.now(), (versions.value[0]?.time ?? 0) + 1);
  const text = JSON.stringify({
    reason: twin?.reason ?? reason,
    score: score ?? twin?.score,
    work,
  });
  const isStored = store(KEY + time, text);
  sync();
  return isStored || twin !== undefined;
}

/** Keeps a Run, and drops what is then too many. A version that was just restored stays. */
export function keepRun(work: Entries, score?: number): void {
  keep(RUN, work, score);
  for (const version of surplusOf(versions.value))
    if (!isSame(version.work, work)) store(KEY + version.time);
  sync();
}
