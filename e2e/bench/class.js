const { execFile } = require("node:child_process");
const fs = require("node:fs");
const { availableParallelism } = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const { zipSync } = require("fflate");
const { BIN, newFolder, reference, row, sabotaged, timeWithMemory } = require("./measure");

const SLUG = "lights-out";
const JOBS = Math.min(availableParallelism(), 4);
const SAMPLE = 40;

/** Synthetic: half are right, one in twenty loops for ever, and no two files are the same. */
function submission(index) {
  const faults = [
    ["toggleOneLight", "for (;;);"],
    ...Array(3).fill(["toggleOneLight", "board[row][col];"]),
    ...Array(2).fill(["isSolution", "return !board[0].includes(true);"]),
    ...Array(2).fill(["printBoard", 'println("Board");']),
    ...Array(2).fill(["readInt", "return input.nextInt();"]),
  ];
  const fault = faults[index % 20];
  return `${fault ? sabotaged(SLUG, ...fault) : reference(SLUG)}const student = ${index};\n`;
}

/** The time per file of separate `grade` commands, as many at once as the pool has workers. */
async function oneByOne() {
  const folder = newFolder();
  const queue = Array(SAMPLE).keys();
  const lane = async () => {
    for (const index of queue) {
      const file = path.join(folder, `${index}.ts`);
      fs.writeFileSync(file, submission(index));
      await promisify(execFile)(process.execPath, [BIN, "grade", SLUG, "--file", file]);
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: JOBS }, lane));
  return (performance.now() - start) / SAMPLE;
}

function wholeClass(size) {
  const folder = newFolder();
  const entries = Array.from({ length: size }, (_, index) => [
    `student_${index}_1_${SLUG}.ts`,
    Buffer.from(submission(index)),
  ]);
  fs.writeFileSync(path.join(folder, "all.zip"), zipSync(Object.fromEntries(entries)));
  const run = timeWithMemory([
    "grade-class",
    SLUG,
    path.join(folder, "all.zip"),
    "--out",
    path.join(folder, "out"),
  ]);
  if (!run.stdout.includes(`Graded ${size}.`)) throw new Error(run.stdout);
  return run;
}

module.exports = async () => {
  const each = await oneByOne();
  row(`500 grade commands, from a sample of ${SAMPLE}`, each * 500);
  const small = wholeClass(500);
  row(
    "grade-class, 500",
    small.ms,
    `${((each * 500) / small.ms).toFixed(1)} x as fast, ${small.mb} MB`,
  );
  const large = wholeClass(5000);
  row(
    "grade-class, 5,000",
    large.ms,
    `${(large.ms / small.ms).toFixed(1)} x as long, ${large.mb} MB`,
  );
};
