// Puts an error into words for a beginner. Each pattern knows QuickJS's wording and Node's, which
// `play` runs on.
import { distance } from "fastest-levenshtein";
import { adviceIn, JAVA_LIST_METHODS, JAVA_METHODS, JAVA_NAMES } from "./java-habits";
import { layoutOf } from "./layout";
import { namesSeenFrom } from "./scope";

interface Place {
  source: string;
  line: number;
  /** The line and the whole file, without comments and the insides of strings. */
  code: string;
  file: string;
}

const KIT_NAMES = ["print", "println", "Scanner", "Random"];
const KIT_METHODS =
  "hasNext hasNextInt hasNextLine next nextInt nextLine nextDouble nextBoolean close".split(" ");
const ASSIGNED =
  /(?<![\w.])(\w+)\s*(?:[-+*/%|&]{0,2}=(?![=>])|\+\+|--)|(?:\+\+|--)(\w+)(?![\w.[])/g;

const GLOSSES: [RegExp, string | ((place: Place, name: string) => string | undefined)][] = [
  [/^ReferenceError: '?(\w+)'? is not defined$/, undefinedName],
  [/^TypeError: (?:(.*) is )?not a function$/, notAFunction],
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
export function explainError(error: string, line = 0, source = ""): string {
  for (const [pattern, gloss] of GLOSSES) {
    const match = pattern.exec(error);
    if (!match) continue;
    const lines = layoutOf(source).map(({ head }) => head);
    const place = { source, line, code: lines[line - 1] ?? "", file: lines.join("\n") };
    const words = typeof gloss === "string" ? gloss : gloss(place, match[1] ?? "");
    if (words) return `${error.replace(/\.$/, "")}. ${words}`;
  }
  return error;
}

function undefinedName({ source, line, code }: Place, name: string): string | undefined {
  const uses = [...code.matchAll(new RegExp(`(?<![\\w.])${name}\\b`, "g"))];
  // What is missing is an import, for which the report has a hint.
  if (KIT_NAMES.includes(name)) return undefined;
  const habit = uses.length > 0 && adviceIn(JAVA_NAMES, code.slice(uses[0].index));
  if (habit) return habit;
  const names = namesSeenFrom(line, source);
  const near = misspelt(name, [
    ...names.filter((each) => each.isInScope).map((each) => each.name),
    ..."true false null undefined console Math Array String Number".split(" "),
  ]);
  const earlier = names.findLast((each) => each.name === name && each.line <= line);
  if (near && !earlier) return `Did you mean ${near}?`;
  if (
    new RegExp(`(?<![\\w.])${name}\\s*=(?![=>])(?!.*\\b${name}\\s*[-+*/] )`).test(code) &&
    !earlier
  )
    return `A new variable needs let in front of it: let ${name} = ...`;
  if (earlier && !earlier.isInScope)
    return `The ${name} of line ${earlier.line} exists only inside the function, loop or { } that declares it.`;
  return undefined;
}

function notAFunction({ code, file }: Place, callee: string): string {
  // QuickJS does not say which call it was, so one that the file may have defined is left alone.
  const calls = [...code.matchAll(/(\w*)\.(\w+)\s*\(/g)].filter(
    ([, , name]) =>
      (!callee || callee.endsWith(name)) &&
      !new RegExp(`(?<![\\w.])${name}\\s*(?:\\(|[:=].*(?:=>|function))`).test(file),
  );
  const habits = /\b(?:Set|Map)\b/.test(file)
    ? JAVA_METHODS
    : [...JAVA_METHODS, ...JAVA_LIST_METHODS];
  const known = [
    Array.prototype,
    String.prototype,
    Number.prototype,
    Object.prototype,
    Set.prototype,
    Map.prototype,
    Array,
    Object,
    Number,
    Math,
    JSON,
  ]
    .flatMap((each) => Object.getOwnPropertyNames(each))
    .concat(KIT_METHODS);
  for (const [, owner, name] of calls) {
    const habit = adviceIn(habits, `${owner}.${name}`);
    if (habit) return habit;
    const near = !known.includes(name) && misspelt(name, known);
    if (near) return `Is .${name} a misspelling of .${near}?`;
  }
  return "Something in front of a ( on that line is not a function. Check its spelling, and use [ ] for an element of an array.";
}

function constant({ source, line, code }: Place, given: string): string | undefined {
  // Node gives the line and no name. QuickJS gives the name, and may give a later line.
  const targets = given ? [given] : [...code.matchAll(ASSIGNED)].map(([, a, b]) => a ?? b);
  const names = namesSeenFrom(line, source);
  const found = targets
    .map((name) => names.findLast((each) => each.name === name && each.isInScope))
    .filter((each) => each?.isConstant && (given || each.line < line || /^for\b/.test(code)));
  if (found.length === 0 || new RegExp(`\\.${given}\\s*=[^=]`).test(code)) return undefined;
  const { name, line: declared } = found[0]!;
  return `${name} is declared with const on line ${declared}, so it cannot be given another value. Declare it with let if it has to change.`;
}

/** Stricter than `nearest`, since a wrong guess here sends a student to the wrong variable. */
function misspelt(word: string, names: string[]): string | undefined {
  const gap = (name: string): number => distance(word.toLowerCase(), name.toLowerCase());
  const limit = word.length < 3 ? 0 : word.length < 5 ? 1 : 2;
  const letters = (name: string): string => [...name].sort().join("");
  return names
    .filter(
      (name) =>
        name !== word &&
        (gap(name) <= limit || (gap(name) === 2 && letters(name) === letters(word))),
    )
    .sort((a, b) => gap(a) - gap(b))[0];
}
