import { clip, printable } from "@gridbook/common";
import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { buildNamespaces, disguiseNamespaces } from "./namespaces";
import type { Wording } from "./wording";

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
  /** Set if the file is not TypeScript at all, so that no one line is to be mended. */
  isForeign?: boolean;
}

export interface Parsed {
  /** The source without its types. Every line keeps its number. */
  code: string;
  tree: Program;
}

/** Why a parser stopped, in its own words. */
export interface Objection {
  reason: string;
  line: number;
  column?: number;
}

interface ParserError extends Error {
  loc?: { line: number; column: number };
}

const EXCERPT_WIDTH = 66;

/**
 * Parses TypeScript without checking types, since only behaviour is graded. A fragment may use
 * names that the rest of its file declares.
 */
export function parseSource(source: string, isFragment = false): Parsed | Objection {
  let code: string | undefined;
  try {
    code = stripTypes(source);
    code = buildNamespaces(code);
    // Sucrase lets much through, such as a name declared twice. Acorn does not.
    const tree = parse(code, {
      ecmaVersion: 2025,
      sourceType: "module",
      locations: true,
      checkPrivateFields: !isFragment,
    });
    return { code, tree };
  } catch (error) {
    const { loc, message } = error as ParserError;
    // Acorn looks for this last of all, so the rest is sound.
    if (isFragment && /^Export '.*' is not defined/.test(message)) return parseSource("");
    // Removing types shifts columns, so only sucrase's are right.
    const column = code === undefined ? loc?.column : undefined;
    return { reason: message.replace(/ \(\d+:\d+\)$/, ""), line: loc?.line ?? 1, column };
  }
}

function stripTypes(source: string): string {
  return transform(disguiseNamespaces(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
  }).code;
}

export function problemOf(source: string, { message, line, column }: Wording): Problem {
  return { message, excerpt: excerptOf(source, line, column) };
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
