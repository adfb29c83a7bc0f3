// The global functions that tests share with student code. A test may spy on them or replace them.
import { Random } from "@gridbook/kit";
import {
  answerIntl,
  cloneOf,
  createLocales,
  DATE_TEXTS,
  datesInUtc,
  localeMethods,
  type Session,
  type Tappable,
  TAPPABLE,
  TIMERS,
} from "@gridbook/sandbox";
import { ROOT } from "@gridbook/source";

type Owner = Record<string, unknown>;

const world = globalThis as unknown as Record<string, Owner>;
const ROUTES = new Map(TAPPABLE.map((path) => [path, path.split(".")]));
const defaults = new Map<Tappable, unknown>();

function placeOf(path: Tappable): [owner: Owner | undefined, key: string] {
  const keys = ROUTES.get(path)!;
  if (keys.length === 1) return [world, path];
  const owner = world[keys[0]];
  return keys.length === 2 ? [owner, keys[1]] : [owner?.[keys[1]] as Owner, keys[2]];
}

/** Looked at before every call, so each is found without a search. */
const NOW: Record<Tappable, () => unknown> = {
  "console.log": () => world.console?.log,
  "console.info": () => world.console?.info,
  "console.debug": () => world.console?.debug,
  "console.warn": () => world.console?.warn,
  "console.error": () => world.console?.error,
  "process.stdout.write": () => (world.process?.stdout as Owner)?.write,
  "Math.random": () => world.Math?.random,
  "Date.now": () => world.Date?.now,
  fetch: () => world.fetch,
  prompt: () => world.prompt,
  setTimeout: () => world.setTimeout,
  setInterval: () => world.setInterval,
  clearTimeout: () => world.clearTimeout,
  clearInterval: () => world.clearInterval,
};

/** What the test has put in the place of this function, if anything. */
export function spyOn(path: Tappable): unknown {
  const value = NOW[path]();
  return value === defaults.get(path) ? undefined : value;
}

export function pathOf(owner: unknown, key: PropertyKey): Tappable | undefined {
  return TAPPABLE.find((path) => placeOf(path)[0] === owner && placeOf(path)[1] === key);
}

/** A property that the tests get for as long as they run. With `get`, its value is looked up at each use. */
export type Loan = [owner: object, key: string, value: unknown, get?: () => unknown];

/** Tests add to these, as in `global.expect = chai.expect` and `chai.should()`. */
const ADDED_TO = [globalThis, Object.prototype];

/** The keys that each of those had before the tests began. */
let keysBefore: Set<PropertyKey>[] = [];

/** Whether the tests have made this global themselves. */
export const isTestsOwnGlobal = (name: string): boolean =>
  Object.hasOwn(globalThis, name) && !keysBefore[0].has(name);

function removeAddedKeys(): void {
  for (const [index, owner] of ADDED_TO.entries())
    for (const key of Reflect.ownKeys(owner))
      if (!keysBefore[index].has(key)) Reflect.deleteProperty(owner, key);
}

function noNetwork(): never {
  throw new Error(
    "There is no network. Supply fetch in the test: globalThis.fetch = jest.fn(...).",
  );
}

export const LOCALES = createLocales(answerIntl);

/** Gives the tests the sandbox's world: silence, seeded chance and its clock. Returns the way to put all back. */
export function borrowGlobals(seed: number, session: Session, others: Loan[]): () => void {
  const { console: realConsole } = world;
  keysBefore = ADDED_TO.map((owner) => new Set(Reflect.ownKeys(owner)));
  // A test may also overwrite a global of the program that grades, as `global.expect = ...` does under Jest.
  const hostGlobals = Object.keys(world).map(
    (key) => [key, Object.getOwnPropertyDescriptor(world, key)!] as const,
  );
  world.process ??= { stdout: { write: undefined }, env: {} };
  const random = new Random(~seed);
  const quiet = (key: string) => (): true | undefined => (key === "write" ? true : undefined);
  const loans: Loan[] = [
    ...TAPPABLE.map(placeOf).map(([owner, key]): Loan => [owner!, key, quiet(key)]),
    ...TIMERS.filter((name) => name !== "later").map((name): Loan => [
      name === "nextTick" ? world.process : world,
      name,
      session.loop.timerFunction(name),
    ]),
    [world.process, "cwd", (): string => ROOT],
    [world, "fetch", noNetwork],
    [Math, "random", (): number => random.nextDouble()],
    ...datesInUtc(
      () => session.loop.calendar.read(),
      () => DATE_TEXTS,
    ),
    ...localeMethods(() => LOCALES),
    // The engine's own refuses the proxies that stand for the student's objects.
    [globalThis, "structuredClone", cloneOf],
    ...others,
  ];
  const undo = loans.map(([owner, key, value, get]) => {
    const property = Object.getOwnPropertyDescriptor(owner, key);
    const lent = get ? { get } : { value, writable: true };
    Object.defineProperty(owner, key, { ...lent, configurable: true });
    return (): unknown =>
      property ? Object.defineProperty(owner, key, property) : Reflect.deleteProperty(owner, key);
  });
  for (const path of TAPPABLE) defaults.set(path, NOW[path]());
  return (): void => {
    undo.reverse().forEach((each) => each());
    if (world.console !== realConsole) world.console = realConsole;
    for (const [key, property] of hostGlobals)
      if (property.writable && world[key] !== property.value) world[key] = property.value;
    removeAddedKeys();
  };
}
