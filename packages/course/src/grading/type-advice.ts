import { isAboutAnnotations, wordComplaint } from "@gridbook/grader/complaints";
import { KIT } from "@gridbook/sandbox";
import { clip, printable } from "@gridbook/sandbox/text";
import path from "node:path";
import ts from "typescript";
import { studentFileOf } from "../assignment/job";
import { PACKAGE_ROOT } from "../disk/package-root";

const MAX_COMPLAINTS = 10;
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
  paths: { [KIT]: [path.join(PACKAGE_ROOT, "packages/kit/src/index.ts")] },
};

/** The globals that the sandbox has. Node's own types would offer much that it has not. */
const GLOBALS = `
  declare const console: Record<string, (...values: unknown[]) => void>;
  declare const process: Record<"stdout" | "stderr", { write(text: string): boolean }> & { exit(code?: number): never; argv: string[] };
  declare function structuredClone<T>(value: T): T;
  declare const performance: { now(): number; timeOrigin: number };
  declare const crypto: { getRandomValues<T extends ArrayBufferView>(array: T): T; randomUUID(): string };
  declare module "crypto" {
    export const getRandomValues: typeof crypto.getRandomValues, randomUUID: () => string;
    export function randomInt(minOrMax: number, max?: number): number;
  }
  declare module "node:crypto" { export * from "crypto"; }
  declare class TextEncoder { encode(text?: string): Uint8Array }
  declare class TextDecoder { constructor(label?: "utf-8"); decode(bytes?: ArrayBufferView | ArrayBuffer): string }`;

export interface Complaint {
  line: number;
  text: string;
  /** The first and last line of the outermost function that it is in. */
  within?: [number, number];
  isAboutAnnotations: boolean;
}

// Parsing the standard library is most of the work, and --watch need do it only once.
const parsed = new Map<string, ts.SourceFile>();
let program: ts.Program | undefined;

export function complaintsAbout(folder: string, source: string): Complaint[] {
  // It takes the starter file's place, wherever it is, so that "./config" is the assignment's.
  const [file, globals] = [studentFileOf(folder), path.join(folder, "globals.d.ts")];
  const host = ts.createCompilerHost(OPTIONS);
  const texts = new Map([
    [file, source],
    [globals, GLOBALS],
  ]);
  host.readFile = (name): string | undefined =>
    texts.get(path.resolve(name)) ?? ts.sys.readFile(name);
  const parse = host.getSourceFile;
  host.getSourceFile = (name, options): ts.SourceFile | undefined => {
    const known = parsed.get(name);
    const tree = known && known.text === host.readFile(name) ? known : parse(name, options);
    if (tree) parsed.set(name, tree);
    return tree;
  };
  program = ts.createProgram([file, globals], OPTIONS, host, program);

  const tree = program.getSourceFile(file)!;
  const lineAt = (at: number): number => tree.getLineAndCharacterOfPosition(at).line + 1;
  const functionAt = (at: number, node: ts.Node): ts.Node | undefined => {
    if (at < node.pos || at >= node.end) return undefined;
    return ts.isFunctionLike(node) ? node : node.forEachChild((child) => functionAt(at, child));
  };
  return program.getSemanticDiagnostics(tree).map(({ code, start = 0, messageText }) => {
    const message = typeof messageText === "string" ? messageText : messageText.messageText;
    const owner = functionAt(start, tree);
    return {
      line: lineAt(start),
      text: printable(clip(wordComplaint(code, message), 300)),
      within: owner && [lineAt(owner.getStart(tree)), lineAt(owner.end)],
      isAboutAnnotations: isAboutAnnotations(code, message),
    };
  });
}

/** All the complaints about a student's file, as notes. */
export function typeAdvice(folder: string, source: string): string[] {
  const complaints = complaintsAbout(folder, source).map(
    ({ line, text }) => `Types, line ${line}: ${text}`,
  );
  const more = complaints.length - MAX_COMPLAINTS;
  const closing =
    complaints.length === 0
      ? "The type checker has no complaints."
      : `${more > 0 ? `There are ${more} more. ` : ""}Type errors cost no points, but they often point at a bug.`;
  return [...complaints.slice(0, MAX_COMPLAINTS), closing];
}
