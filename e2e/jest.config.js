module.exports = {
  ...require("../scripts/jest-preset"),
  testPathIgnorePatterns: ["/fixtures/"],
  testSequencer: "./longest-first.js",
  watchman: false,
};
