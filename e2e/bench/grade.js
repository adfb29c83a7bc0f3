const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { BIN, median, newFolder, reference, row, sabotaged, SLUGS, time } = require("./measure");
const { RELEASE, releaseBin } = require("./release");

const RUNS = 5;
const HELPERS = { "lights-out": "toggleOneLight", "game-of-life": "isNeighborAlive" };
/** A function, and what is replaced in it. */
const MISTAKES = {
  "lights-out": [
    ["toggleOneLight", "= !board[row][col]", "= board[row][col]"],
    ["Lights Out main", "moves = 0", "moves = 1"],
  ],
  "game-of-life": [
    ["numNeighborsAlive", "col <= cellColumn + 1", "col < cellColumn + 1"],
    ["Life main", "generation++", "generation--"],
  ],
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

/** From the start of the command to its verdicts, and from those to the advice. */
async function waits(bin, slug, source) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, source);
  const start = performance.now();
  const child = spawn(process.execPath, [bin, "grade", slug, "--file", file]);
  let text = "";
  let verdicts;
  let advice;
  child.stdout.on("data", (chunk) => {
    verdicts ??= performance.now() - start;
    if (/^Score/m.test((text += chunk))) advice ??= performance.now() - start - verdicts;
  });
  await once(child, "close");
  if (!/^ {2}Clue/m.test(text)) throw new Error(text);
  return [verdicts, advice];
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
    for (const [name, ...edit] of MISTAKES[slug]) {
      const source = reference(slug).replace(...edit);
      const runs = [];
      for (let run = 0; run < RUNS; run++)
        runs.push([
          ...(await waits(BIN, slug, source)),
          ...(await waits(releaseBin(), slug, source)),
        ]);
      const [verdicts, lead, before] = [0, 1, 2].map((at) => median(runs.map((each) => each[at])));
      const remark = `${(verdicts / before).toFixed(2)} x ${RELEASE}, the lead ${Math.round(lead)} ms later`;
      row(`a wrong ${name}, to the verdicts`, verdicts, remark);
    }
  }
  for (const slug of SLUGS) {
    const [own, whole] = await saves(BIN, slug);
    const [before] = await saves(releaseBin(), slug);
    const remark = `${(own / before).toFixed(2)} x ${RELEASE}, whole report in ${Math.round(whole)} ms`;
    row(`--watch ${slug}, save to verdict`, own, remark);
  }
};
