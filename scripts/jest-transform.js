// Makes CommonJS of the maintainers' sources. Checking types is a task of its own, and Sucrase
// loads in a fraction of TypeScript's time. It keeps every line in place, so it needs no source map.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { version } = require("sucrase/package.json");

const SELF = version + readFileSync(__filename, "utf8");
const SYNTAX = { ".ts": ["typescript"], ".tsx": ["typescript", "jsx"], ".js": [] };

exports.getCacheKey = (source, file, { instrument }) =>
  createHash("sha1").update([SELF, file, instrument, source].join("\0")).digest("hex");

exports.process = (source, file) =>
  require("sucrase").transform(source, {
    transforms: [...SYNTAX[path.extname(file)], "imports", "jest"],
    disableESTransforms: true,
    jsxRuntime: "automatic",
    jsxImportSource: "preact",
    production: true,
  });
