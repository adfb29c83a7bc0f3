// Which versions are dropped: when a lesson has many, and when the storage is full.

export interface Version {
  time: number;
  /** "Run", or what was about to replace it. */
  reason: string;
  score?: number;
  /** The student's texts, by their keys in storage. */
  work: Record<string, string>;
}

export const RUN = "Run";

/** Runs are counted apart, so that an evening of them cannot push out the other versions. */
export const BOUND = { runs: 20, others: 10, characters: 300_000 };

/** The versions among these entries of storage, the latest first. */
export function versionsIn(entries: Record<string, string>, prefix: string): Version[] {
  return Object.keys(entries)
    .filter((key) => key.startsWith(prefix))
    .map((key): Version => ({ ...parsed(entries[key]), time: Number(key.slice(prefix.length)) }))
    .sort((a, b) => b.time - a.time);
}

/** One damaged version must not stop every lesson from saving. */
function parsed(text: string): Omit<Version, "time"> {
  try {
    return { reason: RUN, work: {}, ...JSON.parse(text) };
  } catch {
    return { reason: RUN, work: {} };
  }
}

/** Of the versions with the highest score above 0, the first in the list. */
export function bestOf(versions: Version[]): Version | undefined {
  let best: Version | undefined;
  for (const version of versions) if ((version.score ?? 0) > (best?.score ?? 0)) best = version;
  return best;
}

/** Whether the text is in a version that was made to keep it. A Run was not, and may be dropped. */
export function isKeptIn(versions: Iterable<Version>, key: string, text: string): boolean {
  return [...versions].some(({ reason, work }) => reason !== RUN && work[key] === text);
}

/** Those that can all go. What stays is the latest, the best, and a copy of every replaced text. */
function spareOf(versions: Version[]): Version[] {
  const staying = new Set(versions);
  const best = bestOf(versions);
  const oldestFirst = versions.slice(1).reverse();
  for (const version of oldestFirst) {
    staying.delete(version);
    const isLastCopy =
      version.reason !== RUN &&
      Object.entries(version.work).some(([key, text]) => !isKeptIn(staying, key, text));
    if (isLastCopy || version === best) staying.add(version);
  }
  return versions.filter((version) => !staying.has(version));
}

/** The versions to drop from a list that has the latest first. */
export function surplusOf(versions: Version[]): Version[] {
  const spare = spareOf(versions);
  const used = { runs: 0, others: 0, characters: 0 };
  const surplus: Version[] = [];
  for (const version of versions) {
    const kind = version.reason === RUN ? "runs" : "others";
    used[kind]++;
    if (!spare.includes(version)) continue;
    used.characters += JSON.stringify(version).length;
    if (used[kind] > BOUND[kind] || used.characters > BOUND.characters) surplus.push(version);
  }
  return surplus;
}

/**
 * The keys of every lesson's versions that can make room, the oldest first. The `precious` ones go
 * only for code, and never include a text that was replaced in the lesson with `ownPrefix`.
 */
export function roomIn(
  entries: Record<string, string>,
  ownPrefix: string,
): { spare: string[]; precious: string[] } {
  const prefixes = new Set(Object.keys(entries).flatMap((key) => key.match(/^.*#history\//) ?? []));
  const expendable: { key: string; time: number; isSpare: boolean }[] = [];
  for (const prefix of prefixes) {
    const versions = versionsIn(entries, prefix);
    const spare = spareOf(versions);
    for (const version of versions) {
      const isSpare = spare.includes(version);
      const isProtected = !isSpare && version.reason !== RUN && prefix.startsWith(ownPrefix);
      if (!isProtected)
        expendable.push({ key: prefix + version.time, time: version.time, isSpare });
    }
  }
  expendable.sort((a, b) => a.time - b.time);
  return {
    spare: expendable.filter(({ isSpare }) => isSpare).map(({ key }) => key),
    precious: expendable.filter(({ isSpare }) => !isSpare).map(({ key }) => key),
  };
}
