// What the timings are held against: one trivial ts-jest test, or real Jest on each student's work.
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { median, newFolder, ROOT, time } = require("./measure");

/** Transpile-only, with a warm cache. Gives a function that runs it once, and returns the milliseconds. */
function trivialJest() {
  const rootDir = newFolder();
  fs.writeFileSync(
    path.join(rootDir, "one.test.ts"),
    'test("one", () => expect(1 as number).toBe(1));',
  );
  const transform = {
    "\\.ts$": [require.resolve("ts-jest"), { tsconfig: { isolatedModules: true } }],
  };
  const args = [
    require.resolve("jest/bin/jest"),
    "--config",
    JSON.stringify({ rootDir, transform }),
  ];
  return () => time(process.execPath, args).ms;
}

function trivialJestMs() {
  const run = trivialJest();
  run();
  return median([run(), run(), run()]);
}

/** One run for each student's folder, two at a time, with no transform. */
async function jestOnEach(folders, tests) {
  const waiting = [...folders];
  let passed = 0;
  async function lane() {
    for (let rootDir; (rootDir = waiting.pop());) {
      fs.writeFileSync(path.join(rootDir, "all.test.js"), tests);
      const modulePaths = [path.join(ROOT, "e2e/node_modules")];
      const config = JSON.stringify({ rootDir, modulePaths, transform: {} });
      const args = [require.resolve("jest/bin/jest"), "--json", "--config", config];
      const stdout = await new Promise((resolve) =>
        execFile(process.execPath, args, (_, out) => resolve(out)),
      );
      const { numPassedTests } = JSON.parse(stdout);
      if (numPassedTests === 0) throw new Error(`Jest ran nothing in ${rootDir}.`);
      passed += numPassedTests;
    }
  }
  const start = performance.now();
  await Promise.all([lane(), lane()]);
  return { ms: performance.now() - start, passed };
}

module.exports = { jestOnEach, trivialJest, trivialJestMs };
