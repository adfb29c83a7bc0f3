#!/usr/bin/env node
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Gridbook needs Node 20.19 or later, and this is ${process.version}.`);
  console.error("Install a newer Node from https://nodejs.org and try again.");
  process.exit(2);
}

// A checkout has the sources, and keeps its install and its bundles in step with them. A package has
// only bundles.
if (require("node:fs").existsSync(`${__dirname}/../scripts/bundle.js`)) {
  const { installEverything, installForGrading } = require("../scripts/install");
  const { bundleIfStale, bundleSiteIfStale } = require("../scripts/bundle");
  const isForSite = ["dev", "build", "init"].includes(process.argv[2]);
  // Stryker, which makes the mutants, is a devDependency.
  if (isForSite || process.argv[2] === "verify") installEverything();
  else installForGrading();
  bundleIfStale();
  if (isForSite) bundleSiteIfStale();
}
import("../dist/cli.mjs").then(({ main }) => main());
