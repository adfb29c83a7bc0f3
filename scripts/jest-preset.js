// Jest settings for the maintainers' tests, which run on the sources.

require("./bundle").bundleIfStale();

module.exports = {
  transform: {
    "\\.tsx?$|generated.\\w+\\.js$|(exodus.bytes|dolos-core).+\\.js$":
      require.resolve("./jest-transform"),
  },
  // These two come only as ES modules, which Jest cannot require on Node 20.
  transformIgnorePatterns: ["node_modules(?!.*(exodus.bytes|dolos-core))"],
  testRegex: "\\.test\\.ts$",
  // Inside Jest, each use of a global is a call into Node. As parameters, these cost nothing.
  sandboxInjectedGlobals: "Array JSON Map Math Number Object Reflect Set String Symbol".split(" "),
  testTimeout: 180_000,
};
