const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const {
  BIN,
  median,
  newCourse,
  newFolder,
  reference,
  row,
  sabotaged,
  SLUGS,
  time,
} = require("./measure");
const { trivialJest } = require("./peer");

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

/** Gives a function that grades once, and returns the milliseconds. */
function grader({ bin, cwd }, ...args) {
  return () => time(process.execPath, [bin, "grade", ...args], { cwd }).ms;
}

/** From the start of the command to its verdicts, and from those to the advice. */
async function waits(slug, source) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, source);
  const start = performance.now();
  const child = spawn(process.execPath, [BIN, "grade", slug, "--file", file]);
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
async function saves(slug) {
  const file = path.join(newFolder(), "mine.ts");
  fs.writeFileSync(file, reference(slug));
  const child = spawn(process.execPath, [BIN, "grade", slug, "--file", file, "--watch"], {
    cwd: path.join(BIN, "../.."),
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
  const course = newCourse(SLUGS);
  const [base, floor, ...grades] = medians([
    trivialJest(),
    grader(course, SLUGS[0]),
    ...SLUGS.map((slug) => grader(course, slug, "--solution", "--min-score", "100")),
  ]);
  const against = (ms) => `${(ms / base).toFixed(2)} x that`;
  row("one trivial ts-jest test, warm", base);
  row("the floor: the starter, where no check runs", floor, against(floor));
  for (const [index, slug] of SLUGS.entries())
    row(`node gridbook grade ${slug}`, grades[index], against(grades[index]));

  for (const slug of SLUGS) {
    for (const [name, ...edit] of MISTAKES[slug]) {
      const source = reference(slug).replace(...edit);
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await waits(slug, source));
      const [verdicts, lead] = [0, 1].map((at) => median(runs.map((each) => each[at])));
      row(
        `a wrong ${name}, to the verdicts`,
        verdicts,
        `${against(verdicts)}, and the lead ${against(lead)} later`,
      );
    }
  }
  for (const slug of SLUGS) {
    const [own, whole] = await saves(slug);
    row(
      `--watch ${slug}, save to verdict`,
      own,
      `${against(own)}, and the whole report ${against(whole)}`,
    );
  }
};
