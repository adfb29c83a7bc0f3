// Bundles the language service's worker. Vite would take many times as long over the compiler.
import { root } from "astro:config/server";
import { buildSync } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ENTRY = fileURLToPath(new URL("src/notebook/language/worker.ts", root));

function filesBeside(module: string, wanted: RegExp, prefix: string): [string, string][] {
  const folder = path.dirname(createRequire(ENTRY).resolve(module));
  return readdirSync(folder)
    .filter((name) => wanted.test(name))
    .map((name) => [prefix + name, readFileSync(path.join(folder, name), "utf8")]);
}

const library = Object.fromEntries([
  ...filesBeside(
    "typescript",
    /^lib\.(?:decorators|es5|es201\d|es202[0-4]|esnext\.(?:array|collection|iterator|promise))\b(?!\.full)/,
    "/",
  ),
  ...filesBeside("@gridbook/kit", /\.ts$/, "/kit/"),
]);

export const languageWorker = buildSync({
  entryPoints: [ENTRY],
  bundle: true,
  minify: true,
  write: false,
  target: "es2022",
  // Only the parts of @typescript/vfs that read a disk ask for these.
  external: ["fs", "path"],
  define: { LIBRARY: JSON.stringify(JSON.stringify(library)) },
}).outputFiles[0].text;
