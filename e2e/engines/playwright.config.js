module.exports = {
  globalSetup: "../browser/setup.js",
  outputDir: "../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  workers: 2,
  projects: ["chromium", "firefox", "webkit"].map((name) => ({ name })),
};
