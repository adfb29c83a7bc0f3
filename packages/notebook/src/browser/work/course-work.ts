// What this browser has stored of any lesson of the course, and not only of the one on the page.
import { join, type NotebookData } from "../cells";
import { fetched } from "../notice";
import { firstPrefixOf, isWork, prefixOf } from "./keys";
import type { Entries, LessonStorage } from "./storage";

/** Every released lesson, and last a notebook with no cells, for the edits to readings. */
export function fetchNotebooks(home: string): Promise<NotebookData[]> {
  const request = fetch(`${home}all.notebooks.json`, { cache: "no-cache" });
  return fetched(request.then((response) => response.json()));
}

export const isLesson = ({ cells }: NotebookData): boolean => cells.length > 0;

/** This lesson's work may be in memory alone, and another's may still be in format 1. */
export function entriesOf(lesson: NotebookData, storage: LessonStorage): Entries {
  if (lesson === storage.data) return storage.entries.value;
  return { ...storage.readUnder(firstPrefixOf(lesson)), ...storage.readUnder(prefixOf(lesson)) };
}

export function hasWork(entries: Entries): boolean {
  return Object.keys(entries).some((key) => isWork(key) || key.startsWith("history/"));
}

export function sourceOf(lesson: NotebookData, storage: LessonStorage): string {
  const entries = entriesOf(lesson, storage);
  const texts = lesson.cells.map(({ name, starter }) => entries[`code/${name}`] ?? starter);
  const layout = JSON.parse(entries.layout ?? "[]");
  const added = JSON.parse(entries.added ?? "{}");
  return join(lesson.cells, texts, layout, added).source;
}
