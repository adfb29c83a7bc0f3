// Runs inside the sandbox. It loads the student's file, does what it is asked and reports what
// happened. Every verdict is made outside.
import { keyboard } from "@gridbook/kit/keyboard";
import { type Linked, type ModuleTable, WHOLE } from "../link/linker";
import {
  DOM,
  INLINE,
  PRIVATE,
  type LoadRequest,
  type Operation,
  type PlainLists,
} from "../protocol";
import type { TraceRequest } from "../trace/records";
import { apply, ownKeys, parse } from "../values/primordials";
import { borrow, endLoan, pack, release, unfinished, unpack } from "./boundary";
import { build, type Class } from "./classes";
import { dom, type Dom } from "./dom";
import { installDom, isInDom } from "./install-dom";
import { describeError } from "./errors";
import { getExtension, listExtensions } from "./extensions";
import { installGlobals } from "./globals";
import { absent, factories, loadModules, runInline } from "./loading";
import { seedGlobals } from "./node/seeded";
import { takeProbes } from "./probe";
import { resolve, settle } from "./promises";
import { tap, untapAll } from "./taps";
import { mode, takeTranscript } from "./terminal";
import { activeTracer, getTracer } from "./tracing";
import {
  type GuestFunction,
  goOn,
  forgetUnits,
  nested,
  originalOf,
  takeWatched,
  unwind,
} from "./tracking";
import { getVariable, hasVariable, setVariable, treatAsScript } from "./variables";

const { slice } = Array.prototype;
const { get, set, has, defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { isExtensible, preventExtensions } = Reflect;

/** Taken before `installGlobals` hides every function's source from student code. */
const { toString: sourceOf } = Function.prototype;
const evaluate = eval;

let modules: ModuleTable;
let load: Linked["load"];
/** The latest call that came by the heap shortcut, and what it threw. */
let plain: PlainLists | undefined;
let thrown: [unknown] | undefined;
/** The reason of a rejection that nothing has handled. */
let kept: unknown;

installGlobals();

const OPERATIONS: Record<Operation, (...values: never[]) => unknown> = {
  /** Loads the file afresh. */
  load(json: string, standIns: Record<string, unknown>, mocks: ModuleTable): void {
    const request = parse(json) as LoadRequest;
    untapAll();
    seedGlobals(request.seed);
    keyboard.unread = "";
    mode.playFrom = request.playFrom;
    mode.isLoading = true;
    if (request.isInWindow) dom?.REQUESTS.enterRunnerWindow();
    // A copy, since the linker keeps it, and what has crossed and is kept costs time in every call.
    ({ modules, load } = loadModules(request, { ...standIns }, { ...mocks }));
    settle();
    mode.isLoading = false;
  },
  import: (module: string, name: string) => modules[module]?.[name],
  /** Gives whether its default export is all that `require` gives. */
  require(module: string): boolean {
    dom?.beforeModule();
    whileLoading(() => load(module));
    return WHOLE in (modules[module] ?? {});
  },
  runScript(module: string, isInPage: boolean, isGiven: boolean): void {
    dom?.beforeModule();
    treatAsScript(module, isInPage ? "page" : "script");
    if (isGiven) return;
    delete modules[module];
    whileLoading(() => load(module));
  },
  page: (name: keyof Dom["REQUESTS"], ...args: unknown[]) =>
    apply((dom as Dom).REQUESTS[name], undefined, args),
  evaluate: (text: string) => whileLoading(() => evaluate(text)),
  hasVariable,
  getVariable,
  setVariable,
  sourceOf: (target: GuestFunction) => apply(sourceOf, originalOf(target), []),
  listExtensions,
  getExtension,
  names: (module: string) => Object.keys(modules[module] ?? {}),
  absent: () => [...absent],
  override: (module: string, name: string, value: unknown) =>
    modules[module] &&
    defineProperty(modules[module], name, { value, configurable: true, enumerable: true }),
  resolve,
  settle: () => goOn(settle),
  fire: (callback: GuestFunction, ...args: unknown[]) =>
    goOn(() => void apply(callback, undefined, args)),
  unhandled(): never {
    throw kept;
  },
  forgetUnits,
  takeProbes,
  tap,
  /** Does another operation, and records it. */
  trace(json: string, operation: Operation, ...values: unknown[]): unknown {
    const tracer = getTracer();
    const [target, self, ...args] = values;
    // For the tracer: the call's `this`, and then its arguments.
    let given = [target];
    if (operation === "apply") given = [self, ...args];
    if (operation === "construct") given = [undefined, ...args];
    tracer.start(parse(json) as TraceRequest, given);
    try {
      dom?.approach(operation === "apply" ? self : target);
      return apply(OPERATIONS[operation], undefined, values);
    } finally {
      tracer.stop();
    }
  },
  apply: (target: GuestFunction, self: unknown, ...args: unknown[]) => apply(target, self, args),
  construct: (target: Class, newTarget: Class, ...args: unknown[]) =>
    build(target, args, newTarget),
  ownKeys: (target: object) =>
    ownKeys(target).filter((key) => typeof key !== "string" || !key.startsWith(PRIVATE)),
  get,
  set,
  has,
  defineProperty,
  deleteProperty,
  getOwnPropertyDescriptor,
  isExtensible,
  preventExtensions,
};

/** What a file prints or calls as it loads is no part of a test's call. */
function whileLoading<T>(work: () => T): T {
  const { isLoading } = mode;
  mode.isLoading = true;
  try {
    return nested(work);
  } finally {
    mode.isLoading = isLoading;
  }
}

/** A classic script runs each time that a page asks for it, and a module only the first time. */
function runForPage(module: string, isClassic: boolean): void {
  if (isClassic) treatAsScript(module, "page");
  const isInline = module.startsWith(INLINE);
  if (isClassic && !isInline) delete modules[module];
  nested(() => (isInline ? runInline(module, { modules, load }) : load(module)));
}

/** The `message` of a reply, and its `error`. It is a function of its own so that its
 * variables are gone before `release` asks which copies are still held. */
function perform(request: string): string {
  const values = unpack(request);
  const operation = OPERATIONS[values[0] as Operation];
  let result: unknown;
  try {
    // The object of a read or a write, and the `this` of a call.
    dom?.approach(values[values[0] === "apply" ? 2 : 1]);
    result = apply(operation, undefined, apply(slice, values, [1]));
  } catch (error) {
    return messageOf(true, error);
  }
  return messageOf(false, result);
}

const messageOf = (didThrow: boolean, value: unknown): string =>
  `"message":${pack([didThrow, value])}${didThrow ? describeError(value) : ""}`;

const takeNotes = (): string => `${takeTranscript()}${takeWatched()}`;

function finish(start: string): string {
  // Or else these would count as student code's hold on the arrays.
  if (plain) plain.length = 0;
  plain = thrown = undefined;
  return `{${start},"held":${release()}${takeNotes()}}`;
}

export function define(key: string, factory: unknown): void {
  if (key === DOM) installDom(factory as never, runForPage);
  else factories[key] = factory;
}

/** Does one operation, and writes the `GuestReply`. */
export function call(request: string): string {
  endLoan();
  return finish(perform(request));
}

export { isInDom, parse };

export function keep(reason: unknown): void {
  kept = reason;
}

/** Leaves the result in the lists, and gives the rest of the reply's fields, each after a comma. */
export function callPlainly(lists: PlainLists): string {
  plain = lists;
  try {
    lists[0][0] = apply(borrow(lists) as GuestFunction, undefined, lists[1]);
  } catch (error) {
    // A function in the place of the result tells the host to ask for a full reply.
    lists[0][0] = callPlainly;
    thrown = [error];
  }
  return takeNotes();
}

/** The reply to that call, where its outcome is more than the host can read for itself. */
export function conclude(): string {
  return finish(messageOf(thrown !== undefined, thrown ? thrown[0] : plain![0][0]));
}

/** The same from within a callback, where the call that is under way reports the rest. */
export function callAgain(request: string): string {
  return `{${perform(request)}}`;
}

/** The reply for a call that was interrupted. */
export function salvage(): string {
  unwind();
  activeTracer?.stop();
  mode.isLoading = false;
  const count = unfinished();
  return count === undefined
    ? finish(`"message":${pack([])}`)
    : `{"unfinished":${count}${takeTranscript()}}`;
}
