// Collects a class's files, keeping only the text and the fingerprints of each.
import { groupBy } from "@gridbook/common";
import type { Row } from "../results/row";
import { clustersOf } from "./clusters";
import { fingerprintsOf } from "./fingerprints";
import { MAX_COPYING_GROUP, unusualPairs, type Pair, type Pairing } from "./pairs";

export interface Author extends Pick<Row, "id" | "name" | "page"> {
  /** The same for students who handed in one submission together. */
  team?: string;
}

export interface Work {
  authors: Author[];
  /** UTF-8, since a slice of a string would keep the whole string alive. */
  text: Buffer;
  isCut: boolean;
  fingerprints: Int32Array;
}

export type Link = Pair<Work>;

export interface Findings extends Pick<Pairing, "bar" | "commonAbove" | "isUniform"> {
  /** Without the fingerprints of the starter, or of common code. */
  works: Work[];
  /** In a uniform class, one larger than a ring is taken for a popular answer, and left out. */
  clusters: Link[][];
}

/** Several times a long answer. It bounds the time and the memory that one file can take. */
export const MAX_CHARACTERS = 50_000;

const withPlainBreaks = (source: string): string => source.replace(/\r\n?|[\u2028\u2029]/g, "\n");

export class Likeness {
  readonly starter: string;
  private readonly given: Set<number>;
  private readonly works: Work[] = [];

  constructor(starter: string) {
    this.starter = withPlainBreaks(starter);
    this.given = new Set(fingerprintsOf(this.starter));
  }

  add({ id, name, page, team }: Author, source: string): void {
    const limit = this.starter.length + MAX_CHARACTERS;
    const text = withPlainBreaks(source.slice(0, limit));
    this.works.push({
      authors: [{ id, name, page, team }],
      text: Buffer.from(text),
      isCut: source.length > limit,
      fingerprints: fingerprintsOf(text).filter((hash) => !this.given.has(hash)),
    });
  }

  findings(): Findings {
    const all = this.submissions();
    const { pairs, uncommon, ...limits } = unusualPairs(all.map((work) => work.fingerprints));
    const works = all.map((work, index) => ({ ...work, fingerprints: uncommon[index] }));
    const links = pairs.map((pair) => ({
      ...pair,
      left: works[pair.left],
      right: works[pair.right],
    }));
    const clusters = clustersOf(links).filter(
      ({ length }) => !limits.isUniform || length < MAX_COPYING_GROUP,
    );
    return { works, clusters, ...limits };
  }

  /** One for each team or lone student, in an order that does not depend on that of `add`. */
  private submissions(): Work[] {
    const keyOf = ({ authors: [{ id, page }] }: Work): string => `${id}\n${page}`;
    const sorted = this.works.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    const teams = groupBy(sorted, (work) => work.authors[0].team || work).values();
    return [...teams].map((team) => ({
      ...team[0],
      authors: team.flatMap((work) => work.authors),
    }));
  }
}
