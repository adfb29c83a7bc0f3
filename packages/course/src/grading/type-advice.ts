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

/** The compiler's complaints about a student's file, as notes. */
export function typeAdvice(folder: string, source: string): string[] {
  // It takes the starter file's place, wherever it is, so that "./config" is the assignment's.
  const [file, globals] = [studentFileOf(folder), path.join(folder, "globals.d.ts")];
  const host = ts.createCompilerHost(OPTIONS);
  const texts = new Map([
    [file, source],
    [globals, GLOBALS],
  ]);
  host.readFile = (name): string | undefined =>
    texts.get(path.resolve(name)) ?? ts.sys.readFile(name);
  const program = ts.createProgram([file, globals], OPTIONS, host);

  const complaints = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ file, start, messageText }) => {
      const { line } = file!.getLineAndCharacterOfPosition(start!);
      const text = typeof messageText === "string" ? messageText : messageText.messageText;
      return `Types, line ${line + 1}: ${printable(clip(text, 300))}`;
    });
  const more = complaints.length - MAX_COMPLAINTS;
  const closing =
    complaints.length === 0
      ? "The type checker has no complaints."
      : `${more > 0 ? `There are ${more} more. ` : ""}Type errors cost no points, but they often point at a bug.`;
  return [...complaints.slice(0, MAX_COMPLAINTS), closing];
}
