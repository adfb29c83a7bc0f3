// Cuts a handout's lockfile out of the repository's, which the shipped package does not have.
const { readFileSync } = require("node:fs");
const yaml = require("yaml");

exports.outdir = "generated";

const withoutPeers = (id) => id.replace(/\(.*/, "");
/** An alias has the name of its package in its version. */
const idOf = ([name, version]) =>
  withoutPeers(version).includes("@") ? version : `${name}@${version}`;
const kept = (object, test) => Object.fromEntries(Object.entries(object).filter(test));

/** The snapshots that these need. An optional peer is no need: ts-jest would bring esbuild. */
function neededBy(dependencies, { packages, snapshots }) {
  const ids = new Set(
    Object.entries(dependencies).map(([name, { version }]) => idOf([name, version])),
  );
  for (const id of ids) {
    const { peerDependenciesMeta: peers } = packages[withoutPeers(id)];
    const { dependencies, optionalDependencies } = snapshots[id];
    for (const entry of Object.entries({ ...dependencies, ...optionalDependencies }))
      if (!peers?.[entry[0]]?.optional) ids.add(idOf(entry));
  }
  return ids;
}

function handoutLock(root) {
  const { dependencies } = root.importers["."];
  const needed = neededBy(dependencies, root);
  const packages = {};
  const snapshots = {};
  const unusedPeers = [];
  for (const id of [...needed].sort()) {
    const { resolution, ...facts } = root.packages[withoutPeers(id)];
    // Without a tarball's URL, each student's own registry serves it.
    packages[withoutPeers(id)] = { resolution: { integrity: resolution.integrity }, ...facts };
    const optional = root.snapshots[id].optionalDependencies;
    unusedPeers.push(
      ...Object.entries(optional ?? {})
        .map(idOf)
        .filter((peer) => !needed.has(peer)),
    );
    snapshots[id] = {
      ...root.snapshots[id],
      optionalDependencies: optional && kept(optional, (entry) => needed.has(idOf(entry))),
    };
  }
  // These mirror package.json and pnpm-workspace.yaml in template/handout.
  const devDependencies = {
    "@types/node": dependencies["@types/node"],
    gridbook: { specifier: "link:grader", version: "link:grader" },
    jest: dependencies.jest,
  };
  const lock = {
    lockfileVersion: root.lockfileVersion,
    settings: root.settings,
    overrides: { gridbook: "link:grader" },
    importers: { ".": { devDependencies }, grader: { dependencies } },
    packages,
    snapshots,
  };
  return unusedPeers.reduce(
    (text, peer) => text.replaceAll(`(${peer})`, ""),
    yaml.stringify(lock, { aliasDuplicateObjects: false, lineWidth: 0, singleQuote: true }),
  );
}

exports.bundle = () => {
  const text = readFileSync(`${__dirname}/../../pnpm-lock.yaml`, "utf8");
  const lock = handoutLock(yaml.parse(text, { uniqueKeys: false }));
  const { packageManager } = require("../../package.json");
  return {
    "lockfile.js": `export default ${JSON.stringify(lock)};\nexport const PNPM = "${packageManager}";\n`,
  };
};
