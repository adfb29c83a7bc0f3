// Runs inside the sandbox. It loads the student's file, makes calls and reports what happened.
// Expected values never come in here: every verdict is made outside.
import * as kit from "@gridbook/kit";
import { keyboard } from "@gridbook/kit/keyboard";
import { LIMITS } from "../limits";
import { KIT, Signal, type CallRequest, type Event, type LoadRequest } from "../protocol";
import { resolveImport, type Modules } from "../source/imports";
import type { Factory, Linker } from "../source/program";
import { createEncoder } from "./encode";
import { installGlobals, seedGlobals } from "./globals";
import { apply, isArray, mapGet, mapSet, newMap, parse, quote } from "./primordials";

type Callable = (...args: unknown[]) => unknown;

/** Supplied by the script that wraps this bundle. */
declare const signal: (signal: number, value?: number) => void;

const MAX_WATCHED = 20_000;
const OriginalError = Error;
const factories: Record<string, unknown> = Object.create(null);
const returnedBefore = newMap<object, true>();

let settings: LoadRequest;
let exported: Record<string, unknown>;
let scanner: kit.Scanner;
let passTime: () => void;
let isLoading = false;
let quietDepth = 0;

// What the call in progress has done so far.
let events = "";
let outputLength = 0;
let debugLength = 0;
let dropped = 0;
let watched = "";
let typed: string[] = [];
let typedCount = 0;

/** Ends the call in a way that no `catch` can undo: the host interrupts the loop. */
function halt(reason: number): never {
  signal(reason);
  for (;;);
}

function record(kind: Event[0], text: string): void {
  events += `${events && ","}["${kind}",${quote(text, LIMITS.outputCharacters)}]`;
}

function debug(format: () => string): void {
  if (isLoading || debugLength > LIMITS.debugCharacters) return void dropped++;
  const text = format();
  debugLength += text.length || 1;
  record("debug", text);
}

function write(format: () => string): void {
  if (isLoading || quietDepth > 0) return debug(format);
  const text = format();
  outputLength += text.length || 1;
  record("out", text);
  if (outputLength > LIMITS.outputCharacters) halt(Signal.flood);
}

installGlobals({ write, debug, exit: () => halt(Signal.exit) });

keyboard.readLine = (): string => {
  if (typedCount >= typed.length) halt(Signal.input);
  signal(Signal.read);
  outputLength = 0;
  record("typed", typed[typedCount]);
  return `${typed[typedCount++]}\n`;
};

function track(index: number, name: string, isQuiet: boolean, target: unknown): Callable {
  const isWatched = name === settings.watch;
  const isMain = name === "main";
  const depth = isQuiet ? 1 : 0;
  let hasEntered = false;
  return function (this: unknown, ...args: unknown[]): unknown {
    if (isLoading && isMain) return undefined;
    if (!hasEntered) {
      signal(Signal.enter, index);
      hasEntered = !isLoading;
    }
    if (isWatched) watch(args);
    if (typeof target !== "function")
      throw new ReferenceError(`there is no function named ${name}`);
    quietDepth += depth;
    try {
      return apply(target, this, args);
    } finally {
      quietDepth -= depth;
    }
  };
}

function watch(args: unknown[]): void {
  let numbers = "";
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (typeof arg === "number" && arg - arg === 0) numbers += `${numbers && ","}${arg}`;
  }
  if (watched.length < MAX_WATCHED) watched += `${watched && ","}[${numbers}]`;
}

function instantiate(): Record<string, unknown> {
  const modules: Modules = Object.assign(Object.create(null), {
    [KIT]: { ...kit },
    console,
    process,
  });
  const plain: Linker = {
    use: (module, name) => resolveImport(modules, module, name),
    track: (_name, own) => own,
    at: () => undefined,
  };
  for (const name of settings.modules) modules[name] = (factories[name] as Factory)(plain);
  Object.assign(globalThis, { require: (module: string) => plain.use(module, "*") });

  const standIns: Record<string, unknown> = Object.create(null);
  const reference = settings.replaced.length > 0 ? (factories.reference as Factory)(plain) : {};
  for (const name of settings.replaced) standIns[name] = reference[name];
  for (const name of settings.supplied) standIns[name] = factories[`standIn:${name}`];
  const trackers: Record<string, (own: unknown) => Callable> = Object.create(null);
  settings.names.forEach((name, index) => {
    const isQuiet = settings.quiet.includes(name);
    trackers[name] = (own) => track(index, name, isQuiet, standIns[name] ?? own);
  });

  return (factories.student as Factory)({
    use: plain.use,
    track: (name, own) => trackers[name](own),
    at: (statement) => signal(Signal.statement, statement),
  });
}

/** Runs `work` and writes the `Reply`. */
function reply(args: unknown[], work: () => unknown): string {
  const encode = createEncoder();
  let returned: unknown;
  let fault = "";
  try {
    returned = work();
  } catch (error) {
    fault =
      error instanceof OriginalError
        ? `,"error":{"name":${quote(`${error.name}`, 60)},"message":${quote(`${error.message}`, 300)},"stack":${quote(`${error.stack}`, 2000)}}`
        : `,"thrown":${createEncoder()(error)}`;
  }
  let reused = false;
  let values = encode(returned, (array) => {
    reused ||= mapGet(returnedBefore, array) === true;
    mapSet(returnedBefore, array, true);
  });
  for (let i = 0; i < args.length; i++)
    values += `,${args[i] === scanner ? "null" : encode(args[i])}`;
  return `{"values":[${values}],"reused":${reused},"events":[${events}],"watched":[${watched}],"dropped":${dropped}${fault}}`;
}

function begin(lines: string[]): void {
  events = watched = "";
  outputLength = debugLength = dropped = quietDepth = typedCount = 0;
  typed = lines;
}

export function define(key: string, factory: unknown): void {
  factories[key] = factory;
}

/** Loads the file afresh. The reply's return value is the exports that are not functions. */
export function load(json: string): string {
  settings = parse(json) as LoadRequest;
  begin([]);
  passTime = seedGlobals(settings.seed);
  keyboard.unread = "";
  scanner = new kit.Scanner();
  return reply([], () => {
    isLoading = true;
    exported = instantiate();
    isLoading = false;
    const constants: Record<string, unknown> = {};
    for (const name in exported)
      if (typeof exported[name] !== "function" && typeof exported[name] !== "object")
        constants[name] = exported[name];
    return constants;
  });
}

export function call(json: string): string {
  const request = parse(json) as CallRequest;
  const { args } = request;
  for (let i = 0; i < args.length; i++) {
    if (
      typeof args[i] === "object" &&
      !isArray(args[i]) &&
      (args[i] as { scanner?: true } | null)?.scanner
    )
      args[i] = scanner;
  }
  begin(request.typed);
  passTime();
  return reply(args, () => apply(exported[request.name] as Callable, undefined, args));
}

/** The reply for a call that was interrupted. */
export function salvage(): string {
  return reply([], () => undefined);
}
