module.exports = {
  globalSetup: "../browser/setup.js",
  outputDir: "../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  // One for each engine. Their tests spend much of their time waiting for a browser to fall idle.
  workers: 3,
  projects: ["chromium", "firefox", "webkit"].map((name) => ({ name })),
};
