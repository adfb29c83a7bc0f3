// Runs after an install in this repository, which is also how npm builds it from a git URL.
const { execSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { packageManager } = require("../package.json");
const { bundleIfStale, bundleSiteIfStale } = require("./bundle");

// npm knows nothing of the workspace, so it has installed none of the packages' dependencies.
const isNpm = !existsSync("packages/cli/node_modules");
if (isNpm) {
  // Under `npx --package`, a second npx inherits that flag unless it has its own, and waits on the first for ever.
  execSync(
    `npx -y --package ${packageManager} pnpm install --frozen-lockfile --ignore-scripts --prod --filter @gridbook/cli... --filter @gridbook/notebook...`,
    { stdio: ["ignore", process.stderr, process.stderr] },
  );
}
bundleIfStale();
// An install for grading has nothing of the site.
if (existsSync("packages/notebook/node_modules")) bundleSiteIfStale();
// Nor does npm run prepack, which measures the assignments for a package with no references.
if (isNpm) import("../dist/check-package.mjs");
