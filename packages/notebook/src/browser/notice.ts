// What the toolbar has to say. A page has one toolbar, and any part of the notebook may speak there.
import { signal } from "@preact/signals";

interface Notice {
  text?: string;
  /** What a Run found, which is said only while the file is still the one that was run. */
  summary?: { text: string; source: string };
  undo?: () => Promise<void>;
  stop?: () => void;
}

/** The latest thing said. The next replaces it. */
export const notice = signal<Notice | undefined>(undefined);

/** What it goes on saying beside each notice, until that is dismissed. */
export const asides = signal<string[]>([]);

export function sayAside(text: string): void {
  asides.value = [...new Set([...asides.peek(), text])];
}

export function complain(error: Error): void {
  notice.value = { text: error.message };
}

export function dismissNotices(): void {
  notice.value = undefined;
  asides.value = [];
}

/** Gives a part of the page that is fetched on demand, or an error in plain words. */
export async function fetched<T>(part: Promise<T>): Promise<T> {
  try {
    return await part;
  } catch {
    throw new Error(
      "That part of the page did not load. Your work has not changed. Check your connection, and reload.",
    );
  }
}
