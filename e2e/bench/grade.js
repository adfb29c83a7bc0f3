const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { BIN, median, newFolder, reference, row, sabotaged, SLUGS, time } = require("./measure");
const { RELEASE, releaseBin } = require("./release");

const RUNS = 5;
const HELPERS = { "lights-out": "toggleOneLight", "game-of-life": "isNeighborAlive" };
const MISTAKES = {
  "lights-out": "board[row][col];",
  "game-of-life": "return world[neighborCellRow][neighborCellColumn];",
};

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

const grade = (bin, slug) => () =>
  time(process.execPath, [bin, "grade", slug, "--solution", "--min-score", "100"]).ms;

/** As JSON, which has the clues and leaves out the compiler. */
function gradeAsJson(slug, source, isClued) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, source);
  return () => {
    const args = [BIN, "grade", slug, "--file", file, "--format", "json"];
    const { ms, stdout } = time(process.execPath, args);
    const checks = JSON.parse(stdout).functions.flatMap((each) => each.checks);
    if (checks.some(({ clues }) => clues?.length > 0) !== isClued) throw new Error(stdout);
    return ms;
  };
}

/** Turn and turn about, after one round to warm the caches. */
function medians(contenders) {
  const rounds = Array.from({ length: RUNS + 1 }, () => contenders.map((run) => run())).slice(1);
  return contenders.map((_, index) => median(rounds.map((round) => round[index])));
}

/** From a save that changes the most used helper to its own verdict, and to the whole report. */
async function saves(bin, slug) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, reference(slug));
  const child = spawn(process.execPath, [bin, "grade", slug, "--file", file, "--watch"], {
    cwd: path.join(bin, "../.."),
    stdio: ["ignore", "pipe", "pipe"],
  });
  child.stdout.resume();
  await once(child.stderr, "data");
  const times = [];
  for (let save = 0; save < 2 * RUNS + 1; save++) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    const when = (stream) => once(stream, "data").then(() => performance.now() - start);
    fs.writeFileSync(file, sabotaged(slug, HELPERS[slug], `const edit${save} = 1;`));
    times.push(await Promise.all([when(child.stdout), when(child.stderr)]));
  }
  child.kill();
  return [0, 1].map((index) => median(times.map((pair) => pair[index])));
}

module.exports = async () => {
  const [base, ...grades] = medians([
    trivialJest(),
    ...SLUGS.flatMap((slug) => [grade(BIN, slug), grade(releaseBin(), slug)]),
  ]);
  row("one trivial ts-jest test, warm", base);
  SLUGS.forEach((slug, index) => {
    const [now, before] = grades.slice(2 * index);
    const ratios = `${(now / base).toFixed(2)} x that, ${(now / before).toFixed(2)} x ${RELEASE}`;
    row(`node gridbook grade ${slug}`, now, ratios);
  });
  for (const slug of SLUGS) {
    const [passing, failing] = medians([
      gradeAsJson(slug, reference(slug), false),
      gradeAsJson(slug, sabotaged(slug, HELPERS[slug], MISTAKES[slug]), true),
    ]);
    row(`${slug}, failing, with clues`, failing, `${(failing / passing).toFixed(2)} x passing`);
  }
  for (const slug of SLUGS) {
    const [[own, whole], [before]] = [await saves(BIN, slug), await saves(releaseBin(), slug)];
    const remark = `${(own / before).toFixed(2)} x ${RELEASE}, whole report in ${Math.round(whole)} ms`;
    row(`--watch ${slug}, save to verdict`, own, remark);
  }
};
