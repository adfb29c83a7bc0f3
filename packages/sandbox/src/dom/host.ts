// What the DOM needs of the sandbox that it runs in.
import type { PageEvent } from "../page";
import type { GuestError } from "../protocol";

/** A `PageEvent` before the host has read its stack. */
export type RawPageEvent = (
  | Exclude<PageEvent, { type: "error" }>
  | { type: "error"; error?: GuestError; text: string; isOfRunner: boolean }
) & { stack?: string };

/** "eval" gives the value of the text's last expression. */
export type ScriptKind = "classic" | "module" | "eval";

export interface DomHost {
  /** Where tests find the assignment's folder. */
  root: string;
  /** The globals that the sandbox has only to say that it lacks them. */
  refused: string[];
  /** `path` is the file that the text came from, if it came from one. */
  runScript: (text: string, kind: ScriptKind, path?: string) => unknown;
  /** Paths start with "./". */
  readFile: (path: string) => string | undefined;
  /** Runs a task once all promise jobs have, as the end of a read from a disk would. */
  later: (task: () => void) => void;
  note: (event: RawPageEvent) => void;
  /** Values as `console.log` writes them. */
  format: (values: unknown[]) => string;
}

/** Supplied by the function that bundle.js puts round this folder's code. */
declare const domHost: DomHost;

export const host = domHost;
