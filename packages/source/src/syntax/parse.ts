import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { walk } from "../tree";
import { asModule } from "./commonjs";
import { buildNamespaces, disguiseNamespaces } from "./namespaces";

export interface Parsed {
  /** The source without its types. Every line keeps its number. */
  code: string;
  tree: Program;
  isCommonJs?: boolean;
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

/** Deeper than any program, and shallow enough for all that reads a tree by recursion. */
const MAX_DEPTH = 1000;

export const TOO_DEEP = "nested too deeply";

/**
 * Parses TypeScript without checking types, since only behaviour is graded. A fragment may use
 * names that the rest of its file declares.
 */
export function parseSource(source: string, file = "", isFragment = false): Parsed | Objection {
  let code: string | undefined;
  try {
    code = stripTypes(source);
    code = buildNamespaces(code);
    // Sucrase lets much through, such as a name declared twice. Acorn does not.
    const parsed = parsePlain(code, file, isFragment);
    const line = tooDeepIn(parsed.tree);
    if (line) return { reason: TOO_DEEP, line };
    const module = !isFragment && /\bexports\b/.test(code) && asModule(code, parsed.tree);
    return module ? { ...parsePlain(module, file), isCommonJs: true } : parsed;
  } catch (error) {
    const { loc, message } = error as ParserError;
    // Acorn looks for this last of all, so the rest is sound.
    if (isFragment && /^Export '.*' is not defined/.test(message)) return parseSource("");
    if (error instanceof RangeError || message.startsWith("Not enough stack"))
      return { reason: TOO_DEEP, line: loc?.line ?? 1 };
    // Removing types shifts columns, so only sucrase's are right.
    const column = code === undefined ? loc?.column : undefined;
    return { reason: message.replace(/ \(\d+:\d+\)( in .*)?$/, ""), line: loc?.line ?? 1, column };
  }
}

/** Throws if it is not JavaScript. */
export const parsePlain = (code: string, file: string, isFragment = false): Parsed => ({
  code,
  tree: parse(code, {
    ecmaVersion: 2025,
    sourceType: "module",
    locations: true,
    ranges: true,
    sourceFile: file,
    checkPrivateFields: !isFragment,
  }),
});

function stripTypes(source: string): string {
  return transform(disguiseNamespaces(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
  }).code;
}

function tooDeepIn(tree: Program): number | undefined {
  let [depth, line] = [0, undefined as number | undefined];
  walk(
    tree,
    (node) => {
      if (++depth > MAX_DEPTH) line ??= node.loc!.start.line;
      // Each level takes some text, so most nodes are too short to hold enough of them.
      return (line || depth + 2 * (node.end - node.start) < MAX_DEPTH) && "skip";
    },
    () => depth--,
  );
  return line;
}
