// How many planted copies the page of alike submissions lists, how many others, and at what cost.
const fs = require("node:fs");
const path = require("node:path");
const { bundled, newFolder, row, SLUGS, time } = require("./measure");
const { DISGUISES, materialOf, SyntheticClass } = require("./synthetic-class");

/** The thresholds were tuned on seed 1. */
const SEED = Number(process.env.ALIKE_SEED ?? 2);
const RING = 6;
const SINGLE = { slug: "lights-out", only: "printBoard" };
const TRIALS = [
  { size: 5, classes: 40, copies: 1, kinds: ["renamed"] },
  { size: 30, classes: 40, copies: 1 },
  { size: 500, classes: 4, copies: 5 },
];

/** Files with the same `origin` are copies of one finished file. A small class has no ring. */
function filesOf(group, size, copies, disguises) {
  const files = [];
  const plant = (kind, disguise, count) => {
    const origin = files.length;
    const pieces = group.student(false);
    files.push({ origin, source: group.source(pieces) });
    for (let n = 0; n < count; n++) files.push({ origin, kind, source: disguise(group, pieces) });
  };
  for (const kind of disguises) for (let n = 0; n < copies; n++) plant(kind, DISGUISES[kind], 1);
  if (size - files.length >= RING)
    plant(`in a renamed ring of ${RING}`, DISGUISES.renamed, RING - 1);
  while (files.length < size)
    files.push({ origin: files.length, source: group.source(group.student()) });
  return files;
}

function measureRates(
  { Likeness, Random },
  { slug, only },
  { size, classes, copies, kinds = Object.keys(DISGUISES) },
) {
  const material = materialOf(slug);
  const random = new Random(SEED);
  const disguises = kinds.filter((kind) => !only || !kind.includes("redone"));
  const tally = {};
  let listed = 0;
  let independent = 0;
  for (let n = 0; n < classes; n++) {
    const group = new SyntheticClass(material, random, only);
    const files = filesOf(group, size, copies, disguises);
    const likeness = new Likeness(group.starter);
    files.forEach(({ source }, id) => likeness.add({ id: `${id}`, name: "", page: "" }, source));
    const clusters = likeness
      .findings()
      .clusters.map(
        (links) =>
          new Set(
            links.flatMap(({ left, right }) =>
              [left, right].map(({ authors }) => Number(authors[0].id)),
            ),
          ),
      );
    files.forEach(({ kind, origin }, id) => {
      if (!kind) return;
      tally[kind] ??= { found: 0, planted: 0 };
      tally[kind].planted++;
      if (clusters.some((ids) => ids.has(id) && ids.has(origin))) tally[kind].found++;
    });
    // Any two origins in one cluster count, though the page may not set them side by side.
    const pairsAmong = (some) => {
      const { size: origins } = new Set(some.map(({ origin }) => origin));
      return (origins * (origins - 1)) / 2;
    };
    independent += pairsAmong(files);
    for (const ids of clusters) listed += pairsAmong([...ids].map((id) => files[id]));
  }
  console.log(`  ${classes} x ${size} students, ${slug}${only ? `, only ${only}` : ""}`);
  for (const [kind, { found, planted }] of Object.entries(tally))
    row(`  ${kind}`, undefined, `${found} of ${planted} found`);
  row("  independent pairs", undefined, `${listed} of ${independent} listed`);
}

/** In a process of its own, so that the memory is only this work's. */
function measureCost(library, slug, size) {
  const group = new SyntheticClass(materialOf(slug), new (require(library).Random)(SEED));
  const files = filesOf(group, size, size / 100, Object.keys(DISGUISES));
  const folder = newFolder();
  fs.writeFileSync(path.join(folder, "starter"), group.starter);
  files.forEach(({ source }, id) => fs.writeFileSync(path.join(folder, `${id}`), source));
  const { stdout } = time(process.execPath, [
    require.resolve("./alike-cost"),
    library,
    folder,
    size,
  ]);
  const { ms, mb, pageBytes } = JSON.parse(stdout);
  row(
    `${size} of ${slug}`,
    ms,
    `${mb} MB more memory, a page of ${(pageBytes / 1e6).toFixed(1)} MB`,
  );
}

module.exports = () => {
  const library = bundled(`
    export { alikePage, Likeness } from "@gridbook/classroom";
    export { Random } from "@gridbook/kit";`);
  for (const assignment of [...SLUGS.map((slug) => ({ slug })), SINGLE])
    for (const trial of TRIALS) measureRates(require(library), assignment, trial);
  measureRates(require(library), { slug: SLUGS[0] }, { size: 5000, classes: 1, copies: 20 });
  for (const slug of SLUGS) for (const size of [500, 5000]) measureCost(library, slug, size);
};
