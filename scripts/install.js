// Installs what a command needs, where that is missing or stale. pnpm's verifyDepsBeforeRun would
// install the same for every script, and most of that is the site's and the maintainers' tools.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { packageManager } = require("../package.json");

const at = (...names) => path.join(__dirname, "..", ...names);
/** pnpm adds the root's dependencies, which are what the bundles leave out: TypeScript and Jest. */
const FOR_GRADING = [
  ...["--prod", "--filter", "@gridbook/assignments..."],
  // By default all downloads start at once, and a registry's proxy has been seen to hold those for a minute.
  "--network-concurrency=16",
];

/** pnpm's own record of the last install, unless a file that decides installs has changed since. */
function currentInstall() {
  const record = at("node_modules/.pnpm-workspace-state-v1.json");
  if (!fs.existsSync(record)) return undefined;
  const state = JSON.parse(fs.readFileSync(record, "utf8"));
  const manifests = Object.keys(state.projects).map((folder) => path.join(folder, "package.json"));
  const isUnchanged = (file) =>
    Math.floor(fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs) <=
    state.lastValidatedTimestamp;
  const inputs = [at("pnpm-lock.yaml"), at("pnpm-workspace.yaml"), ...manifests];
  return inputs.every(isUnchanged) ? state : undefined;
}

/** Runs the pnpm that started this script, or else fetches one. */
function pnpm(...args) {
  const running = process.env.npm_execpath ?? "";
  // Standard output may be a report in JSON, and standard input a game's.
  const options = { cwd: at(), stdio: ["ignore", 2, 2] };
  const { status, error } = /[\\/]pnpm(\.exe)?$/.test(running)
    ? spawnSync(running, args, options)
    : // On Windows, npx is a batch file, which takes a shell.
      spawnSync(["npx -y", packageManager, ...args].join(" "), { ...options, shell: true });
  if (status === 0) return;
  console.error(error?.message ?? "The install failed. Mend what pnpm says above, and try again.");
  process.exit(2);
}

function installEverything() {
  const state = currentInstall();
  if (!state || state.filteredInstall || !state.settings.dev) pnpm("install");
}

function installForGrading() {
  if (currentInstall() && fs.existsSync(at("packages/cli/node_modules"))) return;
  // --prod would take a maintainer's tools away.
  pnpm("install", ...(fs.existsSync(at("node_modules/turbo")) ? [] : FOR_GRADING));
}

module.exports = { installEverything, installForGrading };
if (require.main === module) installEverything();
