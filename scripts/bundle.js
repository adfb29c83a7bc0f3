// Runs the bundle.js of a package, and of those that it depends on, where the output is stale.
// A bundle.js exports `outdir`, and `bundle(build, hash)`, which returns its files by name.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

/** A package of ES modules has to call it bundle.cjs. */
const RECIPES = ["bundle.js", "bundle.cjs"];
const recipeIn = (folder) => RECIPES.map((name) => path.join(folder, name)).find(fs.existsSync);

const ROOT = path.join(__dirname, "..");
const folderOf = (name) => path.join(ROOT, "packages", path.basename(name));

/** A package's folder, after those of all the workspace packages that it needs. */
function withDependencies(folder) {
  const needed = Object.keys(require(path.join(folder, "package.json")).dependencies ?? {})
    .filter((name) => name.startsWith("@gridbook/"))
    .flatMap((name) => withDependencies(folderOf(name)));
  return [...new Set([...needed, folder])];
}

const hashes = new Map();

/** Of contents, not times, so that it holds for what turbo restores from its cache. */
function hashOf(folder, listNames) {
  if (hashes.has(folder)) return hashes.get(folder);
  const hash = createHash("sha1");
  for (const name of listNames()) hash.update(name).update(fs.readFileSync(`${folder}/${name}`));
  return hashes.set(folder, hash.digest("hex")).get(folder);
}

const sourcesIn = (folder, inner = "src") =>
  fs
    .readdirSync(`${folder}/${inner}`, { withFileTypes: true })
    // An editor's lock file may be a link to nothing.
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(folder, `${inner}/${entry.name}`) : `${inner}/${entry.name}`,
    );

function hashOfInputs(folder) {
  const own = ["package.json", ...RECIPES];
  const parts = withDependencies(folder).map((each) =>
    hashOf(each, () => [
      ...own.filter((name) => fs.existsSync(`${each}/${name}`)),
      ...sourcesIn(each).sort(),
    ]),
  );
  const shared = hashOf(ROOT, () => ["scripts/bundle.js", "pnpm-lock.yaml", "tsconfig.json"]);
  return createHash("sha1")
    .update([shared, ...parts].join())
    .digest("hex");
}

/** Runs esbuild in a package, and returns the files that it made, by name. */
function build(folder, options) {
  // The command line declares it, since an install for grading has no devDependencies.
  const esbuild = require(require.resolve("esbuild", { paths: [folderOf("cli")] }));
  const { outputFiles } = esbuild.buildSync({
    absWorkingDir: folder,
    outdir: ".",
    bundle: true,
    write: false,
    target: "es2022",
    ...options,
  });
  return Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.text]));
}

/** By rename, because several commands may find a bundle stale at once. */
function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, contents);
  fs.renameSync(`${file}.${process.pid}`, file);
}

function refresh(folder) {
  const { outdir, bundle } = require(recipeIn(folder));
  const out = (name) => path.join(folder, outdir, name);
  const hash = hashOfInputs(folder);
  const stamp = fs.existsSync(out("stamp")) ? fs.readFileSync(out("stamp"), "utf8") : "";
  let [builtFrom, ...names] = stamp.split("\n");
  if (builtFrom !== hash || !names.map(out).every(fs.existsSync)) {
    const files = bundle((options) => build(folder, options), hash);
    names = Object.keys(files);
    for (const name of names) write(out(name), files[name]);
    write(out("stamp"), [hash, ...names].join("\n"));
  }
  // A chunk's name changes with its contents, and turbo restores files without removing any.
  for (const name of fs.readdirSync(out(".")))
    if (/\.m?js$/.test(name) && !names.includes(name)) fs.rmSync(out(name), { force: true });
}

/** The root's own code is the command line's bundle. */
function bundleIfStale(folder = ROOT) {
  withDependencies(folder === ROOT ? folderOf("cli") : folder)
    .filter(recipeIn)
    .forEach(refresh);
}

/** Only `dev`, `build` and the package need the site's code. */
const bundleSiteIfStale = () => bundleIfStale(folderOf("notebook"));

module.exports = { bundleIfStale, bundleSiteIfStale };
if (require.main === module) bundleIfStale(process.cwd());
