// Jest settings for the maintainers' tests, which run on the sources.
require("./bundle").bundleIfStale();

module.exports = {
  transform: { "\\.ts$|generated.guest\\.js$": require.resolve("../dist/jest-transform") },
  testRegex: "\\.test\\.ts$",
  testTimeout: 180_000,
  watchman: false,
};
