// The README's first command, in a fresh clone of the last commit, with an empty store.
const path = require("node:path");
const { newFolder, row, time } = require("./measure");
const { cloneOf, RELEASE } = require("./release");
const { against, timePnpm } = require("./typed");

const GRADE = "grade lights-out";

function firstCommand(commit, line, caches = newFolder()) {
  const cwd = cloneOf(commit);
  const timed = timePnpm(line, cwd, {
    pnpm_config_store_dir: newFolder(),
    pnpm_config_cache_dir: path.join(caches, "pnpm"),
    npm_config_cache: path.join(caches, "npm"),
  });
  return { ...timed, cwd, caches };
}

const megabytes = ({ cwd }) => parseInt(time("du", ["-sm", "node_modules"], { cwd }).stdout);

function compare(label, before, now) {
  row(label, now.ms, `${against(now.ms, before.ms)}, ${Math.round(before.ms)} ms`);
  row("  processor time", now.cpuMs, against(now.cpuMs, before.cpuMs));
}

module.exports = () => {
  const cold = [RELEASE, "HEAD"].map((commit) => firstCommand(commit, GRADE));
  compare("With empty caches too", ...cold);
  const [before, now] = cold.map(megabytes);
  row("node_modules", undefined, `${now} MB, ${against(now, before)}, ${before} MB`);

  // This fetches pnpm and checks the whole lockfile against the registry, as any install does.
  const floor = firstCommand("HEAD", "install --frozen-lockfile --lockfile-only");
  row("The floor: no package, and no grade", floor.ms, against(floor.ms, cold[0].ms));

  compare(
    "With pnpm and the registry's metadata cached",
    ...[RELEASE, "HEAD"].map((commit, index) => firstCommand(commit, GRADE, cold[index].caches)),
  );
};
