// The one way in which a button replaces the student's work, and the way back.
import { notice } from "../notice";
import type { WorkStore } from "../store";
import type { Entries } from "../work/storage";
import { isKeptIn } from "./bound";
import { titleOf, type VersionHistory } from "./versions";

interface Step {
  /** Such as "resetting main". */
  action: string;
  before: Entries;
  after: Entries;
  /** What follows both the step and its undoing. */
  afterwards?: () => Promise<void>;
}

const isScratch = (key: string): boolean => key.startsWith("try/");

export class UndoStack {
  /** Texts that need no copy: they are in a file of the student's, or the page made them. */
  readonly needNoCopy = new Set<string>();
  /** The replacements made on this page, the latest last. */
  private readonly steps: Step[] = [];

  constructor(
    private readonly store: WorkStore,
    private readonly history: VersionHistory,
  ) {}

  /** Throws if the work cannot be kept first. */
  replace(after: Entries, action: string, afterwards?: Step["afterwards"]): void {
    const before = this.overwrite(after, `Before ${action}`);
    this.steps.push({ action, before, after, afterwards });
  }

  /** Says what the latest replacement did, and offers to take back each in turn. */
  announce(text: string): Promise<void> {
    return this.offerUndo(text, this.steps.at(-1)?.afterwards);
  }

  private async offerUndo(text: string, afterwards?: Step["afterwards"]): Promise<void> {
    const step = this.steps.at(-1);
    if (afterwards) await afterwards();
    // Another step has been taken meanwhile, and Undo is now about that one.
    if (step !== this.steps.at(-1)) return;

    // After a Run, the toolbar has either its summary or an error, and must go on showing that.
    const fromRun = afterwards ? notice.value : undefined;
    notice.value = {
      text: `${text} ${fromRun?.text ?? ""}`,
      summary: fromRun?.summary,
      undo: step && (() => this.undoLatest()),
    };
  }

  private async undoLatest(): Promise<void> {
    const step = this.steps.at(-1);
    if (!step) return;
    const undone = `Undone: ${this.describe(step)}.`;
    try {
      this.overwrite(step.before, `Before the Undo of ${step.action}`);
    } catch (error) {
      return this.offerUndo(`${(error as Error).message} Undo takes back ${this.describe(step)}.`);
    }
    this.steps.pop();
    const next = this.steps.at(-1);
    const text = next ? `${undone} Undo now takes back ${this.describe(next)}.` : undone;
    return this.offerUndo(text, step.afterwards);
  }

  /** A step in words, with any typing that its undoing would replace too. */
  private describe({ action, after }: Step): string {
    const now = this.history.currentTexts();
    const edited = Object.keys(after).filter((key) => key !== "layout" && now[key] !== after[key]);
    if (edited.length === 0) return action;
    return `${action}, and your later edits of ${edited.map(titleOf).join(", ")}`;
  }

  /** Changes some texts, but only if each that it overwrites has a copy. Gives what they were. */
  private overwrite(changes: Entries, reason: string): Entries {
    const texts = this.history.currentTexts();
    const lost = this.keepCopy(changes, reason);
    if (lost.length > 0) {
      // A download does not have the scratch cells.
      const remedy = lost.some(isScratch) ? "Make room in its storage" : "Download your file";
      throw new Error(
        `Nothing was changed, because this browser has no room for a copy of your work. ${remedy}, then try again.`,
      );
    }
    this.store.storage.sync(changes);
    return Object.fromEntries(Object.keys(changes).map((key) => [key, texts[key] ?? ""]));
  }

  /** Tries to store a version. Gives the keys of the texts that `changes` would then lose. */
  private keepCopy(changes: Entries, reason: string): string[] {
    const work = this.history.currentWork();
    const keys = Object.keys(work);
    if (!this.store.needsDownload.value)
      for (const key of keys) if (!isScratch(key)) this.needNoCopy.add(work[key]);

    const replaced = keys.filter((key) => key in changes && changes[key] !== work[key]);
    if (replaced.length === 0) return [];
    const { score, isOutOfDate, isComplete } = this.store.totals.value;
    const knownScore = isComplete && !isOutOfDate ? score : undefined;
    if (this.history.keep(reason, work, knownScore)) return [];

    const versions = this.history.versions.value;
    return replaced.filter(
      (key) => !this.needNoCopy.has(work[key]) && !isKeptIn(versions, key, work[key]),
    );
  }
}
