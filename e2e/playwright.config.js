const { launchOptions } = require("./browser/site");

module.exports = {
  testDir: "browser",
  globalSetup: "./browser/setup.js",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  use: { baseURL: process.env.GRIDBOOK_TEST_URL, launchOptions: launchOptions() },
};
