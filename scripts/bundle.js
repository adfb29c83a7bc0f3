// Bundles packages/ into dist/. Node 20 cannot run TypeScript, and one file starts fastest.
const fs = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const stampFile = path.join(root, "dist", "stamp");
const guestFile = path.join(root, "packages/sandbox/generated/guest.js");
const packages = ["kit", "sandbox", "grader", "widgets", "course", "classroom", "cli"].map((name) =>
  path.join(root, "packages", name, "src"),
);

const ENTRIES = {
  cli: "packages/cli/src/main.ts",
  tools: "packages/cli/src/tools.ts",
  worker: "packages/course/src/grading/worker.ts",
  suite: "packages/cli/src/jest/bundle.ts",
  "jest-config": "packages/cli/src/jest/config.ts",
  "jest-transform": "packages/cli/src/jest/transform.ts",
};

// Paths, not node_modules links, so that npm can bundle a git install without pnpm's workspace.
const ALIASES = {
  "@gridbook/kit": "./packages/kit/src",
  "@gridbook/sandbox": "./packages/sandbox/src",
  "@gridbook/grader/report": "./packages/grader/src/summary.ts",
  "@gridbook/grader": "./packages/grader/src",
  "@gridbook/widgets": "./packages/widgets/src",
};

function stamp() {
  const sources = packages.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  return [__filename, path.join(root, "pnpm-lock.yaml"), ...sources]
    .map((file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs)
    .join();
}

/** By rename, because turbo may start several commands that all find the bundles stale. */
function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, contents);
  fs.renameSync(`${file}.${process.pid}`, file);
}

function bundle() {
  const { buildSync } = require("esbuild");
  const before = stamp();
  const common = {
    absWorkingDir: root,
    alias: ALIASES,
    bundle: true,
    write: false,
    target: "es2022",
  };

  const [guest] = buildSync({
    ...common,
    entryPoints: ["packages/sandbox/src/guest/index.ts"],
    globalName: "guest",
    minify: true,
  }).outputFiles;
  const script = `(function(signal){"use strict";${guest.text};return guest})`;
  write(guestFile, `export const GUEST_SCRIPT = ${JSON.stringify(script)};\n`);

  const { outputFiles } = buildSync({
    ...common,
    entryPoints: ENTRIES,
    outdir: "dist",
    platform: "node",
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    loader: { ".css": "text" },
    external: ["jest", "ts-jest", "typescript", "@stryker-mutator/instrumenter"],
    supported: { "dynamic-import": false },
  });
  for (const file of outputFiles) write(file.path, file.contents);
  write(stampFile, before);
}

function bundleIfStale() {
  const isBuilt = fs.existsSync(stampFile) && fs.existsSync(guestFile);
  if (!isBuilt || fs.readFileSync(stampFile, "utf8") !== stamp()) bundle();
}

module.exports = { bundleIfStale };
if (require.main === module) bundleIfStale();
