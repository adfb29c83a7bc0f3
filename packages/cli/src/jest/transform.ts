// ts-jest behind a cache key of our own. Asking ts-jest for its key loads the TypeScript compiler,
// which would take a third of every run even when nothing needs compiling.
import { isSuiteFile } from "@gridbook/course/layout";
import { createHash } from "node:crypto";
import type { TsJestTransformer, TsJestTransformerOptions, TsJestTransformOptions } from "ts-jest";
import { version as tsJestVersion } from "ts-jest/package.json";
import { version as typescriptVersion } from "typescript/package.json";

const OPTIONS: TsJestTransformerOptions = {
  // Transpile only: a type error never costs points.
  tsconfig: {
    isolatedModules: true,
    module: "commonjs",
    moduleResolution: "node10",
    target: "es2022",
    esModuleInterop: true,
    allowJs: true,
  },
  diagnostics: false,
};

let tsJest: TsJestTransformer | undefined;

function getCacheKey(source: string, file: string): string {
  const inputs = [source, file, isSuiteFile(file), OPTIONS, tsJestVersion, typescriptVersion];
  return createHash("sha1").update(JSON.stringify(inputs)).digest("hex");
}

function process(source: string, file: string, options: TsJestTransformOptions): { code: string } {
  // The engine runs an assignment's own test file. environment.ts says why.
  if (isSuiteFile(file)) return { code: "declareChecks();" };
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Jest calls this synchronously
  tsJest ??= new (require("ts-jest") as typeof import("ts-jest")).TsJestTransformer(OPTIONS);
  return tsJest.process(source, file, options);
}

export default { getCacheKey, process };
