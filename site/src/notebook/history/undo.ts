// The one way in which work is replaced, and the way back.
import { notice } from "../notice";
import { needsDownload, totals } from "../store";
import { sync, type Entries } from "../work/storage";
import { isKeptIn } from "./bound";
import { currentWork, DEFAULTS, keep, titleOf, versions } from "./versions";

interface Step {
  /** Such as "resetting main". */
  action: string;
  before: Entries;
  after: Entries;
  /** What follows both the step and its undoing. */
  afterwards?: () => Promise<void>;
}

/** The replacements made on this page, the latest last. */
const steps: Step[] = [];

/** Texts that need no copy: they are in a file of the student's, or the page made them. */
export const needNoCopy = new Set<string>();

const textsNow = (): Entries => ({ ...DEFAULTS, ...currentWork() });

/** Changes some texts, but only if each that it overwrites has a copy. Gives what they were. */
function overwrite(changes: Entries, reason: string): Entries {
  const [work, now] = [currentWork(), textsNow()];
  const isScratch = (key: string): boolean => key.startsWith("try/");
  if (!needsDownload.value) for (const key in work) if (!isScratch(key)) needNoCopy.add(work[key]);

  const { score, isOutOfDate, isComplete } = totals.value;
  const going = Object.keys(work).filter((key) => key in changes && changes[key] !== work[key]);
  if (going.length > 0 && !keep(reason, work, isComplete && !isOutOfDate ? score : undefined)) {
    const lost = going.filter(
      (key) => !needNoCopy.has(work[key]) && !isKeptIn(versions.value, key, work[key]),
    );
    if (lost.length > 0)
      throw new Error(
        `Nothing was changed, because this browser has no room for a copy of your work. ${lost.some(isScratch) ? "Make room in its storage" : "Download your file"}, then try again.`,
      );
  }
  sync(changes);
  return Object.fromEntries(Object.keys(changes).map((key) => [key, now[key] ?? ""]));
}

/** Throws if the work cannot be kept first. */
export function replace(after: Entries, action: string, afterwards?: Step["afterwards"]): void {
  steps.push({ action, after, afterwards, before: overwrite(after, `Before ${action}`) });
}

/** A step in words, with any typing that its undoing would replace too. */
function describe({ action, after }: Step): string {
  const now = textsNow();
  const edited = Object.keys(after).filter((key) => key !== "layout" && now[key] !== after[key]);
  return edited.length > 0
    ? `${action}, and your later edits of ${edited.map(titleOf).join(", ")}`
    : action;
}

/** Says what the latest replacement did, and offers to take back each in turn. */
export const announce = (text: string): Promise<void> => offerUndo(text, steps.at(-1)!.afterwards);

async function offerUndo(text: string, afterwards?: Step["afterwards"]): Promise<void> {
  const step = steps.at(-1);
  if (afterwards) await afterwards();
  // Another step has been taken meanwhile, and Undo is now about that one.
  if (step !== steps.at(-1)) return;
  // After a Run, that has either a summary or a complaint to add.
  const { summary, text: complaint = "" } = (afterwards && notice.value) || {};
  notice.value = { text: `${text} ${complaint}`, summary, undo: step && undo };
}

async function undo(): Promise<void> {
  const step = steps.at(-1)!;
  const undone = `Undone: ${describe(step)}.`;
  try {
    overwrite(step.before, `Before the Undo of ${step.action}`);
  } catch (error) {
    return offerUndo(`${(error as Error).message} Undo takes back ${describe(step)}.`);
  }
  steps.pop();
  const next = steps.at(-1);
  return offerUndo(
    next ? `${undone} Undo now takes back ${describe(next)}.` : undone,
    step.afterwards,
  );
}
