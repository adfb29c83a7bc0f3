// Earlier versions of the work, which History shows.
import { computed } from "@preact/signals";
import type { WorkStore } from "../store";
import { isWork } from "../work/keys";
import type { Entries, LessonStorage } from "../work/storage";
import { RUN, surplusOf, type Version, versionsIn } from "./bound";

const PREFIX = "history/";

export class VersionHistory {
  /** What each key stands for until it is written. */
  readonly defaults: Entries = { layout: "[]", added: "{}" };
  private readonly storage: LessonStorage;

  /** The latest first. */
  readonly versions = computed(() => versionsIn(this.storage.entries.value, PREFIX));

  constructor({ storage, cells }: WorkStore) {
    this.storage = storage;
    for (const { code, scratch } of cells) {
      this.defaults[code.key] = code.starter;
      this.defaults[scratch.key] = scratch.starter;
    }
  }

  /** The texts that differ from their defaults. */
  currentWork(): Entries {
    const entries = Object.entries(this.storage.entries.value);
    const written = entries.filter(([key, text]) => isWork(key) && text !== this.defaults[key]);
    return Object.fromEntries(written);
  }

  /** Every text, written or not. */
  currentTexts(): Entries {
    return { ...this.defaults, ...this.currentWork() };
  }

  textIn({ work }: Version, key: string): string {
    return work[key] ?? this.defaults[key] ?? "";
  }

  /** Stores a version, or updates the score of one with the same texts. Returns whether there is one. */
  keep(reason: string, work: Entries, score?: number): boolean {
    if (Object.keys(work).length === 0) return true;
    this.storage.sync();
    const versions = this.versions.value;

    // A Run may be dropped, so it cannot stand in for any other kind.
    const canStandIn = (version: Version): boolean => reason === RUN || version.reason !== RUN;
    const twin = versions.find((version) => canStandIn(version) && isSame(version.work, work));
    const afterLatest = (versions.at(0)?.time ?? 0) + 1;
    const time = twin?.time ?? Math.max(Date.now(), afterLatest);
    const version = { reason: twin?.reason ?? reason, score: score ?? twin?.score, work };

    const isStored = this.storage.write(PREFIX + time, JSON.stringify(version));
    this.storage.sync();
    return isStored || twin !== undefined;
  }

  /** Keeps a Run, and drops what is then too many. A version that was just restored stays. */
  keepRun(work: Entries, score?: number): void {
    this.keep(RUN, work, score);
    for (const version of surplusOf(this.versions.value))
      if (!isSame(version.work, work)) this.storage.write(PREFIX + version.time);
    this.storage.sync();
  }
}

/** What the page calls the text under a key. */
export function titleOf(key: string): string {
  if (key === "added") return "the files that you added";
  return key.replace(/^code\//, "").replace(/^try\//, "Try it: ");
}

export function timeOf({ time }: Version): string {
  return new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

function isSame(a: Entries, b: Entries): boolean {
  return [...Object.keys(a), ...Object.keys(b)].every((key) => a[key] === b[key]);
}
