export interface Version {
  time: number;
  /** "Run", or what was about to replace it. */
  reason: string;
  score?: number;
  /** The student's texts, by their keys in storage. */
  work: Record<string, string>;
}

export const RUN = "Run";

/** Runs are counted apart, so that an evening of them cannot push out what a Reset replaced. */
export const BOUND = { runs: 20, others: 10, characters: 300_000 };

/** Of the versions with the highest score, the first in the list. */
export function bestOf(versions: Version[]): Version | undefined {
  return versions.filter(({ score }) => score).sort((a, b) => b.score! - a.score!)[0];
}

/** The versions to drop from a list that has the latest first. */
export function surplusOf(versions: Version[]): Version[] {
  const spared = [versions[0], bestOf(versions)];
  const used = { runs: 0, others: 0, characters: 0 };
  const isRun = ({ reason }: Version): number => Number(reason === RUN);
  // When room is short, Runs go first.
  return versions
    .toSorted((a, b) => isRun(a) - isRun(b))
    .filter((version) => {
      const kind = isRun(version) ? "runs" : "others";
      used.characters += JSON.stringify(version).length;
      const isOver = ++used[kind] > BOUND[kind] || used.characters > BOUND.characters;
      return isOver && !spared.includes(version);
    });
}
