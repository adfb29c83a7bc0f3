const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { BIN, median, newFolder, reference, ROOT, row, SLUGS, time } = require("./measure");

const RUNS = 7;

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

function pnpmGrade(slug, env) {
  const pnpm = process.env.npm_execpath;
  const [command, ...start] = /\.[cm]?js$/.test(pnpm) ? [process.execPath, pnpm] : [pnpm];
  return time(command, [...start, "grade", slug, "--solution", "--min-score", "100"], {
    env: { ...process.env, ...env },
  }).ms;
}

async function saveToReport(slug) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, reference(slug));
  const child = spawn(process.execPath, [BIN, "grade", slug, "--file", file, "--watch"], {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(child.stderr, "data");
  const times = [];
  for (let save = 0; save < RUNS; save++) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    fs.appendFileSync(file, `const edit${save} = 1;\n`);
    await once(child.stderr, "data");
    times.push(performance.now() - start);
  }
  child.kill();
  return median(times);
}

module.exports = async () => {
  const contenders = [trivialJest(), ...SLUGS.map((slug) => () => pnpmGrade(slug))];
  // Turn and turn about, after one round to warm the caches.
  const rounds = Array.from({ length: RUNS + 1 }, () => contenders.map((run) => run())).slice(1);
  const [base, ...grades] = contenders.map((_, index) =>
    median(rounds.map((round) => round[index])),
  );
  const compared = (label, ms) => row(label, ms, `${(ms / base).toFixed(2)} x`);

  compared("one trivial ts-jest test, warm", base);
  SLUGS.forEach((slug, index) => compared(`pnpm grade ${slug}`, grades[index]));
  for (const slug of SLUGS) {
    // Jest keeps its cache in the temporary folder.
    const empty = newFolder();
    compared(`pnpm grade ${slug}, cold cache`, pnpmGrade(slug, { TMPDIR: empty, TEMP: empty }));
  }
  for (const slug of SLUGS) compared(`--watch ${slug}, save to report`, await saveToReport(slug));
};
