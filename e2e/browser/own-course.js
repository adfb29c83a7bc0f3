// Starts a course as docs/own-course.md says to, for the browser tests and the benchmark.
const { spawnSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");

const ROOT = path.join(__dirname, "../..");

/** Without what pnpm and the test runner have added to a user's. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|execpath)|pnpm_|INIT_CWD|FORCE_COLOR|NODE_(ENV|PATH))/.test(name),
  ),
);

function attemptIn(cwd, line, env = {}) {
  const options = { cwd, shell: true, encoding: "utf8", env: { ...ENV, ...env } };
  const { status, stdout, stderr } = spawnSync(line, options);
  return { status, said: (stdout + stderr).replace(/\s+/g, " ") };
}

function runIn(cwd, line, env) {
  const { status, said } = attemptIn(cwd, line, env);
  if (status !== 0) throw new Error(`${line} failed: ${said}`);
  return said;
}

function startCourse() {
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), "gridbook own é ")));
  runIn(ROOT, "npm pack", { npm_config_pack_destination: home });
  const tarball = `./gridbook-${require("../../package.json").version}.tgz`;
  runIn(
    home,
    `npx -y --package ${tarball} gridbook init cs-1 --language javascript --time-zone Europe/Berlin`,
  );
  const folder = path.join(home, "cs-1");
  runIn(folder, "npm install --no-audit");

  return {
    folder,
    env: ENV,
    attempt: (line, env) => attemptIn(folder, line, env),
    run: (line, env) => runIn(folder, line, env),
    write(files) {
      for (const [name, contents] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        writeFileSync(path.join(folder, name), contents);
      }
    },
    remove: () => rmSync(home, { recursive: true }),
  };
}

module.exports = { startCourse };
