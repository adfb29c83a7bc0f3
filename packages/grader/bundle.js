// Makes Jest's expect, mocks and each into one module that needs nothing of Node, and into another
// that runs inside the sandbox.
exports.outdir = "generated";

const OF_JEST = ["chalk", "jest-message-util", "jest-util", "node:path", "node:util", "path"];
/** Sinon needs these only to install its timers in Node, which is never done here. */
const OF_SINON = ["perf_hooks", "timers", "timers/promises", "util"];
const NODE_ONLY = [...OF_JEST, ...OF_SINON];

exports.bundle = (build, hash) => {
  const options = {
    alias: Object.fromEntries(NODE_ONLY.map((name) => [name, "./src/vendor/node-only.js"])),
    define: { "process.env.NODE_ENV": '"production"' },
    minifyWhitespace: true,
    minifySyntax: true,
  };
  const { "jest.js": code } = build({
    ...options,
    entryPoints: { jest: "./src/vendor/jest.js" },
    format: "esm",
  });
  const { "inside.js": inside } = build({
    ...options,
    entryPoints: ["./src/own-tests/inside.ts"],
    globalName: "inside",
    minifyIdentifiers: true,
  });
  // The sandbox refuses any use of these globals, even Jest's look at whether a value is one.
  const linked = `(function(linker){"use strict";let Buffer,URL=class{};${inside};linker.provide({...inside})})`;
  return {
    // Under real Jest, the two copies of expect must not share their matchers and their counts.
    "jest.js": code.replaceAll("$$jest-matchers-object", "gridbook-matchers"),
    "inside.js": `export const INSIDE = ${JSON.stringify(linked)};\n`,
    "build.js": `export const BUILD = "${hash}";\n`,
  };
};
