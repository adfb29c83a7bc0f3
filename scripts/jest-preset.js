// Jest settings for the maintainers' tests, which run on the sources.

require("./bundle").bundleIfStale();

module.exports = {
  transform: { "\\.tsx?$|generated.\\w+\\.js$": require.resolve("./jest-transform") },
  testRegex: "\\.test\\.ts$",
  // Inside Jest, each use of a global is a call into Node. As parameters, these cost nothing.
  sandboxInjectedGlobals: "Array JSON Map Math Number Object Reflect Set String Symbol".split(" "),
  testTimeout: 180_000,
  watchman: false,
};
