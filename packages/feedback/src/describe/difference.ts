// Finds where two values first differ, and draws that.
import { clip, plural, show } from "@gridbook/common";
import { isEqual } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import type { Failure, Simple, Trail } from "../report/report";
import { isTable, recordTables, tableOf } from "./table";
import { textDifference } from "./transcript";

/** What to say, and what to draw. */
export interface Difference {
  /** Names a part of the value, if just one part is to blame. */
  sentence?: string;
  views: Partial<Failure>;
  /** The indexes of that part, if it is an element of a list or a table. */
  path: number[];
  trail: Trail;
}

const MAX_DEPTH = 100;
const ROOM = 20_000;
/** The length of a value in a sentence, and how much of it leads up to a difference. */
const [BRIEF, LEAD] = [60, 20];

export const brief = (value: unknown, length = BRIEF): string =>
  clip(display(value, length), length);

const isMatcher = (value: unknown): value is { toAsymmetricMatcher?: () => string } =>
  remoteName(value) === undefined && typeof Object(value).asymmetricMatch === "function";

function display(value: unknown, room: number): string {
  return isMatcher(value) ? (value.toAsymmetricMatcher?.() ?? String(value)) : show(value, room);
}

/** Two values, cut so that what is left shows where they part. */
export function briefs(yours: unknown, expected: unknown): [string, string] {
  const [mine, wanted] = [display(yours, ROOM), display(expected, ROOM)];
  let at = 0;
  while (at < mine.length && mine[at] === wanted[at]) at++;
  const isFar =
    at > BRIEF - LEAD && mine !== wanted && Math.max(mine.length, wanted.length) > BRIEF;
  const cut = (text: string): string => clip(`…${text.slice(at - LEAD)}`, BRIEF);
  return isFar ? [cut(mine), cut(wanted)] : [brief(yours), brief(expected)];
}

/** The parts of a value by key, if its parts are what gets compared. */
function partsOf(value: unknown): Map<unknown, unknown> | undefined {
  if (typeof value !== "object" || value === null || isMatcher(value)) return undefined;
  if (value instanceof Map && remoteName(value) === undefined) return value;
  const isOrdinary = /Object|Array/.test(Object.prototype.toString.call(value));
  return isOrdinary ? new Map(Object.entries(value)) : undefined;
}

function step(container: unknown, key: unknown): string {
  if (container instanceof Map) return `.get(${brief(key, 30)})`;
  if (/^-?\d+$/.test(String(key))) return `[${key}]`;
  return /^[A-Za-z_$][\w$]*$/.test(String(key)) ? `.${key}` : `[${brief(key, 30)}]`;
}

interface Spot {
  path: string[];
  keys: unknown[];
  yours: unknown;
  expected: unknown;
  presence?: "missing" | "extra";
}

function locate(
  yours: unknown,
  expected: unknown,
  path: string[] = [],
  keys: unknown[] = [],
): Spot {
  const here = { path, keys, yours, expected };
  const [mine, wanted] = [partsOf(yours), partsOf(expected)];
  const isAlike = [Array.isArray, (value: unknown): boolean => value instanceof Map].every(
    (test) => test(yours) === test(expected),
  );
  if (!mine || !wanted || !isAlike || path.length > MAX_DEPTH) return here;
  if (Array.isArray(yours) && yours.length !== (expected as unknown[]).length) return here;
  for (const key of new Set([...wanted.keys(), ...mine.keys()])) {
    if (isEqual(mine.get(key), wanted.get(key))) continue;
    const next = [...path, step(yours, key)];
    const way = [...keys, Array.isArray(yours) ? Number(key) : key];
    if (mine.has(key) && wanted.has(key)) return locate(mine.get(key), wanted.get(key), next, way);
    const presence = mine.has(key) ? "extra" : "missing";
    return { path: next, keys: way, yours: mine.get(key), expected: wanted.get(key), presence };
  }
  return here;
}

/** `expected` with its keys in the order of `yours`, so that the texts part where the values do. */
function aligned(yours: unknown, expected: unknown, depth = 0): unknown {
  if (isEqual(yours, expected)) return yours;
  const [mine, wanted] = [partsOf(yours), partsOf(expected)];
  if (isMatcher(expected)) return `<${brief(expected)}>`;
  if (!mine || !wanted || depth > MAX_DEPTH || ArrayBuffer.isView(expected)) return expected;
  if (remoteName(expected) !== undefined) return expected;
  const keys = new Set([...[...mine.keys()].filter((key) => wanted.has(key)), ...wanted.keys()]);
  const entries = [...keys].map((key): [string, unknown] => [
    key as string,
    aligned(mine.get(key), wanted.get(key), depth + 1),
  ]);
  if (expected instanceof Map) return new Map(entries);
  return Object.assign(Array.isArray(expected) ? [] : {}, Object.fromEntries(entries));
}

function sentenceFor(name: string, { path, yours, expected, presence }: Spot): string | undefined {
  const trail = path.length > 12 ? [...path.slice(0, 3), "…", ...path.slice(-3)] : path;
  const place = name + trail.join("");
  if (presence === "missing") return `${place} is missing, and should be ${brief(expected)}.`;
  if (presence === "extra") return `${place} is ${brief(yours)}, and should not be there.`;
  if (Array.isArray(yours) && Array.isArray(expected) && yours.length !== expected.length)
    return `${place} has ${plural(yours.length, "item")}, and should have ${expected.length}.`;
  if (typeof expected === "string" && yours === `${expected}\n`)
    return `${place} is right, but for a line break at its end that should not be there.`;
  if (typeof yours === "string" && typeof expected === "string" && isLong(yours, expected))
    return `${place} first differs from the expected text ${placeIn(yours, expected)}.`;
  const members = yours instanceof Set && expected instanceof Set && oddMember(yours, expected);
  if (members) return `${place} ${members}.`;
  const [mine, wanted] = briefs(yours, expected);
  return path.length > 0 ? `${place} is ${mine}, and should be ${wanted}.` : undefined;
}

function oddMember(yours: Set<unknown>, expected: Set<unknown>): string | undefined {
  const onlyIn = (one: Set<unknown>, other: Set<unknown>): unknown[] =>
    [...one].filter((item) => Object(item) !== item && !other.has(item));
  // Short ones are shown whole.
  if (!isLong(brief(yours), brief(expected))) return undefined;
  const [lacking, extra] = [onlyIn(expected, yours), onlyIn(yours, expected)];
  if (lacking.length > 0) return `should have ${brief(lacking[0])} in it, and does not`;
  return extra.length > 0 ? `has ${brief(extra[0])} in it, and should not` : undefined;
}

/** `yours` with only the keys that a pattern of `toMatchObject` has. */
export function narrowed(yours: unknown, pattern: unknown, depth = 0): unknown {
  const [mine, wanted] = [partsOf(yours), partsOf(pattern)];
  if (!mine || !wanted || pattern instanceof Map || depth > MAX_DEPTH) return yours;
  const inner = (key: string): unknown =>
    narrowed(Reflect.get(yours as object, key), wanted.get(key), depth + 1);
  if (Array.isArray(yours)) return yours.map((_, index) => inner(`${index}`));
  const keys = Object.keys(pattern as object).filter((key) => key in (yours as object));
  return Object.fromEntries(keys.map((key) => [key, inner(key)]));
}

const isLong = (...texts: string[]): boolean =>
  texts.some((text) => text.length > 40 || text.includes("\n"));

function placeIn(yours: string, expected: string): string {
  let at = 0;
  while (at < yours.length && yours[at] === expected[at]) at++;
  const lines = yours.slice(0, at).split("\n");
  const character = `character ${lines.at(-1)!.length + 1}`;
  return (yours + expected).includes("\n")
    ? `on line ${lines.length}, at ${character}`
    : `at ${character}`;
}

function trailTo({ keys, yours, expected }: Spot): Trail {
  const simple = (value: unknown): Simple =>
    typeof value === "string"
      ? value.slice(0, ROOM)
      : typeof value === "number" || typeof value === "boolean"
        ? value
        : undefined;
  return { keys: keys.map(simple), yours: simple(yours), expected: simple(expected) };
}

export function differenceOf(name: string, yours: unknown, expected: unknown): Difference {
  const spot = locate(yours, expected);
  const path = spot.path.map((each) => Number(/^\[(\d+)\]$/.exec(each)?.[1]));
  const isElement = path.length <= 2 && !path.some(Number.isNaN);
  return {
    sentence: sentenceFor(name, spot),
    views: viewsOf(spot, yours, expected),
    path: isElement ? path : [],
    trail: trailTo(spot),
  };
}

function viewsOf(spot: Spot, yours: unknown, expected: unknown): Partial<Failure> {
  if (isTable(yours) && isTable(expected)) {
    const [row = 0, column = 0] = spot.path.map((each) =>
      Math.max(0, Number(each.slice(1, -1)) || 0),
    );
    const tables = [
      tableOf("yours", yours, expected, [row, column]),
      { ...tableOf("expected", expected, yours, [row, column]), isExpected: true },
    ];
    return { tables };
  }
  const tables = recordTables(yours, expected, Number(spot.path[0]?.slice(1, -1)) || 0);
  if (tables) return { tables };
  const areTexts = typeof spot.yours === "string" && typeof spot.expected === "string";
  if (areTexts && (spot.path.length === 0 || isLong(spot.yours as string, spot.expected as string)))
    return { transcript: textDifference(spot.yours as string, spot.expected as string) };
  if (Object(yours) !== yours || Object(expected) !== expected) return {};
  const texts = [yours, aligned(yours, expected)].map((value) => show(value, ROOM));
  const transcript =
    texts[0] === texts[1] ? undefined : { ...textDifference(texts[0], texts[1]), isCode: true };
  return { transcript };
}
