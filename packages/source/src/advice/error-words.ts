// Puts an error into words for a beginner. An engine reports one only in English, so each pattern
// here knows QuickJS's wording and Node's, which `play` runs on.
import { say, type Location, type Phrase, type Words } from "@gridbook/common";
import * as kit from "@gridbook/kit";
import { distance } from "fastest-levenshtein";
import { GLOBALS } from "../environment";
import { layoutOf } from "../layout";
import { type Program, type SourceFile } from "../program";
import type { Declaration, VariableUse } from "../scope";
import { inLanguageOf } from "../language";
import { includesLine, locationOf } from "../tree";
import { classesIn, memberAt, membersOf } from "./classes";
import { adviceOnMethod, adviceOnName } from "./foreign";
import { lintFindingsIn } from "./lint";

interface ErrorSite {
  program?: Program;
  file?: SourceFile;
  line: number;
  /** The line and the whole file, without comments and the insides of strings. */
  code: string;
  whole: string;
  /** Every name that the file declares, and each use of one on that line. */
  declarations: Declaration[];
  uses: VariableUse[];
}

const UNDEFINED = /^ReferenceError: '?(\w+)'? is not defined$/;

export const undefinedNameIn = (error: string): string | undefined => UNDEFINED.exec(error)?.[1];

const isInScope = ({ scope }: Declaration, line: number): boolean => includesLine(scope, line);

/** What follows a variable, a field or an element that is being changed. */
const CHANGES = String.raw`\s*(?:\+\+|--|[-+*/%]?=(?![=>]))`;

const EXPLANATIONS: [RegExp, string | ((site: ErrorSite, name: string) => Phrase)][] = [
  [UNDEFINED, undefinedName],
  [/^TypeError: (?:(.*) is )?not a function$/, notAFunction],
  [
    /^TypeError: class constructor.*'new'/i,
    "A class is not called like a function. Write new in front of its name.",
  ],
  [/^TypeError: (?:no setter for property|Cannot set property (\w+) .* only a getter)/, getter],
  [
    /^TypeError: (?:not an object|'(?:\d+|length)' is read-only|Cannot (?:assign to read only|create) property .* (?:string|number|boolean) ')/,
    ({ code, whole }) =>
      new RegExp(String.raw`(?:\]|\.length)${CHANGES}`).test(code) &&
      !/\bObject\.(?:freeze|define)/.test(whole) &&
      "That line changes a part of something that is not an array or an object. If it is a string: strings cannot be changed, so build a new one, such as text.slice(0, i) + letter + text.slice(i + 1).",
  ],
  [/^TypeError: (?:'(\w+)' is read-only|Assignment to constant variable)/, constant],
  [
    /^ReferenceError: (?:Cannot access )?'?(\w+)'? (?:is not initialized|before initialization)/,
    (_, name) =>
      name === "this"
        ? "Call super(...) before using this."
        : `${name} is used before its declaration has given it a value. Declare it first, and use it afterwards.`,
  ],
  [
    /^TypeError: .*(?:is not iterable|'Symbol\.iterator' of)/,
    ({ code }) =>
      /\bfor\s*\(.*\bof\b/.test(code) && !/\.\.\.|\b(?:const|let)\s*\[/.test(code)
        ? "for...of needs an array or a string after the word of. To count, write for (let i = 0; i < n; i++)."
        : "Something is taken apart as if it were an array, and it is not one.",
  ],
  [
    /^TypeError: cannot \w+ propert.*of undefined/i,
    "Something in front of a [ or a dot on that line does not exist.",
  ],
  [
    /^RangeError: invalid array length/i,
    "An array's length must be a whole number, from 0 to about 4 billion.",
  ],
  [
    /^Error: ENOENT/,
    "No data file has that name. If one should, check its spelling and its folder. If it may be missing, catch the error.",
  ],
  [
    /^InputMismatchException: nextInt/,
    "Ask hasNextInt() before nextInt(). If it is false, next() takes that word out of the way.",
  ],
  [
    /^NoSuchElementException: No token/,
    "The scanner's text is used up. hasNext() tells whether a word is left.",
  ],
  [
    /^NoSuchElementException: No line/,
    "The scanner's text is used up. hasNextLine() tells whether a line is left.",
  ],
  [
    /^IllegalStateException: This scanner/,
    "Call close() only after the last read, or leave it out.",
  ],
];

/** The error, and then what it means on that line, if that can be told. */
export function explainError(error: string, at?: Location, program?: Program): Words {
  for (const [pattern, explanation] of EXPLANATIONS) {
    const match = pattern.exec(error);
    if (!match) continue;
    const site = { ...siteOf(at?.line ?? 0, program?.fileNamed(at?.file)), program };
    const words = typeof explanation === "string" ? explanation : explanation(site, match[1] ?? "");
    const advice = typeof words === "string" ? inLanguageOf(at?.file, words) : words;
    if (advice) return say`${error.replace(/\.$/, "")}. ${advice}`;
  }
  return [error];
}

/** One mistake makes many errors, and each needs the whole file read. */
const heads = new WeakMap<SourceFile, string[]>();

function siteOf(line: number, file?: SourceFile): ErrorSite {
  if (file && !heads.has(file))
    heads.set(
      file,
      layoutOf(file.text).map(({ head }) => head),
    );
  const lines = (file && heads.get(file)) ?? [];
  const uses =
    file?.scopes.usesIn(file.tree).filter(({ id }) => locationOf(id).line === line) ?? [];
  // What was set aside may have declared any name.
  const declarations = file?.errors.length === 0 ? file.scopes.declarations : [];
  return { file, line, code: lines[line - 1] ?? "", whole: lines.join("\n"), declarations, uses };
}

function undefinedName(
  { program, file, line, code, declarations }: ErrorSite,
  name: string,
): Phrase {
  // What is missing is an import, for which the report has a hint.
  if (Object.keys(kit).includes(name)) return undefined;
  const use = code.search(new RegExp(`(?<![\\w.])${name}\\b`));
  const habit = use >= 0 && adviceOnName(code.slice(use));
  const member = file && memberAt(file, line, name);
  if (member) return `${name} belongs to the class, so it cannot stand alone. Write ${member}.`;
  if (habit) return habit;
  const exporter = program?.files.find((each) => each !== file && each.exports.has(name));
  if (exporter)
    return `${name} is in ${exporter.name}, so this file must import it. Compare its top with the starter's.`;
  const earlier = declarations.findLast(
    ({ id }) => id.name === name && locationOf(id).line <= line,
  );
  if (earlier)
    return (
      !isInScope(earlier, line) &&
      say`The ${name} of line ${locationOf(earlier.id)} exists only inside the function, loop or { } that declares it.`
    );
  // Reading `exports.name = ...` declares a name that the student never wrote.
  const isWritten = ({ id }: Declaration): boolean => file?.text.includes(id.name) ?? false;
  const near = misspelt(name, [
    ...declarations
      .filter((each) => isInScope(each, line) && isWritten(each))
      .map(({ id }) => id.name),
    ..."true false null undefined Math Array String Number".split(" "),
    ...Object.keys(GLOBALS),
  ]);
  if (near) return `Did you mean ${near}?`;
  const assignment = new RegExp(`(?<![\\w.])${name}\\s*=(?![=>])(?!.*\\b${name}\\s*[-+*/] )`);
  return assignment.test(code) && `A new variable needs let in front of it: let ${name} = ...`;
}

/** A method that is called on a class, where it needs one of that class's objects. */
function calledOnClass({ file, code }: ErrorSite): string | undefined {
  for (const [, owner, name] of code.matchAll(/(?<![\w.])(\w+)\.(\w+)\s*\(/g)) {
    const own = file && classesIn(file).get(owner);
    const namesakes = own ? membersOf(own, file).filter((each) => each.name === name) : [];
    const needsObject = own
      ? namesakes.length > 0 && !namesakes.some(({ isStatic }) => isStatic)
      : Object.hasOwn(Reflect.get(kit, owner)?.prototype ?? {}, name);
    if (needsObject)
      return `${owner} is a class, and .${name} belongs to its objects. Make one with new ${owner}(...), keep it in a variable, and call .${name} on that.`;
  }
  return undefined;
}

function getter({ code }: ErrorSite, given: string): string {
  const changed = [...code.matchAll(new RegExp(String.raw`\.(\w+)${CHANGES}`, "g"))];
  const name = given || (changed.length === 1 && changed[0][1]);
  return `${name ? `.${name}` : "What that line changes"} has a getter and no setter, so it can only be read. Change the data that it is worked out from.`;
}

function notAFunction(site: ErrorSite, callee: string): string {
  const { code, whole, program } = site;
  const allFiles = program?.files.map((each) => each.code).join("\n") ?? whole;
  const onClass = calledOnClass(site);
  if (onClass) return onClass;
  // QuickJS does not say which call it was, so one that the student may have defined is left alone.
  const calls = [...code.matchAll(/(\w*)\.(\w+)\s*\(/g)].filter(
    ([, , name]) =>
      (!callee || callee.endsWith(name)) &&
      !new RegExp(`(?<![\\w.])${name}\\s*(?:\\(|[:=].*(?:=>|function))`).test(allFiles),
  );
  const classes = [Array, String, Number, Object, Set, Map, kit.Scanner, kit.Random];
  const known = [
    ...classes.map(({ prototype }) => prototype),
    Array,
    Object,
    Number,
    Math,
    JSON,
  ].flatMap((each) => Object.getOwnPropertyNames(each));
  for (const [, owner, name] of calls) {
    const habit = adviceOnMethod(`${owner}.${name}`, !/\b(?:Set|Map)\b/.test(whole));
    if (habit) return habit;
    const near = !known.includes(name) && misspelt(name, known);
    if (near) return `Is .${name} a misspelling of .${near}?`;
  }
  return "Something in front of a ( on that line is not a function. Check its spelling, and use [ ] for an element of an array.";
}

function constant({ file, line, code, declarations, uses }: ErrorSite, given: string): Phrase {
  // In `if (isOn = true)` the constant is right, and a clue says what is wrong.
  if (file && lintFindingsIn(file).some(({ at }) => at.line === line)) return undefined;
  // Node gives the line and no name. QuickJS gives the name, and may give a later line.
  const meant = given
    ? [declarations.findLast((each) => each.id.name === given && isInScope(each, line))]
    : uses.filter(({ isWrite }) => isWrite).flatMap((use) => use.declarations);
  const { id } = meant.find((each) => each?.kind === "const") ?? {};
  if (!id || new RegExp(`\\.${given}\\s*=[^=]`).test(code)) return undefined;
  return say`${id.name} is declared with const on line ${locationOf(id)}, so it cannot be given another value. Declare it with let if it has to change.`;
}

function typosAllowedIn({ length }: string): number {
  if (length < 3) return 0;
  return length < 5 ? 1 : 2;
}

/** Stricter than `nearest`, since a wrong guess here sends a student to the wrong variable. */
export function misspelt(word: string, names: string[]): string | undefined {
  const gap = (name: string): number => distance(word.toLowerCase(), name.toLowerCase());
  const limit = typosAllowedIn(word);
  const letters = (name: string): string => [...name].sort().join("");
  return names
    .filter(
      (name) =>
        name !== word &&
        (gap(name) <= limit || (gap(name) === 2 && letters(name) === letters(word))),
    )
    .sort((a, b) => gap(a) - gap(b))[0];
}
