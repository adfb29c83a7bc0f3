// One entry in the log of a test run: a use of the student's code, and what came of it.
import { copyData, type Outcome, type VirtualPromise } from "@gridbook/sandbox";
import type { Export, Program, Unit } from "@gridbook/source";
import type { PageLog } from "./page-log";

/** A stand-in's source, or what its first call did: the arguments that it changed, and its result. */
export type StandInEffect =
  string | { changed: [index: number, after: unknown][]; returned: unknown };

export interface Callee extends Pick<Export, "prints" | "isProgram" | "isAsync" | "isScript"> {
  /** A function's or a class's name, or the key of a member of `owner`. */
  name: string;
  /** "load" is the running of a whole file, whose name it then has. "page" is anything done to a web page. */
  form: "call" | "new" | "read" | "write" | "load" | "page";
  /** The object whose member it is. */
  owner?: unknown;
  /** The function that was called. */
  target?: unknown;
  unit: Unit;
  params: string[];
}

/** What the test had set up for a call. */
export interface CallSetup {
  typed: string[];
  /** Whether an earlier call has read some of that. */
  isFollowUp: boolean;
  /** Whether the test gave `restart` stand-ins, or a function to watch. */
  hasSetup: boolean;
  standIns: Map<string, StandInEffect>;
}

/** Where a value that a test looks at came from. */
export interface Origin {
  call?: Call;
  /** What the call gave, the `typeof` of that, what it threw, one of its arguments, or something that the test worked out. */
  role: "result" | "type" | "error" | "argument" | "other";
  name: string;
  /** How the test wrote what it worked out. */
  code?: string;
  /** What to call it at the start of a sentence, if it is part of a web page. */
  subject?: string;
  /** An argument as it was before the call. */
  before?: unknown;
  /** The test's calls, from whose results it may have put the value together. */
  calls?: Call[];
}

/** All that a test run has recorded. Feedback is made from this. */
export interface CallLog {
  readonly program: Program;
  /** The calls that the running test's describes made, and then the test's own. */
  readonly calls: Call[];
  /** Where the assignment has a DOM. */
  readonly page?: PageLog;
  /** The calls before and round `call`, with earlier tests' too. By default, the history as it is now. */
  historyOf(call?: Call): Call[];
  /** Whether no call of the test's made this value, as with an export. */
  isGiven(value: unknown): boolean;
  /** The name by which the test imported a function. */
  importNameOf(value: unknown): string | undefined;
}

export class Call {
  /** The arguments as they were. `args` are the test's own, which the call may change. */
  readonly before: unknown[];
  /** The same for the array or other plain value whose method it is. */
  readonly ownerBefore: unknown;
  outcome: Outcome = { value: undefined, events: [], watched: [] };
  /** Set if the test compares this call's result with a number exactly, as `toBe` does. */
  isExact = false;
  /** Set if it returned one. Its outcome is then that of the promise, once it has one. */
  promise?: VirtualPromise;

  constructor(
    readonly log: CallLog,
    readonly callee: Callee,
    readonly args: unknown[],
    readonly input: CallSetup,
    /** Its number among the sandbox's operations, as in a `Mark`. It is no step of a budget. */
    readonly step: number,
    /** The calls of earlier tests and of its own, as lists that may still grow. */
    readonly historyLists: Call[][],
  ) {
    this.before = args.map((arg) => copyData(arg));
    this.ownerBefore = copyData(callee.owner);
  }

  get returned(): unknown {
    return this.outcome.fault ? undefined : this.outcome.value;
  }

  /** Whether it did not come to its end. A whole program may end with `process.exit`. */
  get hasFailed(): boolean {
    const { fault } = this.outcome;
    return fault !== undefined && !(fault.kind === "exit" && this.callee.isProgram);
  }

  /** Enough to tell whether another run of it went the same way. */
  get gist(): string {
    const { value, fault, events } = this.outcome;
    const result = Object(value) === value || typeof value === "symbol" ? "" : value;
    return [this.callee.unit.name, fault?.kind, fault?.text, result, events].join();
  }

  paramAt(index: number): string {
    const name = this.callee.params[index];
    return name && name !== "…" ? name : `argument${index + 1}`;
  }
}
