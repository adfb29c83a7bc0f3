// Makes Jest's expect, mocks and each into one module that needs nothing of Node.
exports.outdir = "generated";

const NODE_ONLY = ["chalk", "jest-message-util", "jest-util", "node:path", "node:util", "path"];

exports.bundle = (build, hash) => {
  const { "jest.js": code } = build({
    entryPoints: { jest: "./src/vendor/jest.js" },
    format: "esm",
    alias: Object.fromEntries(NODE_ONLY.map((name) => [name, "./src/vendor/node-only.js"])),
    define: { "process.env.NODE_ENV": '"production"' },
    minifyWhitespace: true,
    minifySyntax: true,
  });
  return {
    // Under real Jest, the two copies of expect must not share their matchers and their counts.
    "jest.js": code.replaceAll("$$jest-matchers-object", "gridbook-matchers"),
    "build.js": `export const BUILD = "${hash}";\n`,
  };
};
