// Makes the shipped package's code. Node 20 cannot run TypeScript, and few files start fastest.
exports.outdir = "../../dist";

const FOR_NODE = {
  platform: "node",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  loader: { ".css": "text" },
  // These resolve from the root, whose package.json must list them too.
  external: ["jest-environment-node", "ts-jest", "typescript", "@stryker-mutator/instrumenter"],
};

const COMMONJS_GLOBALS = `const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const { dirname: __dirname, filename: __filename } = import.meta;`;

exports.bundle = (build) => ({
  // Split at each import(), so that a command parses only its own code. That takes ES modules.
  ...build({
    ...FOR_NODE,
    entryPoints: { cli: "./src/main.ts", "check-package": "@gridbook/course/check-package" },
    format: "esm",
    alias: { typescript: "./src/vendor/typescript.js" },
    external: FOR_NODE.external.filter((name) => name !== "typescript"),
    splitting: true,
    outExtension: { ".js": ".mjs" },
    banner: { js: COMMONJS_GLOBALS },
  }),
  // Each of these stands alone: it is copied, hashed or loaded by Jest as one file.
  ...build({
    ...FOR_NODE,
    entryPoints: {
      autograder: "./src/commands/autograder.ts",
      worker: "@gridbook/course/worker",
      suite: "./src/jest/bundle.ts",
      "jest-config": "./src/jest/config.ts",
      "jest-environment": "./src/jest/environment.ts",
      "jest-snapshot-resolver": "./src/jest/snapshot-resolver.ts",
      "jest-transform": "./src/jest/transform.ts",
    },
    supported: { "dynamic-import": false },
  }),
});
