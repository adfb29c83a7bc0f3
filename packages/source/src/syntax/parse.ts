// Parses one file of JavaScript or TypeScript. Sucrase strips the types, and acorn builds the tree.
import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { isJavaScript } from "../language";
import { tokensOf } from "../tokens";
import { locationOf, walk } from "../tree";
import { asModule } from "./commonjs";
import { buildNamespaces, disguiseNamespaces } from "./namespaces";

export interface Parsed {
  /** The source without its types. Every line keeps its number. */
  code: string;
  tree: Program;
  /** Set if it has no `import` or `export` of its own, and so may use what strict mode forbids. */
  isScript?: boolean;
  /** Set if it uses `module.exports` or `exports`. */
  isCommonJs?: boolean;
}

export interface ParseOptions {
  file?: string;
  /** A fragment may use names that the rest of its file declares. */
  isFragment?: boolean;
  /** Set if other code may use an import that this does not. TypeScript would drop it. */
  keepsImports?: boolean;
  isScript?: boolean;
}

/** Why a parser stopped, in its own words. */
export interface ParseFailure {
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

/** Whether Node would parse a file as a script: it is JavaScript, with no `import` or `export`. */
export function isScript(file: string, source: string): boolean {
  if (!isJavaScript(file)) return false;
  if (!/\b(import|export)\b/.test(source)) return true;
  const tokens = tokensOf(source, true).filter(({ kind }) => kind !== "comment");
  return !tokens.some(({ text }, index) => {
    const isKey = tokens[index - 1]?.text === "." || /^[(:]$/.test(tokens[index + 1]?.text);
    return (text === "import" || text === "export") && !isKey;
  });
}

/** Parses TypeScript without checking types, since only behaviour is graded. */
export function parseSource(source: string, options: ParseOptions = {}): Parsed | ParseFailure {
  const { isFragment } = options;
  let code: string | undefined;
  try {
    let parsed = options.isScript ? parseUntyped(source, options) : undefined;
    if (!parsed) {
      code = stripTypes(source, options);
      code = buildNamespaces(code);
      // Sucrase lets much through, such as a name declared twice. Acorn does not.
      parsed = parsePlain(code, options);
    }
    const line = tooDeepIn(parsed.tree);
    if (line) return { reason: TOO_DEEP, line };
    const module = !isFragment && /\bexports\b/.test(parsed.code) && asModule(parsed);
    return module ? { ...parsePlain(module, options), isCommonJs: true } : parsed;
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
export function parsePlain(
  code: string,
  { file = "", isFragment, isScript }: ParseOptions,
): Parsed {
  const tree = parse(code, {
    ecmaVersion: 2025,
    sourceType: isScript ? "script" : "module",
    // commonjs.ts adds an `export` to a script, which also may use `await` at its top level.
    allowImportExportEverywhere: isScript,
    allowAwaitOutsideFunction: true,
    locations: true,
    ranges: true,
    sourceFile: file,
    checkPrivateFields: !isFragment,
  });
  return { code, tree, isScript };
}

/** Sucrase knows only strict code, and takes `a < b > (c)` for a call. So a script first goes without it. */
function parseUntyped(source: string, options: ParseOptions): Parsed | undefined {
  try {
    return parsePlain(source, options);
  } catch {
    return undefined;
  }
}

function stripTypes(source: string, { keepsImports }: ParseOptions): string {
  return transform(disguiseNamespaces(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: keepsImports,
  }).code;
}

/** The first line that is nested too deeply, if there is one. */
function tooDeepIn(tree: Program): number | undefined {
  let depth = 0;
  let line: number | undefined;
  walk(
    tree,
    (node) => {
      depth++;
      if (depth > MAX_DEPTH) line ??= locationOf(node).line;
      // Each level takes some text, so most nodes are too short to hold enough of them.
      const isTooShort = depth + 2 * (node.end - node.start) < MAX_DEPTH;
      return line || isTooShort ? "skip" : undefined;
    },
    () => depth--,
  );
  return line;
}
