// The places in a file that a trace speaks of.

/** A statement, one turn of a loop, or the end of a function. */
export interface Site {
  kind: "statement" | "if" | "loop" | "return" | "end";
  /** The lines of the statement, or of just its head if it has a body. */
  line: number;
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
  line: number;
  code: string;
  object: string;
  /** Absent after a dot. */
  key?: string;
}

export interface Routine {
  name: string;
  line: number;
  params: string[];
}

export interface Sites {
  sites: Site[];
  accesses: Access[];
  routines: Routine[];
}
