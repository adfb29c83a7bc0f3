const preset = require("../../scripts/jest-preset");

module.exports = {
  ...preset,
  transform: { ...preset.transform, "\\.css$": require.resolve("./test/css-as-text") },
};
