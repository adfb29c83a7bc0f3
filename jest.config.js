// Plain `jest`, and an editor's run button, grade the student's files. `pnpm test` is for maintainers.
require("./scripts/install").installForGrading();
require("./scripts/bundle").bundleIfStale();

module.exports = require("./dist/jest-config").suiteConfig(`${__dirname}/assignments`);
