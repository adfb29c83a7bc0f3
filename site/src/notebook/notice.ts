import { signal } from "@preact/signals";

/** What the toolbar has to say, with a way to take it back if there is one. */
export const notice = signal<{ text: string; undo?: () => Promise<void> } | undefined>(undefined);

export const complain = (error: Error): void => void (notice.value = { text: error.message });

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
