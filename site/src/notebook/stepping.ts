// The replay that is open, if any. There is one for the whole page, as its lines may be in any cell.
import type { CheckResult, Replay } from "@gridbook/grader/report";
import { computed, signal } from "@preact/signals";
import { ask } from "./client";
import { complain } from "./notice";
import { isBusy, results, run } from "./results";
import { file, type Cell } from "./store";

export interface Stepping {
  cell: Cell;
  /** What is replayed: a check, or the cell's scratch code. */
  check?: CheckResult;
  scratch?: string;
  /** The file as it was replayed. */
  source: string;
  entersHelpers?: boolean;
  replay: Replay;
  at: number;
}

export const stepping = signal<Stepping | undefined>(undefined);

export const isOutOfDate = computed(() => {
  const { source, scratch, cell } = stepping.value ?? {};
  return (
    source !== file.value.source || (scratch !== undefined && scratch !== cell!.scratch.text.value)
  );
});

/** The line of the file to light. After an edit, its number may mean another line. */
export const litLine = computed(() => {
  if (!stepping.value || isOutOfDate.value) return undefined;
  const { replay, at, cell } = stepping.value;
  return { line: replay.steps[at].at.line, isKey: replay.key?.step === at, cell };
});

// A new grade replaces the failure that the replay was about.
isBusy.subscribe((isRunning) => {
  if (isRunning) stepping.value = undefined;
});

export async function openPlayer(
  about: Omit<Stepping, "replay" | "at">,
  asking: Promise<Replay | undefined>,
): Promise<void> {
  try {
    const replay = await asking;
    if (!replay?.steps.length)
      throw new Error("That ran no line of your code that can be stepped through.");
    stepping.value = { ...about, replay, at: 0 };
  } catch (error) {
    stepping.value = undefined;
    complain(error as Error);
  }
}

/** The check as it fails now, if it still does. What is on the page must be of the same code. */
export async function freshFailure(cell: Cell, checkId: string): Promise<CheckResult | undefined> {
  const result = results[cell.index];
  if (result.value!.snapshot.source !== file.value.source) await run(cell);
  return result.value?.checks?.find(({ id, failure }) => id === checkId && failure);
}

export async function stepThrough(
  cell: Cell,
  checkId: string,
  entersHelpers = false,
): Promise<void> {
  const check = await freshFailure(cell, checkId);
  if (!check) return;
  const { source } = results[cell.index].value!.snapshot;
  const asking = ask({ source }, "replay", checkId, entersHelpers);
  await openPlayer({ cell, check, source, entersHelpers }, asking);
}
