// What the page and its worker say to each other.
import type { Problem } from "@gridbook/common";
import type { Called, Loaded, Turn } from "@gridbook/grader/front-end";
import type { Replay, Report, Tried } from "@gridbook/grader/report";
import type { Mark } from "@gridbook/sandbox";

export interface Work {
  checksUrl: string;
  source: string;
  seed?: number;
  stalls: Mark[];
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
