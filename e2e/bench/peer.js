// What the timings are held against: one trivial ts-jest test, transpile-only, with a warm cache.
const fs = require("node:fs");
const path = require("node:path");
const { median, newFolder, time } = require("./measure");

/** Gives a function that runs it once, and returns the milliseconds. */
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

module.exports = { trivialJest, trivialJestMs };
