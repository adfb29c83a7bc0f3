// Before packing. An assignment's files ship as they are, so none may hold an answer.
const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");

require("./bundle").bundleIfStale();
const { TOOLS } = require("../dist/tools");

async function check() {
  (await TOOLS.stub()).stub(undefined, { check: true });
  const root = path.join(__dirname, "../assignments");
  const shipped = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(path.join(root, name)).map((file) => `${name}/${file}`))
    .filter((name) => name.endsWith(".ts"));
  const files = shipped.map((name) => [name, readFileSync(path.join(root, name))]);
  (await TOOLS.leaks()).refuseLeaks(Object.fromEntries(files), root);
}

// `npm pack` prints the tarball's name on standard output, and scripts read it there.
console.log = console.error;
check().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
