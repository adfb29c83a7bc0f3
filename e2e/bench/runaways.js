const fs = require("node:fs");
const path = require("node:path");
const { median, newFolder, row, sabotaged, SLUGS, timeWithMemory } = require("./measure");

const RUNAWAYS = {
  "endless loop": "while (true) {}",
  "endless loop that catches errors": "for (;;) try { for (;;); } catch {}",
  "endless loop in a built-in": "const all = Array(1e6).fill(0); for (;;) all.indexOf(1);",
  "endless recursion": "NAME(...arguments);",
  "endless allocation": "const all = []; for (;;) all.push(Array(1e5).fill(0));",
  "endless printing": 'for (;;) console.log("again");',
  "process.exit": "process.exit(0);",
  "throwing a non-error": "throw 1;",
  "returning a cycle": "const all = []; all.push(all); return all;",
  "returning a promise": "return new Promise(() => {});",
  "waiting for input": "new Scanner().nextLine();",
};

/** The helpers with the most callers, and a function that is called in a loop. */
const TARGETS = [
  ["lights-out", "toggleOneLight"],
  ["game-of-life", "clearWorld"],
  ["game-of-life", "isNeighborAlive"],
];

module.exports = () => {
  const file = path.join(newFolder(), "mine.ts");
  const passing = (slug) => timeWithMemory(["grade", slug, "--solution"]).ms;
  const bases = Object.fromEntries(
    SLUGS.map((slug) => [slug, median([1, 2, 3].map(() => passing(slug)))]),
  );
  for (const [label, code] of Object.entries(RUNAWAYS)) {
    const runs = TARGETS.map(([slug, name]) => {
      fs.writeFileSync(file, sabotaged(slug, name, code.replace("NAME", name)));
      const run = timeWithMemory(["grade", slug, "--file", file, "--format", "json"]);
      const losers = JSON.parse(run.stdout).functions.filter(({ status }) => status !== "passed");
      if (losers.map((each) => each.name).join() !== name)
        throw new Error(`${label} did not cost just ${name}.`);
      return { ...run, ratio: run.ms / bases[slug] };
    });
    const worst = (key) => Math.max(...runs.map((run) => run[key]));
    row(label, worst("ms"), `${worst("ratio").toFixed(1)} x a passing grade, ${worst("mb")} MB`);
  }
};
module.exports.RUNAWAYS = RUNAWAYS;
