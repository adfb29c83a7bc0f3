// Makes all that a course's site needs of Gridbook, so that a course installs only Astro and Preact.
const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");

exports.outdir = "dist";

const WIDGETS = path.join(__dirname, "../widgets/src");
const COMMON = path.join(__dirname, "../common/src");

function filesBeside(module, wanted, prefix) {
  const folder = path.dirname(require.resolve(module));
  return readdirSync(folder)
    .filter((name) => wanted.test(name))
    .map((name) => [prefix + name, readFileSync(path.join(folder, name), "utf8")]);
}

/** The declarations that student code may use, for the editor's type checker. */
function library() {
  const standard =
    /^lib\.(?:decorators|es5|es201\d|es202[0-4]|esnext\.(?:array|collection|iterator|promise))\b(?!\.full)/;
  return Object.fromEntries([
    ...filesBeside("typescript", standard, "/"),
    ...filesBeside("@gridbook/kit", /\.ts$/, "/kit/"),
  ]);
}

/**
 * Vite bundles these again with the course's demos, so that both have one Preact and one set of
 * widgets. It can leave out only whole chunks, so each widget is made a chunk, by being an entry.
 */
function pageScripts(build) {
  const parts = [WIDGETS, COMMON].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.tsx?$/.test(name) && name !== "index.ts")
      .map((name) => path.join(folder, name)),
  );
  const { "frame.js": frame } = build({
    entryPoints: ["./src/browser/preview/frame.ts"],
    minify: true,
  });
  const files = build({
    define: { FRAME_SCRIPT: JSON.stringify(frame) },
    entryPoints: {
      lesson: "./src/browser/page.tsx",
      reading: "./src/browser/reading/page.ts",
      home: "./src/browser/home/page.tsx",
      widgets: "@gridbook/widgets",
      ...Object.fromEntries(parts.map((file, index) => [`part-${index}`, file])),
    },
    format: "esm",
    splitting: true,
    external: ["preact", "@preact/signals"],
  });
  return Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith("part-")));
}

exports.bundle = (build, hash) => ({
  ...pageScripts(build),
  // Each worker is one file. WebKit evaluates a worker's entry again if a chunk imports it.
  ...build({
    entryPoints: { worker: "./src/browser/worker.ts" },
    format: "esm",
    minify: true,
  }),
  ...build({
    entryPoints: { language: "./src/browser/language/worker.ts" },
    minify: true,
    // Only the parts of @typescript/vfs that read a disk ask for these.
    external: ["fs", "path"],
    define: { LIBRARY: JSON.stringify(JSON.stringify(library())) },
  }),
  // Node loads this itself. Through Vite it would take many times as long.
  ...build({
    entryPoints: { model: "./src/model/index.ts" },
    platform: "node",
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    outExtension: { ".js": ".cjs" },
    external: ["typescript"],
    supported: { "dynamic-import": false },
    define: { BUNDLE_HASH: JSON.stringify(hash.slice(0, 8)) },
  }),
  "quickjs.wasm": readFileSync(require.resolve("@gridbook/sandbox/quickjs.wasm")),
  "dom.txt": readFileSync(require.resolve("@gridbook/sandbox/dom.txt")),
  "widgets.css": readFileSync(path.join(WIDGETS, "widgets.css")),
  ...build({ entryPoints: ["@gridbook/widgets/player.css"], target: "esnext" }),
});
