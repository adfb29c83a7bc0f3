// What the marking page and its server say to each other.
import type { Report } from "@gridbook/grader/report";
import type { Submission } from "@gridbook/source";
import type { Marked } from "../marks/marked";

export interface Session {
  title: string;
  marker: string;
  /** Such as "3/8". */
  share?: string;
  /** Everyone with work, by name. `alias` is for when names are hidden. */
  students: { id: string; name: string; alias: string; isMine: boolean }[];
}

export interface Work {
  files: Submission;
  report: Report;
}

/** One student's marks, and all that any change may move. */
export interface State {
  marked: Marked;
  /** The ids of those who need no more marking. */
  done: string[];
  /** Every comment that anyone has made, with how often, the commonest first. */
  bank: [text: string, count: number][];
  faults: string[];
}

export interface Place {
  id: string;
  file?: string;
  line?: number;
}

/** Others whom the same comment may fit, each with their own line. */
export interface Offer {
  why: string;
  members: (Place & { code: string })[];
}

export type Change =
  | { kind: "points"; item: string; points: string }
  | { kind: "comment"; text: string; places: Place[] }
  /** With a `key`, only that one. */
  | { kind: "reword"; from: string; to: string; key?: string }
  | { kind: "remove"; key: string }
  | { kind: "confirm" };

/** By path. All but the first are about one student. */
export interface Api {
  session: () => Session;
  work: (id: string) => Work;
  state: (id: string) => State;
  offers: (place: Place, text: string) => Promise<Offer[]>;
  change: (id: string, change: Change) => State;
}
