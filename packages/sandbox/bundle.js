// Makes src/guest into one script, for the engine to evaluate.
exports.outdir = "generated";

exports.bundle = (build) => {
  const { "guest.js": code } = build({
    entryPoints: { guest: "./src/guest/index.ts" },
    globalName: "guest",
    minify: true,
  });
  const script = `(function(signal){"use strict";${code};return guest})`;
  return { "guest.js": `export const GUEST_SCRIPT = ${JSON.stringify(script)};\n` };
};
