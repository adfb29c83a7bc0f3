// The state that a lesson's page needs on arrival. Nothing here touches the DOM.
import type { NotebookData } from "./cells";
import type { Grader } from "./lazy-client";
import { VersionHistory } from "./history/versions";
import { WorkStore } from "./store";
import { migrate } from "./work/migrate";
import { type Browser, LessonStorage } from "./work/storage";

export interface StoredNotebook {
  data: NotebookData;
  browser: Browser;
  storage: LessonStorage;
  store: WorkStore;
  history: VersionHistory;
  grader: Grader;
}

/** Opens the lesson with whatever work the browser has stored for it. */
export function openNotebook(data: NotebookData, browser: Browser, grader: Grader): StoredNotebook {
  const storage = new LessonStorage(data, browser);
  const store = new WorkStore(storage);
  const history = new VersionHistory(store);
  migrate(storage, history);
  return { data, browser, storage, store, history, grader };
}
