// The replay that is open, if any. There is one for the whole page, as its lines may be in any cell.
import type { CheckResult, Replay } from "@gridbook/grader/report";
import { computed, signal } from "@preact/signals";
import { ask } from "./client";
import { complain } from "./notice";
import { explain, isBusy, results, run } from "./runner";
import { isCurrent, type Cell } from "./store";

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

/** The line of the file to light. After an edit, its number may mean another line. */
export const litLine = computed(() => {
  const open = stepping.value;
  if (!open || !isCurrent(open.cell, open)) return undefined;
  const { replay, at, cell } = open;
  return { ...replay.steps[at].at, isKey: replay.key?.step === at, cell };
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
    stepping.value = { ...about, replay, at: replay.opening ?? 0 };
  } catch (error) {
    stepping.value = undefined;
    complain(error as Error);
  }
}

/** The check as it fails now, if it still does. What is on the page must be of the same code. */
export async function freshFailure(cell: Cell, id: string): Promise<CheckResult | undefined> {
  const result = results[cell.index];
  if (!isCurrent(cell, result.value!.snapshot)) await run(cell);
  const { tests = [], checks = [] } = result.value ?? {};
  return [...tests, ...checks].find((check) => check.id === id && check.failure);
}

export async function stepThrough(cell: Cell, id: string, entersHelpers = false): Promise<void> {
  if (!(await freshFailure(cell, id))) return;
  const { source } = results[cell.index].value!.snapshot;
  const check = await explain(cell, id);
  if (!check) return;
  const asking = ask({ source }, "replay", id, entersHelpers);
  await openPlayer({ cell, check, source, entersHelpers }, asking);
}
