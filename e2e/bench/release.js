// An earlier release, installed beside this one, so that both are timed in one run.
const { execFileSync, execSync } = require("node:child_process");
const path = require("node:path");
const { newFolder, ROOT } = require("./measure");

const RELEASE = process.env.BASELINE ?? "ca1e47f";
let bin;

exports.RELEASE = RELEASE;

exports.cloneOf = (commit) => {
  const cwd = newFolder();
  execFileSync("git", ["clone", "-q", ROOT, cwd]);
  execFileSync("git", ["checkout", "-q", commit], { cwd });
  return cwd;
};

exports.releaseBin = () => {
  if (bin) return bin;
  const cwd = exports.cloneOf(RELEASE);
  const { packageManager } = require(path.join(cwd, "package.json"));
  execSync(`npx -y ${packageManager} install --frozen-lockfile`, { cwd, stdio: "ignore" });
  return (bin = path.join(cwd, "bin/gridbook.js"));
};
