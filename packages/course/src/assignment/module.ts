// Runs an instructor's TypeScript, which Node 20 cannot do by itself.
import { UserError, userError } from "@gridbook/common";
import * as grader from "@gridbook/grader";
import { IMPORT_META } from "@gridbook/grader/front-end";
import * as kit from "@gridbook/kit";
import { isScript, lowered, withAskedMarked } from "@gridbook/source";
import * as fastCheck from "fast-check";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { shownPath } from "../disk/invocation";

const PROVIDED: Record<string, unknown> = {
  "@gridbook/grader": grader,
  "@gridbook/kit": kit,
  "fast-check": fastCheck,
  vite: { defineConfig: (config: object) => config },
  "vitest/config": { defineConfig: (config: object) => config },
};

function loading<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw userError`${shownPath(file)} could not be loaded: ${(error as Error).message.split("\n")[0]}. Correct it there, or restore the file.`;
  }
}

/** What Sucrase must rewrite even in a script. */
const NEEDS_COMPILING = /\bimport\s*\(|\b(jest|vi)\s*\.\s*(un)?mock\b/;

/** A test file, or one that it imports, as the grader runs it. A script stays sloppy, as in Node. */
export function compileTests(file: string, source: string): string {
  // Sucrase hoists only Jest's mocks, and leaves `import.meta` for an engine that has modules.
  const plain = source
    .replace(/^#!/, "//")
    .replace(/^([ \t]*)vi(?=\.(un)?mock\()/gm, "$1jest")
    .replace(/\bimport\.meta\b/g, () => IMPORT_META);
  if (!isScript(file, plain) || NEEDS_COMPILING.test(plain))
    return loading(file, () => lowered(withTopLevelAwait(compile(file, marked(file, plain)))));
  return loading(file, () => {
    // Only to find a syntax error now, while its file can be named.
    compileFunction(plain);
    return lowered(withAskedMarked(plain, "script"));
  });
}

/** The marks quote the test's code, so they go in before its imports are rewritten. */
function marked(file: string, source: string): string {
  if (file.endsWith(".json") || !source.includes("expect")) return source;
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  return withAskedMarked(code, isScript(file, source) ? "script" : "module");
}

/** A module may await at its top level. As CommonJS it returns a promise, which the grader waits for. */
function withTopLevelAwait(code: string): string {
  if (!/\bawait\b/.test(code)) return code;
  try {
    compileFunction(code);
    return code;
  } catch {
    return `return (async () => {${code}\n})()`;
  }
}

/** A TypeScript, JavaScript or JSON file as CommonJS. */
export function compile(file: string, source: string): string {
  return loading(file, () =>
    file.endsWith(".json")
      ? `module.exports=JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(source)))})`
      : transform(source, {
          transforms: ["typescript", "imports", "jest"],
          disableESTransforms: true,
        }).code,
  );
}

/** Runs a trusted module afresh. */
export function loadModule(file: string, loaded = new Map<string, object>()): object {
  if (loaded.has(file)) return loaded.get(file)!;
  const module = { exports: {} };
  loaded.set(file, module.exports);
  const require = (name: string): unknown => {
    const sibling = path.resolve(path.dirname(file), `${name}.ts`);
    if (name.startsWith(".") && existsSync(sibling)) return loadModule(sibling, loaded);
    return PROVIDED[name] ?? createRequire(file)(name);
  };
  const code = compile(file, readFileSync(file, "utf8"));
  loading(file, () =>
    compileFunction(code, ["module", "exports", "require", "__dirname"], { filename: file })(
      module,
      module.exports,
      require,
      path.dirname(file),
    ),
  );
  return module.exports;
}
