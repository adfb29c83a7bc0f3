// The README's test command, in an installed clone of the last commit, with nothing cached.
const { newFolder, row } = require("./measure");
const { cloneOf, RELEASE } = require("./release");
const { against, timePnpm } = require("./typed");

function uncached(commit) {
  const cwd = cloneOf(commit);
  timePnpm("install --frozen-lockfile", cwd);
  // Jest's cache is in the temporary folder, and turbo's in the clone.
  const { ms, cpuMs, stdout } = timePnpm("test", cwd, { TMPDIR: newFolder() });
  const counts = [...stdout.matchAll(/Tests: .*?(\d+) passed/g)].map(([, count]) => Number(count));
  return { ms, cpuMs, tests: counts.reduce((sum, each) => sum + each) };
}

module.exports = () => {
  const [before, now] = [RELEASE, "HEAD"].map(uncached);
  row(`The release, ${before.tests} tests`, before.ms);
  row("  processor time", before.cpuMs);
  row(`Now, ${now.tests} tests`, now.ms, against(now.ms, before.ms));
  row("  processor time", now.cpuMs, against(now.cpuMs, before.cpuMs));
};
