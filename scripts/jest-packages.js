// The packages' own tests as one Jest run, so that its workers stay busy to the end.
const path = require("node:path");
const { testTimeout } = require("./jest-preset");

module.exports = {
  rootDir: path.join(__dirname, ".."),
  projects: [
    "<rootDir>/packages/*/jest.config.{js,cjs}",
    "<rootDir>/assignments/jest.staff.config.js",
  ],
  maxWorkers: "100%",
  testTimeout,
  watchman: false,
};
