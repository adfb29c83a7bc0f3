// Makes src/guest into one script, and QuickJS into a build that counts its own work.
const { readFileSync } = require("node:fs");
const { meter } = require("./src/vendor/meter");

exports.outdir = "generated";

/** These go into the script as strings, which the guest evaluates when it needs them. */
const CHUNKS = {
  clone: "./src/guest/node/lazy/clone.ts",
  crypto: "./src/guest/node/lazy/crypto.ts",
  dates: "./src/guest/node/lazy/dates.ts",
  intl: "./src/guest/node/lazy/intl.ts",
  modules: "./src/guest/node/lazy/modules.ts",
  printing: "./src/guest/node/lazy/printing.ts",
  sorting: "./src/guest/node/lazy/sorting.ts",
  text: "./src/guest/node/lazy/text.ts",
  tracer: "./src/guest/trace/tracer.ts",
};

/** What jsdom needs only for a disk, a network or bytes in other encodings. */
const NODE_ONLY = `child_process crypto fs http http-proxy-agent https https-proxy-agent os path
  stream tldts tr46 url util whatwg-encoding ws zlib`.split(/\s+/);

function bundleDom(build) {
  const { "dom.js": code } = build({
    entryPoints: { dom: "./src/dom/index.ts" },
    alias: {
      ...Object.fromEntries(NODE_ONLY.map((name) => [name, "./src/vendor/jsdom/node-only.js"])),
      canvas: "./src/vendor/jsdom/no-canvas.js",
      vm: "./src/dom/windows.ts",
      events: require.resolve("events/"),
    },
    inject: ["./src/vendor/jsdom/globals.js"],
    define: { "require.resolve": "undefined" },
    format: "cjs",
    // With `keepNames`, QuickJS would take ten times as long to compile it.
    minify: true,
    legalComments: "none",
  });
  return `(function(domHost){var module={};${code};return module.exports})`;
}

exports.bundle = (build) => {
  const files = build({
    entryPoints: CHUNKS,
    globalName: "chunk",
    minify: true,
  });
  const chunks = Object.keys(CHUNKS).map((name) => [
    name,
    `"use strict";${files[`${name}.js`]};chunk`,
  ]);
  const { "guest.js": code } = build({
    entryPoints: { guest: "./src/guest/index.ts" },
    define: { CHUNKS: JSON.stringify(Object.fromEntries(chunks)) },
    globalName: "guest",
    minify: true,
  });
  const script = `(function(signal){"use strict";${code};return guest})`;
  const wasm = meter(readFileSync(require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));
  const dom = bundleDom(build);
  return {
    "dom.js": `export const DOM_SCRIPT = ${JSON.stringify(dom)};\n`,
    "dom.txt": dom,
    "guest.js": `export const GUEST_SCRIPT = ${JSON.stringify(script)};\n`,
    "quickjs.wasm": wasm,
    "wasm.js": `export const WASM = "${wasm.toString("base64")}";\n`,
    ...build({
      entryPoints: { quickjs: "./src/vendor/quickjs.js" },
      format: "esm",
      define: { "import.meta.url": '"file:///"' },
    }),
  };
};
