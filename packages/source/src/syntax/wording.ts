// Puts a parser's objection into words for a beginner.
import { clip, say, type Location, type Problem, type Words } from "@gridbook/common";
import { inLanguageOf, isJavaScript } from "../language";
import { excerptOf } from "../excerpt";
import type { Line } from "../layout";
import { ANONYMOUS } from "../survey";
import { loneBracket, PARTNERS } from "./brackets";
import { blockOn, methodOn } from "./headers";
import { TOO_DEEP, type ParseFailure } from "./parse";

/** One file of a submission. */
export interface NamedSource {
  name: string;
  text: string;
}

export function problemIn(
  { name, text }: NamedSource,
  kind: string,
  line: number,
  words: (at: Location) => Words,
  column?: number,
): Problem {
  const at = { file: name, line };
  return { kind, words: words(at), at, excerpt: excerptOf(text, line, column) };
}

const TYPE = String.raw`(?:int|long|double|float|boolean|char|[A-Z]\w*(?:<.*>)?)(?:\[\])*`;
const java = (pattern: string): RegExp => new RegExp(pattern.replaceAll("TYPE", TYPE));

const lacking = (feature: string, advice: string): string =>
  `has ${feature}, which is not available when your code is graded. ${advice}`;

/** What a line does, and what to write instead. The first that fits is used. A third part is for JavaScript. */
const HABITS: [RegExp, string, string?][] = [
  [/(^|[\s({,])@[A-Za-z_$]/, lacking("a decorator", "Call the function yourself.")],
  [/\baccessor\s+[#\w$]/, lacking("the word accessor", "Use a plain field.")],
  [
    /\busing\s+[\w$]+\s*(=|:|of\b)/,
    lacking("a using declaration", "Use const, with try and finally."),
  ],
  [
    /^(?:import java\.|package [\w.]+;)/,
    "is Java, which TypeScript has no use for. Delete it, and keep the starter's import lines.",
  ],
  [
    java(String.raw`^(?:(?:export|public|private|static|function)\s+)*(?:void|TYPE)\s+\w+\s*\(`),
    "starts a function the Java way. In TypeScript, types come last: function twice(n: number): number. A method is the same, without the word function.",
    "starts a function the Java way. JavaScript has no types: function twice(n). A method is the same, without the word function.",
  ],
  [
    /\bfor\s*\([^;:]*:(?![^;]*\b(?:of|in)\b)[^;=]*\)/,
    "has Java's for-each loop. In TypeScript, write for (const item of items).",
  ],
  [
    /\bcatch\s*\(\w+\s+\w+\)/,
    "catches an error the Java way. In TypeScript, write catch (error), with no type.",
  ],
  [
    java(String.raw`^(?!for\b).*\w\s*\((?:.*,\s*)?TYPE\s+(?!as\b|in\b)\w+\s*[,)]`),
    "declares a parameter the Java way. In TypeScript, the type comes after the name: (row: number, board: boolean[][]).",
    "declares a parameter the Java way. In JavaScript, write only its name: (row, board).",
  ],
  [
    /\bfinal\s+\w/,
    "declares a constant the Java way. In TypeScript, write const in place of final and the type: const LIMIT = 4;",
  ],
  [
    java(
      String.raw`(?:^|[({;]\s*)(?:(?:export|public|private|static|let|const)\s+)*TYPE\s+\w+(?:\[\])*\s*[=;,]`,
    ),
    "declares a variable the Java way. In TypeScript, write let or const in place of the type: let count = 0;",
  ],
  [
    /\((?:int|long)\)\s*[\w(]/,
    "has a Java cast. In TypeScript, Math.trunc(x) drops the fraction of x.",
  ],
  [
    /\((?:double|float)\)\s*[\w(]/,
    "has a Java cast. Leave it out: TypeScript has one type of number, and / keeps the fraction.",
  ],
  [
    /\bnew\s+(?:int|long|double|boolean|char|String)\s*\[/,
    "makes an array the Java way. In TypeScript, write [1, 2, 3], or new Array(4).fill(false) for each row.",
  ],
  [
    /(?:[=(,]|return)\s*\{[\s{]*(?:"[^"]*"|'[^']*'|-?[\d.]+|true|false)\s*[,}]/,
    'lists values in { }, as Java does. In TypeScript, an array has square brackets: ["a", "b"].',
  ],
  [/\)\s*->|\w\s+->/, "has Java's arrow, ->. In TypeScript, write =>."],
];

/** What a line does, by the kind of error. */
const WORDS: Record<string, string> = {
  [TOO_DEEP]:
    "is part of code that is nested too deeply to be read. Use a loop or a table in place of a long chain.",
  "curly quotes": `has curly quotes (“ ” or ‘ ’), as a word processor makes. Type them again as straight quotes: " or '.`,
  "assigns to a value":
    "has = after something that cannot be given a value. One = assigns. To compare, write ===.",
  unfinished: "ends before its statement is complete.",
  "open /*": "starts a comment that is never closed. End it with */.",
  "open `": "starts a template string that is never closed. End it with a backtick, `.",
  "open ${": "has a ${ with no } to match it.",
  'open "': 'starts a string that is never closed. End it with " on the same line.',
  "open '": "starts a string that is never closed. End it with ' on the same line.",
};

export const UNDECLARED = /^Private field '(.+)' must be declared/;
export const TWICE = /(?:Identifier|Duplicate export) '(.+)'(?: has already been declared|$)/;

/** Why a whole file is not TypeScript, if it is not. */
export function foreignness(source: string): string | undefined {
  if (/^\s*(<!doctype|<html)/i.test(source))
    return "This is a web page, not TypeScript. Download the code file itself, and use that.";
  const isJava =
    /^[ \t]*(import java\.|package [\w.]+;|public\s+(final\s+)?class\b)/m.test(source) &&
    !/^[ \t]*(export|function)\b/m.test(source);
  return isJava
    ? "This is Java, and the assignment is in TypeScript. Write your functions in the starter file, which has each one's signature."
    : undefined;
}

/** `lines` are those that were parsed, and `before` is how many of the file's come before them. */
export function explain(
  source: NamedSource,
  objection: ParseFailure,
  lines: Line[],
  before: number,
): Problem {
  const lastAt = lines.findLastIndex(({ head, open }) => head || open);
  const at = Math.max(0, Math.min(objection.line - 1, lastAt));
  const { head } = lines[at];
  const reason = clip(objection.reason, 120);
  const column = at === objection.line - 1 ? objection.column : undefined;
  const on = (index: number, kind: string, words = WORDS[kind], culprit = column): Problem => {
    const shown = index === at && !lines[at].open ? culprit : undefined;
    const text = inLanguageOf(source.name, words);
    return problemIn(source, kind, before + index + 1, (line) => say`Line ${line} ${text}`, shown);
  };

  if (reason === TOO_DEEP) return on(at, reason);
  if (/[‘’“”]/.test(head)) return on(at, "curly quotes");
  const opened = lines.findIndex(({ open }) => open);
  if (opened >= 0) {
    const { open } = lines[opened];
    // An open backtick takes the next one for its end, and so on down to the last.
    const odd = lines.findIndex(({ code }) => code.split("`").length % 2 === 0);
    return on(open === "`" ? odd : opened, `open ${open}`);
  }
  // A list's { often ends the line before its values.
  const lead = /=\s*\{$/.exec(lines[at - 1]?.head ?? "")?.[0] ?? "";
  const isUntyped = isJavaScript(source.name);
  const habit = HABITS.findIndex(([pattern]) => pattern.test(head) || pattern.test(lead + head));
  if (habit >= 0) return on(at, `habit ${habit}`, HABITS[habit].at(isUntyped ? -1 : 1) as string);
  // A piece that starts inside braces is a class's member.
  if (at === 0 && lines[0].depth > 0 && head.startsWith("function "))
    return on(
      at,
      "function in class",
      "is inside a class, where a method is written without the word function.",
      lines[at].text.indexOf("function"),
    );
  const twice = TWICE.exec(reason)?.[1];
  const again = `declares ${twice} a second time. Remove or rename one of the two.`;
  if (twice) return on(at, "declared twice", again);
  const undeclared = UNDECLARED.exec(reason)?.[1];
  if (undeclared)
    return on(at, "unknown member", `uses ${undeclared}, which the class does not declare.`);

  const lone = loneBracket(lines);
  if (lone) {
    const { sign } = lone;
    const name = (blockOn(lines[0]) ?? methodOn(lines[0]))?.name;
    const subject = name && name !== ANONYMOUS ? name : "The code";
    const words = (line: Location): Words =>
      say`${subject} has a ${sign} with no ${PARTNERS[sign]} to match it. Look at line ${line} first.`;
    return problemIn(source, `lone ${sign}`, before + lone.at + 1, words);
  }
  if (/rvalue/.test(reason) && /[^=!<>+*/%-]=[^=>]/.test(head)) return on(at, "assigns to a value");
  const unknown = /^Export '(.+)' is not defined/.exec(reason);
  if (unknown)
    return on(at, "unknown export", `exports ${unknown[1]}, which the file does not declare.`);
  if (objection.line - 1 > lastAt) return on(at, "unfinished");
  // The parser's guess at what should come next is seldom what the student meant.
  const detail = /^Unexpected token/.test(reason)
    ? ". Look for something missing or extra, there or just before."
    : `: ${reason}.`;
  return on(at, "unreadable", `cannot be read as TypeScript${detail}`);
}
