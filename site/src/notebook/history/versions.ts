// Earlier versions of the work, and the one way in which work is replaced.
import { computed } from "@preact/signals";
import { notice } from "../notice";
import { cells, needsDownload, totals } from "../store";
import { isWork, shelf, store, sync, type Entries } from "../work/shelf";
import { RUN, surplusOf, type Version } from "./bound";

const KEY = "history/";

/** The latest first. */
export const versions = computed(() =>
  Object.entries(shelf.value)
    .filter(([key]) => key.startsWith(KEY))
    .map(([key, text]): Version => ({ ...JSON.parse(text), time: Number(key.slice(KEY.length)) }))
    .sort((a, b) => b.time - a.time),
);

/** What each key stands for until it is written. */
export const DEFAULTS: Entries = { layout: "[]" };
for (const { key, starter } of cells.flatMap(({ code, scratch }) => [code, scratch]))
  DEFAULTS[key] = starter;

export function currentWork(): Entries {
  const entries = Object.entries(shelf.value);
  return Object.fromEntries(entries.filter(([key, text]) => isWork(key) && text !== DEFAULTS[key]));
}

const isSame = (a: Entries, b: Entries): boolean =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

let hasAskedToPersist = false;

/** Stores a version, in place of any with the same texts. Returns whether there is a stored copy. */
export function keep(reason: string, work = currentWork(), score?: number): boolean {
  if (Object.keys(work).length === 0) return true;
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;

  sync();
  const twin = versions.value.find((version) => isSame(version.work, work));
  const time = Math.max(Date.now(), (versions.value[0]?.time ?? 0) + 1);
  const text = JSON.stringify({
    // To run what a Reset once replaced must not make it a Run, which is dropped sooner.
    reason: reason === RUN ? (twin?.reason ?? RUN) : reason,
    score: score ?? twin?.score,
    work,
  });
  // With no room for both, the twin is rewritten where it is.
  if (!store(KEY + time, text)) return twin !== undefined && store(KEY + twin.time, text);
  if (twin) store(KEY + twin.time);
  sync();
  for (const version of surplusOf(versions.value)) store(KEY + version.time);
  sync();
  return true;
}

/** What the replacements on this page have overwritten, the latest last. */
const undoable: Entries[] = [];

/** Changes some texts, but only once the work as it is has a copy. Gives what they were. */
function overwrite(changes: Entries, reason: string): Entries {
  const { score, isOutOfDate, isComplete } = totals.value;
  const before = { ...DEFAULTS, ...currentWork() };
  const isKept = keep(reason, currentWork(), isComplete && !isOutOfDate ? score : undefined);
  const losesScratch = Object.keys(changes).some(
    (key) => key.startsWith("try/") && before[key] !== DEFAULTS[key],
  );
  if (!isKept && (needsDownload.value || losesScratch))
    throw new Error(
      `Nothing was changed, because this browser has no room for a copy of your work. ${losesScratch ? "Make room in its storage, then try again." : "Download your file, then try again."}`,
    );
  sync(changes);
  return Object.fromEntries(Object.keys(changes).map((key) => [key, before[key]]));
}

/** Throws if the work cannot be kept first. `reason` is what the history will call that copy. */
export function replace(changes: Entries, reason: string): void {
  undoable.push(overwrite(changes, reason));
}

/** Says what was done, and offers to take back each replacement in turn. */
export function offerUndo(text: string, afterwards?: () => Promise<void>): void {
  async function undo(): Promise<void> {
    overwrite(undoable.at(-1)!, "Before Undo");
    undoable.pop();
    await afterwards?.();
    offerUndo("Undone. What it replaced is in History.", afterwards);
  }
  // After a Run, that has either a summary or a complaint to add.
  const { summary, text: complaint } = (afterwards && notice.value) || {};
  notice.value = {
    text: `${text} ${complaint ?? ""}`,
    summary,
    undo: undoable.length > 0 ? undo : undefined,
  };
}
