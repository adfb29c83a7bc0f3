const preset = require("../../scripts/jest-preset");

const [[tsJest, options]] = Object.values(preset.transform);

module.exports = {
  ...preset,
  transform: {
    ...preset.transform,
    "\\.tsx$|dolos-core.+\\.js$": [tsJest, options],
    "\\.css$": require.resolve("./test/css-as-text"),
  },
  // Dolos ships only ES modules, which Jest cannot require on Node 20.
  transformIgnorePatterns: ["node_modules(?!.*dolos-core)"],
};
