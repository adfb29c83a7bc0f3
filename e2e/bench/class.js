const fs = require("node:fs");
const path = require("node:path");
const { zipSync } = require("fflate");
const {
  bundled,
  newFolder,
  reference,
  row,
  sabotaged,
  SLUGS,
  timeWithMemory,
} = require("./measure");
const { trivialJestMs } = require("./peer");
const { materialOf, SyntheticClass } = require("./synthetic-class");

const SIZE = Number(process.env.CLASS_SIZE ?? 100);

/** Of every twenty students, one loops for ever, nine have another mistake and ten are right. */
const FAULTS = {
  "lights-out": [
    ["toggleOneLight", "for (;;);"],
    ...Array(3).fill(["toggleOneLight", "board[row][col];"]),
    ...Array(2).fill(["isSolution", "return !board[0].includes(true);"]),
    ...Array(2).fill(["printBoard", 'println("Board");']),
    ...Array(2).fill(["readInt", "return input.nextInt();"]),
  ],
  "game-of-life": [
    ["clearWorld", "for (;;);"],
    ...Array(3).fill(["isNeighborAlive", "return world[neighborCellRow][neighborCellColumn];"]),
    ...Array(2).fill(["isCellLivingInNextGeneration", "return numLivingNeighbors === 3;"]),
    ...Array(2).fill(["printWorld", 'println("World");']),
    ...Array(2).fill([
      "createNewWorld",
      "return Array(numRows).fill(Array(numColumns).fill(false));",
    ]),
  ],
};

const ofTwenty = (slug, index) => {
  const fault = FAULTS[slug][index % 20];
  return fault ? sabotaged(slug, ...fault) : reference(slug);
};
const unshared = (source, index) =>
  source.replace(/^export function [^{]*\{/gm, (head) => `${head}const student = ${index};`);

/** Each gives the way to write the nth student's file. */
const CLASSES = {
  "functions shared": (slug) => (index) => `${ofTwenty(slug, index)}const student = ${index};\n`,
  "no function shared": (slug) => (index) => unshared(ofTwenty(slug, index), index),
  // Right answers that print and draw in other ways, and far more mistakes.
  "unshared, in mixed styles": (slug) => {
    const { Random } = require(bundled('export { Random } from "@gridbook/kit";'));
    const group = new SyntheticClass(materialOf(slug), new Random(1));
    return (index) => unshared(group.source(group.student()), index);
  },
};

function zipOf(slug, size, kind) {
  const sourceOf = CLASSES[kind](slug);
  const entries = Array.from({ length: size }, (_, index) => [
    `student_${index}_1_${slug}.ts`,
    Buffer.from(sourceOf(index)),
  ]);
  const file = path.join(newFolder(), "all.zip");
  fs.writeFileSync(file, zipSync(Object.fromEntries(entries)));
  return file;
}

function gradeClass(slug, zip, size, out = path.join(newFolder(), "out")) {
  const run = timeWithMemory(["grade-class", slug, zip, "--out", out]);
  if (!run.stdout.includes(`Graded ${size}.`)) throw new Error(run.stdout);
  return run;
}

/** With an adjustment for every tenth student. Every run also returns feedback, and compares the files. */
function largeClass(slug, size) {
  const out = newFolder();
  const rows = Array.from({ length: size / 10 }, (_, index) => `${index * 10},-1,Style`);
  fs.writeFileSync(path.join(out, "adjustments.csv"), ["id,points,comment", ...rows].join("\n"));
  return gradeClass(slug, zipOf(slug, size, "functions shared"), size, out);
}

function growth() {
  const [small, large] = [500, 5000].map((size) => largeClass(SLUGS[0], size));
  row(`500 of ${SLUGS[0]}, adjusted`, small.ms, `${small.mb} MB`);
  row(
    `5000 of ${SLUGS[0]}, adjusted`,
    large.ms,
    `${(large.ms / small.ms).toFixed(1)} x as long, ${large.mb} MB`,
  );
}

module.exports = () => {
  const base = trivialJestMs();
  row("one trivial ts-jest test, warm", base);
  for (const slug of SLUGS) {
    const runs = Object.keys(CLASSES).map((kind) => ({
      kind,
      ...gradeClass(slug, zipOf(slug, SIZE, kind), SIZE),
    }));
    const plain = runs.find(({ kind }) => kind === "no function shared");
    for (const { kind, ms, jobMb } of runs) {
      const ratios = [
        `${(ms / SIZE / base).toFixed(2)} x that for each student`,
        `${(ms / plain.ms).toFixed(1)} x the unshared class`,
      ];
      row(`${SIZE} of ${slug}, ${kind}`, ms, `${ratios.join(", ")}, ${jobMb} MB a job`);
    }
  }
};
module.exports.growth = growth;

/** The folder of a new class run. */
module.exports.gradedClass = (slug, size) => {
  const out = path.join(newFolder(), "out");
  gradeClass(slug, zipOf(slug, size, "functions shared"), size, out);
  return out;
};
