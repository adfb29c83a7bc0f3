const preset = require("../../scripts/jest-preset");

module.exports = {
  ...preset,
  transform: {
    ...preset.transform,
    "dolos-core.+\\.js$": require.resolve("../../scripts/jest-transform"),
    "\\.css$": require.resolve("./test/css-as-text"),
  },
  // Dolos ships only ES modules, which Jest cannot require on Node 20.
  transformIgnorePatterns: ["node_modules(?!.*dolos-core)"],
};
