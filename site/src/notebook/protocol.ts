// What the page and its worker say to each other.
import type { Replay, Report, Tried } from "@gridbook/grader/report";
import type { Mark, Outcome } from "@gridbook/sandbox";
import type { Problem } from "@gridbook/source";
import type { OwnResult } from "@gridbook/widgets";

export interface Work {
  checksUrl: string;
  source: string;
  seed?: number;
  stalls: Mark[];
}

/** `ran` lists the units that ran, unless the `problem` already says where to look. */
export type Called = Omit<OwnResult, "blame"> & { ran?: string[] };

/** What `main` does from one line of input to the next. */
export type Turn = Pick<Outcome, "events"> & { wantsInput?: boolean; problem?: string };

/** What the statements outside every function did. */
export interface Loaded {
  printed: string;
  faults: Problem[];
}

export interface Questions {
  parse: () => Problem[];
  load: () => Loaded;
  grade: (name: string) => Report;
  replay: (checkId: string, entersHelpers: boolean) => Replay | undefined;
  script: (checkId: string) => string | undefined;
  try: (code: string) => Tried;
  trace: (code: string) => Replay | undefined;
  call: (name: string, args: unknown[]) => Called;
  blame: (name: string, ran: string[]) => string;
  play: (typed: string[]) => Turn;
}

export interface Request {
  id: number;
  work: Work;
  question: keyof Questions;
  args: unknown[];
}

export type Reply = { mark: Mark } | { answer: unknown } | { error: string };

/** A reply names its request, so that a late or repeated one is never taken for the next one's. */
export type Addressed = Reply & Pick<Request, "id">;
