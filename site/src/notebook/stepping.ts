// The replay that is open, if any. There is one for the whole page, as its lines may be in any cell.
import type { CheckResult, Replay } from "@gridbook/grader/report";
import { computed, signal } from "@preact/signals";
import { ask } from "./client";
import { isBusy, notice, results, run } from "./results";
import { texts, type Cell } from "./store";

export interface Stepping {
  cell: Cell;
  check: CheckResult;
  /** Every cell's text, as it was replayed. */
  snapshot: string[];
  entersHelpers: boolean;
  replay: Replay;
  at: number;
}

export const stepping = signal<Stepping | undefined>(undefined);

const isCurrent = (snapshot: string[]): boolean =>
  snapshot.every((text, index) => text === texts.value[index]);

export const isOutOfDate = computed(() => stepping.value && !isCurrent(stepping.value.snapshot));

/** The line of the file to light. After an edit, its number may mean another line. */
export const litLine = computed(() => {
  if (!stepping.value || isOutOfDate.value) return undefined;
  const { replay, at } = stepping.value;
  return { line: replay.steps[at].line, isKey: replay.key?.step === at };
});

// A new grade replaces the failure that the replay was about.
isBusy.subscribe((isRunning) => {
  if (isRunning) stepping.value = undefined;
});

export async function stepThrough(
  cell: Cell,
  checkId: string,
  entersHelpers = false,
): Promise<void> {
  const result = results[cell.index];
  // The failure on the page and the replay must be of the same code.
  if (!isCurrent(result.value!.snapshot)) await run(cell);
  const check = result.value?.checks?.find(({ id }) => id === checkId);
  if (!check?.failure) return;
  const { snapshot } = result.value!;
  const refuse = (text: string): void => {
    stepping.value = undefined;
    notice.value = { text };
  };
  try {
    const replay = await ask({ texts: snapshot }, "replay", checkId, entersHelpers);
    if (replay?.steps.length)
      stepping.value = { cell, check, snapshot, entersHelpers, replay, at: 0 };
    else refuse("This check ran no line of your code that can be stepped through.");
  } catch (error) {
    refuse((error as Error).message);
  }
}
