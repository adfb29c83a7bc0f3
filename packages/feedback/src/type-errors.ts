// The compiler's commonest complaints, in plain words. It imports no compiler, so a page can use it.
import { clip, printable } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import {
  adviceOnMethod,
  adviceOnName,
  GLOBAL_OBJECTS,
  GLOBALS,
  isJavaScript,
  isOwnTests,
  JEST,
  MODULES,
  Program,
  type Submission,
} from "@gridbook/source";

/** How a student's file is checked, as in a tsconfig.json. */
export const OPTIONS = {
  strict: true,
  noEmit: true,
  target: "es2022",
  module: "preserve",
  moduleResolution: "bundler",
  lib: ["es2024", "esnext.array", "esnext.collection", "esnext.iterator", "esnext.promise"],
  types: [],
};

/** Declares the globals that the sandbox has. */
export const TYPES = [
  ...Object.values(GLOBALS).map(({ types }) => types),
  `declare module "${JEST}" {
    type Each = (rows: readonly unknown[]) => (title: string, body: (...row: any[]) => unknown) => void;
    type Declare = ((title: string, body: (done: () => void) => unknown, timeout?: number) => void) & { each: Each };
    export const test: Declare & Record<"skip" | "only" | "failing", Declare> & { todo(title: string): void };
    export const it: typeof test, describe: typeof test, jest: any;
    export const beforeEach: (body: () => unknown) => void, afterEach: typeof beforeEach, beforeAll: typeof beforeEach, afterAll: typeof beforeEach;
    type Matchers = Record<"toBe" | "toEqual" | "toContain" | "toHaveLength" | "toBeCloseTo" | "toThrow", (...expected: unknown[]) => Promise<void>>;
    type Expectation = Matchers & { not: Expectation; resolves: Expectation; rejects: Expectation; [matcher: string]: any };
    export const expect: ((actual: unknown) => Expectation) & Record<string, any>;
  }`,
  ...Object.entries(MODULES).flatMap(([name, types]) =>
    [name, `node:${name}`].map((each) => `declare module "${each}" { ${types} }`),
  ),
].join("\n");

/** `TYPES`, with what one assignment adds: its packages, a window, and the names that its scripts share. */
export function typesFor(assignment: Assignment, work: Submission = {}): string {
  const { packages = {}, ownStarter, modules, globals = [], windowNames } = assignment;
  const declarations = Object.keys(packages).map((name) => `declare module "${name}";`);
  if (ownStarter?.scripts || windowNames) {
    const { files } = new Program({ ...modules, ...(windowNames && work) }, [], true);
    const shared = files.flatMap(({ bindings }) => [...bindings.keys()]);
    const names = new Set([...shared, ...globals, ...GLOBAL_OBJECTS, ...(windowNames ?? [])]);
    declarations.push(...[...names].map((name) => `declare var ${name}: any;`));
  }
  return [TYPES, ...declarations].join("\n");
}

/** A student's own tests have these without an import. */
const JEST_GLOBAL =
  /^Cannot find name '(x?(test|it|describe)|expect|jest|(before|after)(Each|All))'/;

/** A JavaScript file is read too, for the few complaints that need no types. */
export const CHECKING_JS = { allowJs: true, checkJs: true, moduleDetection: "force" };

/** The code that a complaint underlines, and the rest of its line from where that starts. */
interface UnderlinedCode {
  text: string;
  rest: string;
}

/**
 * Is given the parts of the compiler's message that stand in quotes. It is used only if the message
 * has one for each of its parameters that has no default.
 */
type Wording = (underlined: UnderlinedCode, ...quoted: string[]) => string;

const unknownName: Wording = ({ rest }, name, near = "") => {
  const advice = adviceOnName(rest);
  if (advice !== undefined) return advice;
  const isUsedAsType = /^\w+(?:\[\])*\s*(?:[=,;){>]|$)/.test(rest);
  if (isUsedAsType && Object.hasOwn(OTHER_TYPES, name))
    return `TypeScript has nothing named ${name}. As a type, write ${OTHER_TYPES[name]}.`;
  return `Nothing named ${name} is declared where this line can see it.${near && ` Did you mean ${near}?`}`;
};

/** For these the compiler suggests a setting or a package, which is no help, so that is dropped. */
const absentName: Wording = (underlined, name) => unknownName(underlined, name);

const unknownMember: Wording = ({ rest }, name, type, near = "") => {
  const fact = `${valueOf(type)} has no .${name}.`;
  const isCalled = /^\w+\s*\(/.test(rest);
  const habit = isCalled && adviceOnMethod(`.${name}`, type.endsWith("[]"));
  if (habit) return `${fact} ${habit}`;
  return near ? `${fact} Did you mean .${near}?` : fact + wayFrom(type);
};

const misplaced: Wording = (_, given, wanted) =>
  `${valueOf(given)} is given where ${inLower(wanted)} is needed.${wayFrom(given, wanted)}`;

const notANumber =
  (side: string): Wording =>
  ({ text }) =>
    /\.next(?:Int|Double)$/.test(text)
      ? `${text} is named but not called. Add ( ) to call it.`
      : `The ${side} side of this arithmetic is not known to be a number.`;

const maybe =
  (nothing: string): Wording =>
  ({ text }) =>
    `As the type checker sees it, ${text} may be ${nothing} here. Test for that first.`;

const unchangeable: Wording = (_, name) => `${name} can only be read, and not given a value.`;

/** By TypeScript's error code. */
const WORDS: Record<number, Wording> = {
  2304: unknownName,
  2552: unknownName,
  2580: absentName,
  2584: absentName,
  2591: absentName,
  2662: (_, name, member) => `${name} belongs to the class. Write ${member}.`,
  2663: (_, name, member) => `${name} belongs to the class. Write ${member}.`,
  2339: unknownMember,
  2551: unknownMember,
  2322: misplaced,
  2739: misplaced,
  2740: misplaced,
  2741: (underlined, _, given, wanted) => misplaced(underlined, given, wanted),
  2345: (_, given, wanted) =>
    `${valueOf(given)} is passed to a parameter that needs ${inLower(wanted)}.${wayFrom(given, wanted)}`,
  2355: () => "This function must return a value, but no return statement gives one.",
  2366: () =>
    "This function must return a value, but there seems to be a way through it that reaches no return statement.",
  2365: (_, sign, left, right) =>
    `${sign} cannot be used between ${inLower(left)} and ${inLower(right)}.${wayFrom(left, right) || wayFrom(right, left)}`,
  2367: (_, left, right) =>
    `As the type checker sees it, this compares ${inLower(left)} with ${inLower(right)}, and === never finds those equal.${wayFrom(left, right) || wayFrom(right, left)}`,
  2362: notANumber("left"),
  2363: notANumber("right"),
  2348: ({ text }) => `A class is not called like a function. Write new ${text}.`,
  2349: ({ text }) =>
    /^(?:length|size)$/.test(text)
      ? `.${text} is not a method here. Leave out the ( ).`
      : "What stands in front of the ( is not a function.",
  2448: (_, name) => `${name} is used before the line that declares it.`,
  2454: (_, name) => `${name} may be used before it has been given a value.`,
  2488: ({ text }, type) =>
    `${valueOf(type)} has no items to go through.${type === "number" || /^\d+$/.test(type) ? ` To count, write for (let i = 0; i < ${text}; i++).` : wayFrom(type)}`,
  2531: maybe("null"),
  18047: maybe("null"),
  2532: maybe("undefined"),
  18048: maybe("undefined"),
  2540: unchangeable,
  2542: (_, type) =>
    type === "String"
      ? "A string cannot be changed. Build a new one, such as text.slice(0, i) + letter + text.slice(i + 1)."
      : `The items of ${inLower(type)} can only be read.`,
  2564: (_, name) =>
    `${name} may never get a value. Give it one here, or set this.${name} in the constructor.`,
  2588: (_, name) =>
    `${name} cannot be given another value, because it is a const. Declare it with let if it has to change.`,
  2693: ({ rest }, name) =>
    adviceOnName(rest) ?? `${name} is the name of a type, and cannot be used as a value.`,
  2695: () =>
    "What stands before the comma is thrown away. If this is a cell of a grid, write grid[row][col].",
  2774: () =>
    "A function is named here but not called, so the condition is always true. Add ( ) to call it.",
  7005: (_, name) => needsType(name),
  7034: (_, name) => needsType(name),
  7008: (_, name) => needsType(name),
  7006: (_, name) => `Say what ${name} holds by giving it a type, such as ${name}: number.`,
  7052: (_, _any, type, method) =>
    `[ ] does not reach the entries of ${inLower(type)}. Call ${method}(...).`,
  7053: ({ text }) =>
    `The type checker cannot tell what ${text} is. If other keys are meant to be there, give the object a type such as Record<string, number>.`,
  1345: () => "This tests the result of a function that returns nothing.",
};

/** The names of types in other languages, with TypeScript's. */
const OTHER_TYPES: Record<string, string> = {
  int: "number",
  long: "number",
  short: "number",
  byte: "number",
  float: "number",
  double: "number",
  Integer: "number",
  Double: "number",
  char: "string",
  Character: "string",
  str: "string",
  bool: "boolean",
};

const KINDS: Record<string, string> = {
  number: "A number",
  string: "A string",
  boolean: "A boolean",
  void: "The result of a function that returns nothing",
  undefined: "The value undefined",
  null: "The value null",
  "number[]": "An array of numbers",
  "string[]": "An array of strings",
  "boolean[]": "An array of booleans",
  "boolean[][]": "A grid of booleans",
};

const classIn = (type: string): string | undefined => /^typeof (\w+)$/.exec(type)?.[1];
const isFunction = (type: string): boolean => /^(?:<.*>)?\((?!\().*\) => /.test(type);

function valueOf(type: string): string {
  if (/^(?:true|false|-?[\d.]+|"[^"]*")$/.test(type)) return `The value ${type}`;
  if (classIn(type)) return `The class ${classIn(type)} itself`;
  if (isFunction(type)) return "A function";
  return Object.hasOwn(KINDS, type) ? KINDS[type] : `A value of type ${type}`;
}

const inLower = (type: string): string =>
  valueOf(type).replace(/^./, (first) => first.toLowerCase());

/** What to write, where a function stands for its result or a class for one of its objects. */
function wayFrom(given: string, wanted = ""): string {
  if (isFunction(given) && !isFunction(wanted))
    return " To call the function, add ( ) after its name.";
  if (given.startsWith("Promise<") && !wanted.startsWith("Promise<")) return " Is await missing?";
  const name = classIn(given);
  return name && !classIn(wanted) ? ` Use one of its objects, which new ${name}(...) makes.` : "";
}

const needsType = (name: string): string =>
  `Say what ${name} holds by giving it a type where it is declared, such as number[] for numbers, or boolean[][] for a grid.`;

/** As much of the compiler's `Diagnostic` as is read here. */
interface Diagnostic {
  code: number;
  start?: number;
  length?: number;
  messageText: string | { messageText: string };
}

export interface Worded {
  code: number;
  from: number;
  to: number;
  text: string;
  /** Set if writing down a type would be the whole cure, so that it points at no bug. */
  isAboutAnnotations: boolean;
}

const MAX_UNDERLINED_LENGTH = 60;
const MAX_REST_LENGTH = 200;
const MAX_MESSAGE_LENGTH = 300;

// TypeScript's error codes.
const NOT_ASSIGNABLE = 2322;
const ARGUMENT_COUNT = 2554;
const COMMA = 2695;
const MAP_INDEXED = 7052;
/** The codes from here on are about an implicit `any`. */
const FIRST_IMPLICIT_ANY = 7000;
const NO_MEMBER = [2339, 2551];
/** An unknown name, a variable that is used too early, and a constant that is given a value. */
const TRUE_OF_JAVASCRIPT = [2304, 2552, 2448, 2588];

/** Those of the compiler's complaints about `source` that are worth a student's time. */
export function complaintsOf(all: readonly Diagnostic[], source: string, file: string): Worded[] {
  const diagnostics = all.filter(
    ({ code }) => !isJavaScript(file) || TRUE_OF_JAVASCRIPT.includes(code),
  );
  const lineStart = (at = 0): number => source.lastIndexOf("\n", at);
  // The compiler misreads the rest of a line that has grid[row, col].
  const misread = diagnostics.flatMap(({ code, start }) =>
    code === COMMA ? lineStart(start) : [],
  );
  return diagnostics.flatMap(({ code, start: from = 0, length = 0, messageText }) => {
    const message = typeof messageText === "string" ? messageText : messageText.messageText;
    const quoted = [...message.matchAll(/'(.+?)'(?=[ .?:]|$)/g)].map(([, text]) => text);
    if (code !== COMMA && misread.includes(lineStart(from))) return [];
    if (isOwnTests(file) && JEST_GLOBAL.test(message)) return [];
    if (NO_MEMBER.includes(code) && isUndeclaredField(source, quoted)) return [];

    const to = from + length;
    const underlined = {
      text: clip(source.slice(from, to).replace(/\s+/g, " "), MAX_UNDERLINED_LENGTH),
      rest: source.slice(from, from + MAX_REST_LENGTH).split("\n")[0],
    };
    // An empty [] or {} with no type is taken to stay empty.
    const isGuess =
      /(?:to|on|of) type '(?:never(?:\[\])*|\{\})'/.test(message) && code < FIRST_IMPLICIT_ANY;
    const text = isGuess
      ? wordGuess(code, underlined)
      : wordComplaint(code, message, underlined, quoted);
    const isAboutAnnotations =
      isGuess ||
      (code !== MAP_INDEXED &&
        /implicitly has|is of type 'unknown'|install type definitions/.test(message));
    return { code, from, to, text: printable(clip(text, MAX_MESSAGE_LENGTH)), isAboutAnnotations };
  });
}

/**
 * Whether a member that the compiler misses is a field that a class makes by assigning to it, which
 * works in JavaScript. `near` is the compiler's guess at what was meant.
 */
function isUndeclaredField(source: string, [name, type = "", near = ""]: string[]): boolean {
  const has = (pattern: string): boolean => new RegExp(pattern).test(source);
  const className = /^\w+/.exec(type)?.[0] ?? "";
  if (!/^\w+$/.test(name) || !has(String.raw`\bclass\s+${className}\b(?<=\w)`)) return false;
  if (!has(String.raw`\bthis\.${name}\s*=[^=]`)) return false;
  if (!/^\w+$/.test(near)) return true;
  // A field that nothing reads, and whose name is near to another field's, is likely a misspelling.
  const isRead = has(String.raw`\.${name}\b(?!\s*=[^=])`);
  const isNearToMethod = has(String.raw`\b${near}\s*\(`);
  return isRead || isNearToMethod;
}

function wordGuess(code: number, { text }: UnderlinedCode): string {
  const name = code === NOT_ASSIGNABLE && /^([\w.]+)\[/.exec(text)?.[1];
  return name
    ? needsType(name)
    : "The type checker cannot tell what this holds. If it started as an empty [] or {}, give it a type there, such as number[].";
}

/** The compiler's own sentence is kept where there are no better words. */
function wordComplaint(
  code: number,
  message: string,
  underlined: UnderlinedCode,
  quoted: string[],
): string {
  const counts =
    code === ARGUMENT_COUNT && /^Expected (\S+) arguments, but got (\d+)/.exec(message);
  if (counts)
    return `This call has ${counts[2]} argument${counts[2] === "1" ? "" : "s"}, but the function takes ${counts[1].replace("-", " to ")}.`;
  const words = WORDS[code];
  return words && quoted.length >= words.length - 1 ? words(underlined, ...quoted) : message;
}
