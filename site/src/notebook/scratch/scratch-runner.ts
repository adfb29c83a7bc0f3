// Runs the scratch cells, and holds what came of each.
import type { Tried } from "@gridbook/grader/report";
import { signal } from "@preact/signals";
import { ask, randomSeed } from "../client";
import { announce, needNoCopy, replace } from "../history/undo";
import { complain } from "../notice";
import { freshFailure, openPlayer, stepping } from "../stepping";
import { cells, file, isCurrent, type Cell } from "../store";

export interface Trial extends Tried {
  source: string;
  scratch: string;
  seed: number;
}

export const panels = cells.map(() => ({
  isOpen: signal(false),
  isRunning: signal(false),
  trial: signal<Trial | undefined>(undefined),
  /** Goes up when the panel should take the focus. */
  summons: signal(0),
}));

export async function tryOut(cell: Cell): Promise<void> {
  const { isRunning, trial } = panels[cell.index];
  const work = { source: file.value.source, scratch: cell.scratch.text.value, seed: randomSeed() };
  if (stepping.value?.scratch !== undefined) stepping.value = undefined;
  isRunning.value = true;
  const tried = await ask(work, "try", work.scratch, cell.about.file).catch(complain);
  if (tried) trial.value = { ...work, ...tried };
  isRunning.value = false;
}

/** Replays the run that is on the page, with the same random numbers. */
export async function stepThroughTrial(cell: Cell): Promise<void> {
  const { trial } = panels[cell.index];
  if (!isCurrent(cell, trial.value)) await tryOut(cell);
  if (!isCurrent(cell, trial.value)) return;
  const { source, scratch, seed } = trial.value!;
  await openPlayer(
    { cell, source, scratch },
    ask({ source, seed }, "trace", scratch, cell.about.file),
  );
}

/** Puts a failed check's call into the scratch cell, and runs it. */
export async function tryCall(cell: Cell, checkId: string): Promise<void> {
  if (!(await freshFailure(cell, checkId))) return;
  const script = await ask(file.value, "script", checkId);
  if (!script)
    throw new Error("This check's call cannot be written as code. Step through it instead.");
  const [panel, { scratch }] = [panels[cell.index], cell];
  needNoCopy.add(script);
  if ([scratch.starter, ""].includes(scratch.text.value) || needNoCopy.has(scratch.text.value)) {
    scratch.write(script);
  } else {
    replace({ [scratch.key]: script }, `trying a call of ${cell.about.name}`);
    await announce("The check's call has replaced what you had in Try it.");
  }
  panel.isOpen.value = true;
  await tryOut(cell);
  panel.summons.value++;
}
