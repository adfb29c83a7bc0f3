// All the state of one lesson's page, put together. Nothing here touches the DOM.
import type { NotebookData } from "./cells";
import type { GraderClient } from "./client";
import { UndoStack } from "./history/undo";
import { VersionHistory } from "./history/versions";
import { Runner } from "./runner";
import { WorkStore } from "./store";
import { migrate } from "./work/migrate";
import { type Browser, LessonStorage } from "./work/storage";

export interface Notebook {
  data: NotebookData;
  storage: LessonStorage;
  store: WorkStore;
  history: VersionHistory;
  undo: UndoStack;
  grader: GraderClient;
  runner: Runner;
}

/** Opens the lesson with whatever work the browser has stored for it. */
export function openNotebook(data: NotebookData, browser: Browser, grader: GraderClient): Notebook {
  const storage = new LessonStorage(data, browser);
  const store = new WorkStore(storage);
  const history = new VersionHistory(store);
  const undo = new UndoStack(store, history);
  const runner = new Runner(store, history, grader, browser);
  migrate(storage, history);
  return { data, storage, store, history, undo, grader, runner };
}
