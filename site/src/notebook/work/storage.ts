// One lesson's keys in localStorage, and their copy in memory. docs/architecture.md has the format.
import { computed, signal } from "@preact/signals";
import type { NotebookData } from "../cells";
import { roomIn } from "../history/bound";
import { sayAside } from "../notice";

export const data = JSON.parse(
  document.getElementById("notebook")!.dataset.notebook!,
) as NotebookData;

export type Entries = Record<string, string>;

const ROOT = "gridbook/v2";
export const prefixOf = ({ href }: NotebookData): string => `${ROOT}${href}#`;
export const firstPrefixOf = ({ slug }: NotebookData): string => `gridbook/v1/${slug}/`;
const PREFIX = prefixOf(data);

/** A key for each text means that two tabs overwrite only what they both edit. */
export const shelf = signal<Entries>(readUnder(PREFIX));
const unsaved = signal<string[]>([]);

/** Whether a key holds something that the student wrote. */
export const isWork = (key: string): boolean => /^(code\/|try\/|layout$|added$)/.test(key);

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

/** Set once the work has been removed. Nothing that is still in memory may be written back. */
let isRemoved = false;

/** With no text, it removes. Returns whether it could. */
function put(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Writes to storage alone, or with no text removes. If it is full, old versions give way. */
export function store(key: string, text?: string): boolean {
  if (isRemoved || put(PREFIX + key, text)) return true;
  const all = readUnder(ROOT, ROOT);
  const { spare, precious } = roomIn(all, PREFIX);
  const yielding = isWork(key) ? [...spare, ...precious] : spare;
  const room = yielding.reduce((sum, each) => sum + each.length + all[each].length, 0);
  // A huge paste must not cost the history, and then fail all the same.
  if (room < (text?.length ?? 0) - (all[PREFIX + key]?.length ?? -(PREFIX + key).length))
    return false;
  return yielding.some((each) => {
    put(each);
    if (precious.includes(each))
      sayAside(
        "This browser's storage is full, so old versions in History made room for your code.",
      );
    return put(PREFIX + key, text);
  });
}

/** Makes these changes, takes in other tabs', and tries again to save whatever is not saved. */
export function sync(changes: Entries = {}): void {
  const [stored, held] = [readUnder(PREFIX), { ...shelf.peek(), ...changes }];
  if (stored.removed && stored.removed !== held.removed) startAfresh();
  const pending = [...unsaved.peek(), ...Object.keys(changes)];
  const lost = Object.keys(held).filter((key) => !(key in stored || pending.includes(key)));
  // No tab removes any key but a version's. So the storage was cleared, and this copy is the last.
  if (lost.some((key) => !key.startsWith("history/"))) pending.push(...lost);
  // A text that shrinks makes room for the others.
  const growthOf = (key: string): number => held[key].length - (stored[key]?.length ?? 0);
  const inOrder = [...new Set(pending)].sort((a, b) => growthOf(a) - growthOf(b));
  unsaved.value = inOrder.filter((key) => !store(key, held[key]));
  const waiting = unsaved.peek().map((key) => [key, held[key]]);
  shelf.value = { ...readUnder(PREFIX), ...Object.fromEntries(waiting) };
}

/** Removes all that is stored for some lessons. The `removed` key tells their open tabs not to put it back. */
export function removeWork(lessons: NotebookData[]): void {
  for (const lesson of lessons) {
    const [mark, time] = [`${prefixOf(lesson)}removed`, `${Date.now()}`];
    const isMarked = put(mark, time);
    for (const prefix of [prefixOf(lesson), firstPrefixOf(lesson)])
      for (const key in readUnder(prefix, prefix)) if (key !== mark) put(key);
    if (!isMarked) put(mark, time);
  }
  if (lessons.some(({ href }) => href === data.href)) startAfresh();
  // What could not be saved may have room now.
  else sync();
}

/** Reloads, since the editors and Undo remember texts too. */
function startAfresh(): void {
  if (!isRemoved) setTimeout(() => location.reload());
  isRemoved = true;
  unsaved.value = [];
}

// A page that comes back from the browser's history has missed the storage events.
for (const name of ["storage", "pageshow", "pagehide"]) addEventListener(name, () => sync());

/** FNV-1a: enough to tell whether a text is the one that was graded or downloaded. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
