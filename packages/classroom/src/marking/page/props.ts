import type { MarkingStore, ShownStudent } from "./store";

/** What every part of the page that is about the student on the screen needs. */
export interface StudentProps {
  store: MarkingStore;
  shown: ShownStudent;
}
