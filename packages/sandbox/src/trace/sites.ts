// The places in a file that a trace speaks of.
import type { Location } from "@gridbook/common";

/** A statement, one turn of a loop, or the end of a function. */
export interface Site {
  kind: "statement" | "if" | "loop" | "return" | "end";
  /** Where the statement starts and ends, or just its head if it has a body. */
  at: Location;
  lastLine: number;
  /** The index of its function. */
  owner: number;
  /** Its code without types, or its condition. */
  code: string;
  /** The variables in scope, and those of them that it mentions. */
  variables: string[];
  mentions: string[];
  /** What it assigns to, as code. */
  targets: string[];
  /** The index of the `if` or the loop around it. */
  parent?: number;
  isElse?: boolean;
  /** The variable that a `for` loop moves on. */
  counter?: string;
  /** Whether it is a loop over items or keys, which has no condition. */
  isEach?: boolean;
}

/** An `object[key]` or an `object.key`, as code. */
export interface Access {
  at: Location;
  code: string;
  object: string;
  /** Absent after a dot. */
  key?: string;
}

export interface Routine {
  name: string;
  params: string[];
}

export interface Sites {
  sites: Site[];
  accesses: Access[];
  routines: Routine[];
}
