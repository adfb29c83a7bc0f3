// Jest settings for the maintainers' tests, which run on the sources.

// Turbo has already bundled what its task needs.
if (!process.env.TURBO_HASH) require("./bundle").bundleIfStale();

// Transpile only: checking types is a task of its own.
const tsconfig = {
  isolatedModules: true,
  module: "commonjs",
  moduleResolution: "node10",
  target: "es2022",
  esModuleInterop: true,
  allowJs: true,
};

module.exports = {
  transform: {
    "\\.ts$|generated.\\w+\\.js$": [require.resolve("ts-jest"), { tsconfig, diagnostics: false }],
  },
  testRegex: "\\.test\\.ts$",
  testTimeout: 180_000,
  watchman: false,
};
