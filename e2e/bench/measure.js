const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { buildSync } = require("esbuild");

const ROOT = path.join(__dirname, "../..");
const BIN = path.join(ROOT, "bin/gridbook.js");
const SLUGS = ["lights-out", "game-of-life"];
const SCRATCH = fs.mkdtempSync(path.join(tmpdir(), "gridbook-bench-"));
process.on("exit", () => fs.rmSync(SCRATCH, { recursive: true, force: true }));

const newFolder = () => fs.mkdtempSync(path.join(SCRATCH, "run-"));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const reference = (slug) =>
  fs.readFileSync(path.join(ROOT, "assignments", slug, "staff/solution.ts"), "utf8");

/** The reference, with `code` at the start of one function. */
const sabotaged = (slug, name, code) =>
  reference(slug).replace(new RegExp(`export function ${name}\\([^{]*\\{`), (head) => head + code);

function time(command, args, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    encoding: "utf8",
    ...options,
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${stdout}${stderr}`);
  return { ms: performance.now() - start, stdout };
}

/** Runs gridbook. `mb` is the sum of each process's own peak, and `jobMb` the highest of a worker. */
function timeWithMemory(args, { bin = BIN, cwd = ROOT } = {}) {
  const PEAKS = newFolder();
  const NODE_OPTIONS = `--require ${JSON.stringify(require.resolve("./record-peak"))}`;
  const result = time(process.execPath, [bin, ...args], {
    cwd,
    env: { ...process.env, PEAKS, NODE_OPTIONS },
  });
  const names = fs.readdirSync(PEAKS);
  const mbOf = (name) => Math.round(Number(fs.readFileSync(path.join(PEAKS, name))) / 1024);
  const mb = names.reduce((sum, name) => sum + mbOf(name), 0);
  const jobMb = Math.max(0, ...names.filter((name) => name.startsWith("worker")).map(mbOf));
  return { ...result, mb, jobMb };
}

/** A course round a copy of the bundle. As in a user's, no command first asks whether that is stale. */
function newCourse(slugs = []) {
  const cwd = newFolder();
  const lessons = slugs.map((slug) => `assignments/${slug}`);
  for (const name of ["bin", "dist", "package.json", "packages/kit/src", ...lessons])
    fs.cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true });
  for (const name of ["node_modules", "packages/course"])
    fs.symlinkSync(path.join(ROOT, name), path.join(cwd, name));
  fs.mkdirSync(path.join(cwd, "assignments"), { recursive: true });
  fs.writeFileSync(path.join(cwd, "assignments/course.yaml"), "title: Bench\n");
  return { cwd, bin: path.join(cwd, "bin/gridbook.js") };
}

/** The path of a bundle of this code, which may import the packages. */
function bundled(contents) {
  const outfile = path.join(newFolder(), "bundle.js");
  const stdin = { contents, resolveDir: __dirname };
  buildSync({
    stdin,
    outfile,
    bundle: true,
    platform: "node",
    loader: { ".css": "text" },
    logLevel: "error",
  });
  return outfile;
}

function row(label, ms, remark = "") {
  console.log(
    `  ${label.padEnd(46)} ${ms === undefined ? "" : `${Math.round(ms)} ms`.padStart(10)}  ${remark}`,
  );
}

module.exports = {
  BIN,
  bundled,
  median,
  newCourse,
  newFolder,
  reference,
  ROOT,
  row,
  sabotaged,
  SLUGS,
  time,
  timeWithMemory,
};
