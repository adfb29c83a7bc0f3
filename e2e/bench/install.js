// The README's first command, in a fresh clone of the last commit, with an empty store.
const fs = require("node:fs");
const path = require("node:path");
const { median, newFolder, row, time } = require("./measure");
const { cloneOf, LAST_RELEASE } = require("./release");
const { against, timePnpm } = require("./typed");

const RUNS = 3;

function firstCommand(commit, line, caches) {
  const [cwd, store] = [cloneOf(commit), newFolder()];
  const { ms, cpuMs } = timePnpm(line, cwd, {
    pnpm_config_store_dir: store,
    pnpm_config_cache_dir: path.join(caches, "pnpm"),
    npm_config_cache: path.join(caches, "npm"),
  });
  const mb = parseInt(time("du", ["-sm", "node_modules"], { cwd }).stdout);
  for (const folder of [cwd, store]) fs.rmSync(folder, { recursive: true });
  return { ms, cpuMs, mb };
}

module.exports = () => {
  const runs = {};
  const record = (label, ...args) => (runs[label] ??= []).push(firstCommand(...args));
  // In turns, because the network's speed drifts.
  for (let run = 0; run < RUNS; run++) {
    const caches = newFolder();
    record("cold release", LAST_RELEASE, "grade lights-out", newFolder());
    record("cold", "HEAD", "grade lights-out", caches);
    record("warm release", LAST_RELEASE, "grade lights-out", caches);
    record("warm", "HEAD", "grade lights-out", caches);
    // This fetches pnpm and checks the whole lockfile against the registry, as any install does.
    record("floor", "HEAD", "install --frozen-lockfile --lockfile-only", newFolder());
  }
  const of = (label, figure) => median(runs[label].map((each) => each[figure]));
  for (const [key, title] of [
    ["cold", "empty caches"],
    ["warm", "pnpm and the registry's metadata cached"],
  ]) {
    console.log(`  An empty store, and ${title}`);
    for (const [figure, label] of [
      ["ms", "time"],
      ["cpuMs", "processor time"],
    ]) {
      const [now, before] = [of(key, figure), of(`${key} release`, figure)];
      row(`  ${label}`, now, `${against(now, before)}, ${Math.round(before)} ms`);
    }
  }
  const floor = of("floor", "ms");
  row("Empty caches, and no package or grade", floor, against(floor, of("cold release", "ms")));
  const [now, before] = [of("cold", "mb"), of("cold release", "mb")];
  row("node_modules", undefined, `${now} MB, ${against(now, before)}, ${before} MB`);
};
