import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { clip, printable } from "../text";
import { normalise } from "./decode";
import { buildNamespaces, disguiseNamespaces } from "./namespaces";
import { unsupportedSyntax } from "./unsupported";

/** A place in the student's file, with the lines around it. Lines and columns count from 1. */
export interface Excerpt {
  line: number;
  column?: number;
  firstLine: number;
  lines: string[];
}

export interface Problem {
  message: string;
  excerpt: Excerpt;
}

export interface Parsed {
  /** The source without its types. Every line keeps its number. */
  code: string;
  tree: Program;
}

interface ParserError extends Error {
  loc?: { line: number; column: number };
}

const EXCERPT_WIDTH = 66;
const MAX_SEARCHED = 50_000;

/** Parses TypeScript without checking types, since only behaviour is graded. */
export function parseSource(source: string): Parsed | { problem: Problem } {
  let code: string | undefined;
  try {
    code = stripTypes(source);
    code = buildNamespaces(code);
    // Sucrase lets much through, such as a name declared twice. Acorn does not.
    return {
      code,
      tree: parse(code, { ecmaVersion: 2025, sourceType: "module", locations: true }),
    };
  } catch (error) {
    const unclosed = isAtEnd(source, error) && findUnclosed(source);
    if (unclosed) return { problem: unclosed };
    const { loc, message } = error as ParserError;
    const lastLine = source.trimEnd().split("\n").length;
    const line = Math.min(loc?.line ?? 1, lastLine);
    const atEnd = (loc?.line ?? 1) > lastLine || isAtEnd(source, error);
    // Removing types shifts columns, so only sucrase's are right.
    const column = code === undefined && !atEnd ? loc?.column : undefined;
    const excerpt = excerptOf(source, line, column);
    return { problem: { message: explain(message, source, line, atEnd), excerpt } };
  }
}

export function syntaxProblem(text: string): Problem | undefined {
  const parsed = parseSource(normalise(text));
  return "problem" in parsed ? parsed.problem : undefined;
}

function stripTypes(source: string): string {
  return transform(disguiseNamespaces(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
  }).code;
}

/** A missing } shows only at the end of the file. The culprit is the first function that is open when the next starts. */
function findUnclosed(source: string): Problem | undefined {
  const starts = [...source.slice(0, MAX_SEARCHED).matchAll(/^(?:export )?function (\w+)/gm)].slice(
    0,
    50,
  );
  for (const [order, { index, 1: name }] of starts.slice(0, -1).entries()) {
    const before = source.slice(0, starts[order + 1].index);
    try {
      stripTypes(before);
    } catch (error) {
      if (!isAtEnd(before, error)) continue;
      const line = source.slice(0, index).split("\n").length;
      const message = `${name}, which starts on line ${line}, is never closed. Look inside it for a { that has no }.`;
      return { message, excerpt: excerptOf(source, line) };
    }
  }
  return undefined;
}

function isAtEnd(source: string, error: unknown): boolean {
  return ((error as { pos?: number }).pos ?? 0) >= source.trimEnd().length;
}

function explain(raw: string, source: string, line: number, atEnd: boolean): string {
  const text = source.split("\n")[line - 1];
  const reason = printable(clip(raw.replace(/ \(\d+:\d+\)$/, ""), 120));
  const twice = /'(.+)' has already been declared|Duplicate export '(.+)'/.exec(reason);
  if (/^\s*(import java\.|package [\w.]+;|public\s+(final\s+)?class\b)/m.test(source)) {
    return "This is Java, and the assignment is in TypeScript. Write your functions in the starter file, which has each one's signature.";
  }
  if (/^\s*(<!doctype|<html)/i.test(source)) {
    return "This is a web page, not TypeScript. Download the code file itself, and use that.";
  }
  if (/[‘’“”]/.test(text.replace(/\/\/.*/, ""))) {
    return `Line ${line} has curly quotes (“ ” or ‘ ’), as a word processor makes. Type them again as straight quotes: " or '.`;
  }
  if (/^\s*(for\s*\(\s*)?(int|boolean|String|char|double|Scanner)(\[\])*\s+\w/.test(text)) {
    return `Line ${line} declares a variable the Java way. In TypeScript, start with let or const.`;
  }
  const unsupported = unsupportedSyntax(text, line);
  if (unsupported) return unsupported;
  if (twice) {
    return `${twice[1] ?? twice[2]} is declared a second time on line ${line}. Remove or rename one of the two.`;
  }
  if (atEnd) return "The code ends too early. Look for a { or ( that is never closed.";
  if (/^\s*export\b/.test(text) && /top level/.test(reason)) {
    return `The function above line ${line} is never closed. Look for a missing }.`;
  }
  return `Line ${line} cannot be read as TypeScript: ${reason}. Look there, and just before, for a missing or extra bracket, quote or comma.`;
}

/** The given line with two on each side, cut so that the column stays in view. */
export function excerptOf(source: string, line: number, column?: number): Excerpt {
  const firstLine = Math.max(1, line - 2);
  const shift = column && column > EXCERPT_WIDTH - 6 ? column - EXCERPT_WIDTH / 2 : 0;
  const lines = source
    .trimEnd()
    .split("\n")
    .slice(firstLine - 1, line + 2)
    .map((text) => clip(printable(text.slice(shift).replaceAll("\t", " ")), EXCERPT_WIDTH));
  return { line, column: column && column - shift, firstLine, lines };
}
