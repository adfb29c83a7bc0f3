// One lesson's keys in localStorage, and their copy in memory.
import { computed, type Signal, signal } from "@preact/signals";
import type { NotebookData } from "../cells";
import { roomIn } from "../history/bound";
import { sayAside } from "../notice";
import { firstPrefixOf, isWork, prefixOf, ROOT } from "./keys";

/** Texts by their keys, without the lesson's prefix. */
export type Entries = Record<string, string>;

/** What the notebook needs of `window`. Even to read `localStorage` throws if it is switched off. */
export type Browser = Pick<Window, "localStorage" | "location" | "navigator">;

export class LessonStorage {
  /** Each text has a key of its own, so that two tabs overwrite only what they both edit. */
  readonly entries: Signal<Entries>;
  private readonly prefix: string;
  /** The keys whose texts are in memory alone. */
  private readonly unsavedKeys = signal<string[]>([]);
  /** Set once the work has been removed. Nothing that is still in memory may be written back. */
  private isRemoved = false;

  readonly isUnsaved = computed(() => this.unsavedKeys.value.some(isWork));

  constructor(
    readonly data: NotebookData,
    private readonly browser: Browser,
  ) {
    this.prefix = prefixOf(data);
    this.entries = signal(this.readUnder(this.prefix));
  }

  /** The entries whose keys begin with `prefix`, with `newPrefix` in its place. */
  readUnder(prefix: string, newPrefix = ""): Entries {
    try {
      const { localStorage } = this.browser;
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      const entries: Entries = {};
      for (const key of keys.sort())
        entries[newPrefix + key.slice(prefix.length)] = localStorage.getItem(key) ?? "";
      return entries;
    } catch {
      // Storage is switched off. The first edit will say so.
      return {};
    }
  }

  /**
   * Writes to storage and not to `entries`, or with no text removes the key. If the storage is
   * full, old versions give way. Returns whether it could.
   */
  write(key: string, text?: string): boolean {
    if (this.isRemoved || this.put(this.prefix + key, text)) return true;
    return this.writeInPlaceOfVersions(key, text);
  }

  /** Makes these changes, takes in other tabs', and tries again to save whatever is not saved. */
  sync(changes: Entries = {}): void {
    const stored = this.readUnder(this.prefix);
    const held = { ...this.entries.peek(), ...changes };
    if (stored.removed && stored.removed !== held.removed) this.startAfresh();

    const pending = [...this.unsavedKeys.peek(), ...Object.keys(changes)];
    const lost = Object.keys(held).filter((key) => !(key in stored || pending.includes(key)));
    // No tab removes any key but a version's. So the storage was cleared, and this copy is the last.
    if (lost.some((key) => !key.startsWith("history/"))) pending.push(...lost);

    // A text that shrinks goes first, since it makes room for the others.
    const growthOf = (key: string): number => held[key].length - (stored[key]?.length ?? 0);
    const inOrder = [...new Set(pending)].sort((a, b) => growthOf(a) - growthOf(b));
    const unsavedKeys = inOrder.filter((key) => !this.write(key, held[key]));
    this.unsavedKeys.value = unsavedKeys;

    const entries = this.readUnder(this.prefix);
    for (const key of unsavedKeys) entries[key] = held[key];
    this.entries.value = entries;
  }

  /** Removes all that is stored for some lessons, which may include this one. */
  removeWork(lessons: NotebookData[]): void {
    for (const lesson of lessons) this.removeLesson(lesson);
    if (lessons.some(({ href }) => href === this.data.href)) this.startAfresh();
    // What could not be saved may have room now.
    else this.sync();
  }

  /** The `removed` key tells the lesson's open tabs not to put their work back. */
  private removeLesson(lesson: NotebookData): void {
    const removedKey = `${prefixOf(lesson)}removed`;
    const time = `${Date.now()}`;
    const isMarked = this.put(removedKey, time);
    for (const prefix of [prefixOf(lesson), firstPrefixOf(lesson)]) {
      const keys = Object.keys(this.readUnder(prefix, prefix));
      for (const key of keys) if (key !== removedKey) this.put(key);
    }
    // A full storage has room for it only now.
    if (!isMarked) this.put(removedKey, time);
  }

  private writeInPlaceOfVersions(key: string, text = ""): boolean {
    const fullKey = this.prefix + key;
    const all = this.readUnder(ROOT, ROOT);
    const { spare, precious } = roomIn(all, this.prefix);
    const expendable = isWork(key) ? [...spare, ...precious] : spare;

    // A huge paste must not cost the history, and then fail all the same.
    const room = expendable.reduce((sum, each) => sum + each.length + all[each].length, 0);
    const needed =
      fullKey in all ? text.length - all[fullKey].length : text.length + fullKey.length;
    if (room < needed) return false;

    for (const version of expendable) {
      this.put(version);
      if (precious.includes(version))
        sayAside(
          "This browser's storage is full, so old versions in History made room for your code.",
        );
      if (this.put(fullKey, text)) return true;
    }
    return false;
  }

  /** With no text, it removes the key. Returns whether it could. */
  private put(fullKey: string, text?: string): boolean {
    try {
      if (text === undefined) this.browser.localStorage.removeItem(fullKey);
      else this.browser.localStorage.setItem(fullKey, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Reloads the page, since the editors and Undo remember texts too. */
  private startAfresh(): void {
    if (!this.isRemoved) setTimeout(() => this.browser.location.reload());
    this.isRemoved = true;
    this.unsavedKeys.value = [];
  }
}
