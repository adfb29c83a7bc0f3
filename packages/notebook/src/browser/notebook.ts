// All the state of one lesson's page. Run and Undo are added here, and not on arrival, to keep the
// page's first scripts small.
import { UndoStack } from "./history/undo";
import { Runner } from "./runner";
import type { StoredNotebook } from "./stored-notebook";

export interface Notebook extends StoredNotebook {
  undo: UndoStack;
  runner: Runner;
}

const notebooks = new WeakMap<StoredNotebook, Notebook>();

/** The toolbar and the cells each ask for this, and must share one runner and one Undo. */
export function notebookOf(stored: StoredNotebook): Notebook {
  const known = notebooks.get(stored);
  if (known) return known;
  const { store, history, grader, browser } = stored;
  const undo = new UndoStack(store, history);
  const runner = new Runner(store, history, grader, browser);
  const notebook = { ...stored, undo, runner };
  notebooks.set(stored, notebook);
  return notebook;
}
