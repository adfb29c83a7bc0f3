// The places in a file that a trace speaks of.
import type { Location } from "@gridbook/common";
import type { AnyNode, Declaration } from "@gridbook/source";

/** A statement, one turn of a loop, or the end of a function. */
export interface Site {
  kind: "statement" | "if" | "loop" | "return" | "end" | "catch";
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
  /** Those that it brings into being. */
  declares: string[];
  /** The index of the `if` or the loop around it. */
  parent?: number;
  /** Set on the start of a `for`. Its turns have that site's index. */
  isHead?: boolean;
  head?: number;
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

/** Code that has a value. */
export interface Expression {
  node: AnyNode;
  parent: AnyNode;
  at: Location;
  code: string;
  /** The variable that it reads, and the one that it gives a value. */
  reads?: Declaration;
  binds?: Declaration;
}

export interface Routine {
  name: string;
  at: Location;
  params: string[];
}

export interface Sites {
  sites: Site[];
  accesses: Access[];
  expressions: Expression[];
  routines: Routine[];
}
