#!/usr/bin/env node
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Gridbook needs Node 20.19 or later, and this is ${process.version}.`);
  console.error("Install a newer Node from https://nodejs.org and try again.");
  process.exit(2);
}

// A checkout has the sources, and keeps its bundles in step with them. A package has only bundles.
if (require("node:fs").existsSync(`${__dirname}/../scripts/bundle.js`)) {
  require("../scripts/bundle").bundleIfStale();
}
import("../dist/cli.mjs").then(({ main }) => main());
