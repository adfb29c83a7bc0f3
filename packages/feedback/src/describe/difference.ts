// Finds where two values first differ, and draws that.
import { plural, show } from "@gridbook/common";
import { isEqual } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import type { Failure, Simple, Trail } from "../report/report";
import { brief, briefs, isMatcher, MAX_TEXT_LENGTH, sharedPrefixLength } from "./brief";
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
const MAX_KEY_LENGTH = 30;
/** A text that is longer than this is not quoted whole. */
const LONG_TEXT = 40;
/** A path with more steps than this is shown as its two ends. */
const MAX_PATH = 12;
const PATH_END = 3;

/** The parts of a value by key, if its parts are what gets compared. */
function partsOf(value: unknown): Map<unknown, unknown> | undefined {
  if (typeof value !== "object" || value === null || isMatcher(value)) return undefined;
  if (value instanceof Map && remoteName(value) === undefined) return value;
  const isOrdinary = /Object|Array/.test(Object.prototype.toString.call(value));
  return isOrdinary ? new Map(Object.entries(value)) : undefined;
}

/** The code that reaches one part of a container, such as `[2]` or `.name`. */
function accessCode(container: unknown, key: unknown): string {
  if (container instanceof Map) return `.get(${brief(key, MAX_KEY_LENGTH)})`;
  if (/^-?\d+$/.test(String(key))) return `[${key}]`;
  return /^[A-Za-z_$][\w$]*$/.test(String(key)) ? `.${key}` : `[${brief(key, MAX_KEY_LENGTH)}]`;
}

/** The innermost part at which two values first differ. */
interface Divergence {
  /** The way to it, as pieces of code and as keys. */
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
): Divergence {
  const here = { path, keys, yours, expected };
  const mine = partsOf(yours);
  const wanted = partsOf(expected);
  const isAlike =
    Array.isArray(yours) === Array.isArray(expected) &&
    yours instanceof Map === expected instanceof Map;
  if (!mine || !wanted || !isAlike || path.length > MAX_DEPTH) return here;
  if (Array.isArray(yours) && yours.length !== (expected as unknown[]).length) return here;
  for (const key of new Set([...wanted.keys(), ...mine.keys()])) {
    if (isEqual(mine.get(key), wanted.get(key))) continue;
    const next = [...path, accessCode(yours, key)];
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
  const mine = partsOf(yours);
  const wanted = partsOf(expected);
  if (isMatcher(expected)) return `<${brief(expected)}>`;
  if (!mine || !wanted || depth > MAX_DEPTH || ArrayBuffer.isView(expected)) return expected;
  if (remoteName(expected) !== undefined) return expected;
  const sharedKeys = [...mine.keys()].filter((key) => wanted.has(key));
  const keys = new Set([...sharedKeys, ...wanted.keys()]);
  const entries = [...keys].map((key): [string, unknown] => [
    key as string,
    aligned(mine.get(key), wanted.get(key), depth + 1),
  ]);
  if (expected instanceof Map) return new Map(entries);
  return Object.assign(Array.isArray(expected) ? [] : {}, Object.fromEntries(entries));
}

function sentenceFor(
  name: string,
  { path, yours, expected, presence }: Divergence,
): string | undefined {
  const shownPath =
    path.length > MAX_PATH ? [...path.slice(0, PATH_END), "…", ...path.slice(-PATH_END)] : path;
  const place = name + shownPath.join("");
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
  const lacking = onlyIn(expected, yours);
  const extra = onlyIn(yours, expected);
  if (lacking.length > 0) return `should have ${brief(lacking[0])} in it, and does not`;
  return extra.length > 0 ? `has ${brief(extra[0])} in it, and should not` : undefined;
}

/** `yours` with only the keys that a pattern of `toMatchObject` has. */
export function narrowed(yours: unknown, pattern: unknown, depth = 0): unknown {
  const mine = partsOf(yours);
  const wanted = partsOf(pattern);
  if (!mine || !wanted || pattern instanceof Map || depth > MAX_DEPTH) return yours;
  const inner = (key: string): unknown =>
    narrowed(Reflect.get(yours as object, key), wanted.get(key), depth + 1);
  if (Array.isArray(yours)) return yours.map((_, index) => inner(`${index}`));
  const keys = Object.keys(pattern as object).filter((key) => key in (yours as object));
  return Object.fromEntries(keys.map((key) => [key, inner(key)]));
}

const isLong = (...texts: string[]): boolean =>
  texts.some((text) => text.length > LONG_TEXT || text.includes("\n"));

function placeIn(yours: string, expected: string): string {
  const lines = yours.slice(0, sharedPrefixLength(yours, expected)).split("\n");
  const character = `character ${lines[lines.length - 1].length + 1}`;
  return (yours + expected).includes("\n")
    ? `on line ${lines.length}, at ${character}`
    : `at ${character}`;
}

/** Only a string, a number or a boolean is kept, so that the failure stays plain data. */
function simple(value: unknown): Simple {
  if (typeof value === "string") return value.slice(0, MAX_TEXT_LENGTH);
  return typeof value === "number" || typeof value === "boolean" ? value : undefined;
}

function trailTo({ keys, yours, expected }: Divergence): Trail {
  return { keys: keys.map(simple), yours: simple(yours), expected: simple(expected) };
}

export function differenceOf(name: string, yours: unknown, expected: unknown): Difference {
  const divergence = locate(yours, expected);
  const path = divergence.path.map((each) => Number(/^\[(\d+)\]$/.exec(each)?.[1]));
  const isElement = path.length <= 2 && !path.some(Number.isNaN);
  return {
    sentence: sentenceFor(name, divergence),
    views: viewsOf(divergence, yours, expected),
    path: isElement ? path : [],
    trail: trailTo(divergence),
  };
}

/** Two tables where that is possible, and otherwise two texts with the difference marked. */
function viewsOf(divergence: Divergence, yours: unknown, expected: unknown): Partial<Failure> {
  const { path, yours: myPart, expected: wantedPart } = divergence;
  const [row = 0, column = 0] = path.map((access) => Number(access.slice(1, -1)) || 0);
  if (isTable(yours) && isTable(expected)) {
    const focus: [number, number] = [Math.max(0, row), Math.max(0, column)];
    const tables = [
      tableOf("yours", yours, expected, focus),
      { ...tableOf("expected", expected, yours, focus), isExpected: true },
    ];
    return { tables };
  }
  const tables = recordTables(yours, expected, row);
  if (tables) return { tables };

  const areTexts = typeof myPart === "string" && typeof wantedPart === "string";
  if (areTexts && (path.length === 0 || isLong(myPart, wantedPart)))
    return { transcript: textDifference(myPart, wantedPart) };

  if (Object(yours) !== yours || Object(expected) !== expected) return {};
  const mine = show(yours, MAX_TEXT_LENGTH);
  const wanted = show(aligned(yours, expected), MAX_TEXT_LENGTH);
  if (mine === wanted) return { transcript: undefined };
  return { transcript: { ...textDifference(mine, wanted), isCode: true } };
}
