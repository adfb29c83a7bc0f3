// The compiler's commonest complaints, in plain words. It imports no compiler, so a page can use it.
import { clip, printable } from "@gridbook/common";
import { GLOBALS } from "@gridbook/source";

/** How a student's file is checked, as in a tsconfig.json. */
export const OPTIONS = {
  strict: true,
  noEmit: true,
  target: "es2022",
  module: "preserve",
  moduleResolution: "bundler",
  lib: ["es2023"],
  types: [],
};

/** Declares the globals that the sandbox has. */
export const TYPES = Object.values(GLOBALS)
  .map(({ types }) => types)
  .join("\n");

/** By TypeScript's error code. Each is given the parts of the message that stand in quotes. */
const WORDS: Record<number, (...quoted: string[]) => string> = {
  2304: (name) => `Nothing named ${name} is declared where this line can see it.`,
  2552: (name, near) => `Nothing named ${name} is declared here. Did you mean ${near}?`,
  2339: (name, type) => `${valueOf(type)} has no .${name}.`,
  2551: (name, type, near) => `${valueOf(type)} has no .${name}. Did you mean .${near}?`,
  2322: (given, wanted) => `${valueOf(given)} is given where ${inLower(wanted)} is needed.`,
  2345: (given, wanted) =>
    `${valueOf(given)} is passed to a parameter that needs ${inLower(wanted)}.`,
  2355: () => "This function must return a value, but no return statement gives one.",
  2366: () =>
    "This function must return a value, but there seems to be a way through it that reaches no return statement.",
  2365: (sign, left, right) =>
    `${sign} cannot be used between ${inLower(left)} and ${inLower(right)}.`,
  2367: (left, right) =>
    `As the type checker sees it, this compares ${inLower(left)} with ${inLower(right)}, and === never finds those equal.`,
  2362: () => "The left side of this arithmetic is not known to be a number.",
  2363: () => "The right side of this arithmetic is not known to be a number.",
  2349: () => "What stands in front of the ( is not a function.",
  2448: (name) => `${name} is used before the line that declares it.`,
  2454: (name) => `${name} may be used before it has been given a value.`,
  2588: (name) =>
    `${name} cannot be given another value, because it is a const. Declare it with let if it has to change.`,
  2693: (name) => `${name} is the name of a type, and cannot be used as a value.`,
  2695: () =>
    "What stands before the comma is thrown away. If this is a cell of a grid, write grid[row][col].",
  2774: () =>
    "A function is named here but not called, so the condition is always true. Add ( ) to call it.",
  7006: (name) => `Say what ${name} holds by giving it a type, such as ${name}: number.`,
  1345: () => "This tests the result of a function that returns nothing.",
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

function valueOf(type: string): string {
  if (/^(?:true|false|-?[\d.]+|"[^"]*")$/.test(type)) return `The value ${type}`;
  return Object.hasOwn(KINDS, type) ? KINDS[type] : `A value of type ${type}`;
}

const inLower = (type: string): string =>
  valueOf(type).replace(/^./, (first) => first.toLowerCase());

/** As much of the compiler's `Diagnostic` as is read here. */
type Diagnostic = { code: number; messageText: string | { messageText: string } };

/** `isAboutAnnotations` if writing down a type would be the whole cure, so that it points at no bug. */
export function complaintOf({ code, messageText }: Diagnostic): {
  text: string;
  isAboutAnnotations: boolean;
} {
  const message = typeof messageText === "string" ? messageText : messageText.messageText;
  const isAboutAnnotations =
    /implicitly has|is of type 'unknown'|install type definitions/.test(message) ||
    (code === 2345 && message.endsWith("type 'never'."));
  return { text: printable(clip(wordComplaint(code, message), 300)), isAboutAnnotations };
}

/** The compiler's own sentence is kept where there are no better words. */
function wordComplaint(code: number, message: string): string {
  const counts = code === 2554 && /^Expected (\S+) arguments, but got (\d+)/.exec(message);
  if (counts)
    return `This call has ${counts[2]} argument${counts[2] === "1" ? "" : "s"}, but the function takes ${counts[1].replace("-", " to ")}.`;
  const quoted = [...message.matchAll(/'(.+?)'(?=[ .?]|$)/g)].map(([, text]) => text);
  const words = WORDS[code];
  return words && quoted.length >= words.length ? words(...quoted) : message;
}
