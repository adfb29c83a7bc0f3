// What the two sides of the sandbox's boundary say to each other.
import type { Export } from "@gridbook/source";
import type { Packet } from "./values/wire";

/** What the key of a module's code starts with. A stack names the student's files by their keys. */
export const STUDENT = "student:";
export const REFERENCE = "reference:";
export const PACKAGE = "package:";
/** The key of the DOM's code, and its name in a stack. */
export const DOM = "dom";
/** Before the name of a file, for a script that is only part of it or is none of the student's. */
export const INLINE = "inline:";
export const STAND_IN = "stand-in:";
/** Takes the place of # in private names, where another file's methods must reach them. */
export const PRIVATE = "$private$";
/** Before the name of one of the reference's helper methods: the property that gives its key on a student's object. */
export const LENT = "$lent$";

/** What student code gets for the source of any function. */
export const HIDDEN_SOURCE = "function () { [native code] }";

export interface LoadRequest {
  seed: number;
  exports: Export[];
  /** Signals name these by index. */
  units: string[];
  /** The units to take from the reference. */
  replaced: string[];
  /** The names of the modules that are given, the reference's and the student's. */
  modules: [given: string[], reference: string[], student: string[]];
  /** Set if the student's files wait until a test asks for them. */
  isOnDemand?: boolean;
  /** Set if they load in the window that Jest's jsdom environment would supply. */
  isInWindow?: boolean;
  /** The modules that are plain scripts, whose top-level names are globals. */
  scripts: string[];
  /** By class and by the reference's field, the student's field that stands for it. */
  fields: Record<string, Record<string, string>>;
  /** A unit whose arguments are recorded. */
  watch: string;
  /** As in `Setup`. */
  playFrom?: number;
  /** Which of an experiment's changes is switched on. */
  change?: number[];
}

/** What an experiment's probe has seen of some values, as bits. `nothing` is undefined, null or NaN. */
export const Seen = {
  number: 1,
  fraction: 2,
  string: 4,
  boolean: 8,
  array: 16,
  object: 32,
  nothing: 64,
};

/** What goes on with earlier calls: promise jobs, a timer's callback, and a rejection that nothing has handled. */
const LATER = ["settle", "fire", "unhandled"] as const;

export const continuesEarlierCall = (operation: Operation): boolean =>
  (LATER as readonly string[]).includes(operation);

/** What runs one file at a test's request: as a module, or as a plain script. */
const LOADS = ["require", "runScript"] as const;

export const loadsFile = (operation: Operation): boolean =>
  (LOADS as readonly string[]).includes(operation);

/** In place of a module's name, for a variable that is a global. */
export const GLOBAL_SCOPE = "";

/** "later" is for input and files, which fake timers do not hold up. */
export const TIMERS = [
  ...(["setTimeout", "setInterval", "setImmediate", "nextTick", "later"] as const),
  ...(["clearTimeout", "clearInterval", "clearImmediate"] as const),
];

/** What student code can ask of the host. */
export type Service =
  (typeof TIMERS)[number] | "keepAlive" | "readFile" | "listFiles" | PageService;

export type PageService = "readPageFile" | "notePage" | "planScript";

/** How to run the text of a page's script: some linked modules, and then what is left of the text. */
export interface ScriptPlan {
  modules: string[];
  rest: string;
}

/** A value in a question to Intl. A number or a bigint is given as text. */
export type IntlArgument = [type: "number" | "bigint" | "other", value?: unknown];

/** `kind` is one of Intl's classes, or else "Intl", "Date" or "String" for a function of that. */
export type IntlRequest = [
  kind: string,
  locales: string[],
  options: object,
  method: string,
  args: IntlArgument[],
];

export interface IntlAnswer {
  value?: unknown;
  error?: { name: string; message: string };
}

/** A promise of student code's that has settled: whether it threw, its value, and `GuestReply`'s `error` after a comma. */
export type Settlement = [promise: object, didThrow: boolean, value: unknown, error: string];

/** The line that ends the input, as Ctrl-D does. */
export const END_OF_INPUT = "\x04";

/** Follows a dialogue's last line. It ends the input for code that reads to the end, and is never shown. */
export const END_OF_DIALOGUE = "\x03";

/** The first value of a request. Most are Reflect's. */
export type Operation =
  | "load"
  | "import"
  | (typeof LOADS)[number]
  | "evaluate"
  | "hasVariable"
  | "getVariable"
  | "setVariable"
  | "sourceOf"
  | "listExtensions"
  | "getExtension"
  | "names"
  | "absent"
  | "forgetUnits"
  | "takeProbes"
  | "tap"
  | "trace"
  | "override"
  | "page"
  | "resolve"
  | (typeof LATER)[number]
  | "apply"
  | "construct"
  | "get"
  | "set"
  | "has"
  | "ownKeys"
  | "defineProperty"
  | "deleteProperty"
  | "getOwnPropertyDescriptor"
  | "isExtensible"
  | "preventExtensions";

/**
 * A call by the heap shortcut. Its head has the id of the function, which its result replaces,
 * and the id that the first array would get.
 */
export type PlainLists = [head: [unknown, number], args: unknown[], ...arrays: unknown[][]];
export const FIRST_ARRAY = 2;

/** The global functions that a test may spy on or replace. */
export const TAPPABLE = [
  "console.log",
  "console.info",
  "console.debug",
  "console.warn",
  "console.error",
  "process.stdout.write",
  "Math.random",
  "Date.now",
  "fetch",
  "prompt",
  "setTimeout",
  "setInterval",
  "clearTimeout",
  "clearInterval",
] as const;

export type Tappable = (typeof TAPPABLE)[number];

/** The globals that those belong to. */
export const TAPPED_GLOBALS = new Set<unknown>(TAPPABLE.map((path) => path.split(".")[0]));

/** Sent to the host at once, so that it outlives a sandbox that has to be destroyed. */
export const Signal = {
  statement: 0,
  /** A unit was called by another; by a test. */
  enter: 1,
  ask: 2,
  read: 3,
  call: 4,
  exit: 5,
  input: 6,
  flood: 7,
  syntax: 8,
  /** Some of a trace; that the trace has had all its steps. */
  trace: 9,
  cut: 10,
  now: 11,
  /** Asks for promise jobs to be run; tells that a promise which the host holds has settled. */
  jobs: 12,
  settled: 13,
  /** A question for the host's Intl. */
  intl: 14,
} as const;

/** `isConsole` marks a debugging print that came through `console`. */
export type Event = [kind: "out" | "debug" | "typed", text: string, isConsole?: true];

export interface GuestError {
  name: string;
  message: string;
  stack: string;
  /** Its class, and those that it extends. */
  classes?: string[];
}

export interface GuestReply {
  /** Whether the operation threw, then what it threw or returned. */
  message?: Packet;
  error?: GuestError;
  /** The ids of the copies that student code still holds. */
  held?: number[];
  events?: Event[];
  watched?: number[][];
  /** How many debugging prints came after the limit, and were not kept. */
  dropped?: number;
  /** Set if a message was cut short: how many values it had come to. */
  unfinished?: number;
}

/** The name under which `nodeModules` gives the methods of `process.stdin`. */
export const STDIN = "process.stdin";
