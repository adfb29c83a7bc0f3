// The README's first command, in a fresh clone of the last commit, with empty caches.
const { execFileSync } = require("node:child_process");
const { packageManager } = require("../../package.json");
const { newFolder, ROOT, row, time } = require("./measure");

/** Without what `pnpm bench` has added. */
const TERMINAL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle)|pnpm_)/.test(name)),
);

function inFreshClone(line) {
  const cwd = newFolder();
  execFileSync("git", ["clone", "-q", ROOT, cwd]);
  const caches = {
    pnpm_config_store_dir: newFolder(),
    pnpm_config_cache_dir: newFolder(),
    npm_config_cache: newFolder(),
  };
  const { ms } = time("npx", ["-y", packageManager, ...line.split(" ")], {
    cwd,
    env: { ...TERMINAL, ...caches },
  });
  return { ms, cwd };
}

module.exports = () => {
  // This fetches pnpm and checks the whole lockfile against the registry, as any install does.
  const floor = inFreshClone("install --frozen-lockfile --lockfile-only");
  row("pnpm alone: no package, and no grade", floor.ms);
  const { ms, cwd } = inFreshClone("grade lights-out");
  const megabytes = parseInt(time("du", ["-sm", "node_modules"], { cwd }).stdout);
  row(
    "the first grade",
    ms,
    `${(ms / floor.ms).toFixed(2)} x that, ${megabytes} MB in node_modules`,
  );
};
