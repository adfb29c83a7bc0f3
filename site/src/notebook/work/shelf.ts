// One lesson's keys in localStorage, and their copy in memory. docs/architecture.md has the format.
import { computed, signal } from "@preact/signals";
import type { NotebookData } from "../cells";

export const data = JSON.parse(
  document.getElementById("notebook")!.dataset.notebook!,
) as NotebookData;

export type Entries = Record<string, string>;

const PREFIX = `gridbook/v2${data.href}#`;

/** A key for each text means that two tabs overwrite only what they both edit. */
export const shelf = signal<Entries>({});
const unsaved = signal<string[]>([]);

/** Whether a key holds something that the student wrote. */
export const isWork = (key: string): boolean => /^(code\/|try\/|layout$)/.test(key);

export const isUnsaved = computed(() => unsaved.value.some(isWork));

/** The keys that begin with `prefix`, with `renamed` in its place. */
export function readUnder(prefix: string, renamed = ""): Entries {
  try {
    return Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort()
        .map((key) => [renamed + key.slice(prefix.length), localStorage.getItem(key)!]),
    );
  } catch {
    // Storage is switched off. The first edit will say so.
    return {};
  }
}

/** Writes to storage alone, or with no text removes. Returns whether it could. */
export function store(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Makes these changes, takes in other tabs', and tries again to save whatever is not saved. */
export function sync(changes: Entries = {}): void {
  const [stored, held] = [readUnder(PREFIX), { ...shelf.peek(), ...changes }];
  const pending = [...unsaved.peek(), ...Object.keys(changes)];
  const lost = Object.keys(held).filter((key) => !(key in stored || pending.includes(key)));
  // No tab removes any key but a version's. So the storage was cleared, and this copy is the last.
  if (lost.some((key) => !key.startsWith("history/"))) pending.push(...lost);
  unsaved.value = [...new Set(pending)].filter((key) => !store(key, (stored[key] = held[key])));
  shelf.value = stored;
}

sync();
// A page that comes back from the browser's history has missed the storage events.
for (const name of ["storage", "pageshow", "pagehide"]) addEventListener(name, () => sync());

/** FNV-1a: enough to tell whether a text is the one that was graded or downloaded. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
