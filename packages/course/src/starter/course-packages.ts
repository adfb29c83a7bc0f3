// What a course installs. Students install only Gridbook, so its own package.json lists none of the rest.
import { userError } from "@gridbook/common";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { readJson, relativeName } from "../disk/files";
import { PACKAGE_ROOT } from "../disk/package-root";

export interface Manifest extends Record<string, unknown> {
  name?: string;
  version?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  overrides?: Record<string, string>;
}

export const SITE_PACKAGES = [
  "@astrojs/mdx",
  "@astrojs/preact",
  "@astrojs/starlight",
  "@preact/signals",
  "astro",
  "preact",
];
const VERIFY_PACKAGES = ["@stryker-mutator/instrumenter"];
/** For tests in Mocha, Jasmine or Vitest, and to bundle them and other packages. */
export const TESTING_PACKAGES = ["chai", "esbuild", "jasmine-core", "sinon"];
/** These modules of Node's need nothing of the machine, and npm has them for browsers. Many packages use them. */
export const PORTED_MODULES = ["events", "util"];

/** Later versions of these, which Astro and Starlight use, need Node 22. */
export const OVERRIDES = { unifont: "0.7.4", "@astrojs/sitemap": "3.7.0" };

export const manifestIn = (folder: string): Manifest =>
  readJson(path.join(folder, "package.json")) ?? {};

const rangesIn = ({ dependencies, devDependencies }: Manifest): Record<string, string> => ({
  ...dependencies,
  ...devDependencies,
});

/** The versions that this Gridbook was tested with. */
export function companionPackages(): Record<string, string> {
  const ranges = {
    ...rangesIn(manifestIn(PACKAGE_ROOT)),
    ...rangesIn(manifestIn(path.join(PACKAGE_ROOT, "packages/notebook"))),
  };
  const names = [...SITE_PACKAGES, ...VERIFY_PACKAGES, ...TESTING_PACKAGES, ...PORTED_MODULES];
  return Object.fromEntries(names.map((name) => [name, ranges[name]]));
}

/**
 * How a course in `target` gets this very Gridbook: as a tarball in its own folder. So its workflow
 * and its other instructors need no way into Gridbook's repository, and no install has to build it.
 */
export function gridbookFor(target: string): string {
  // Under npx, the folder that has installed this Gridbook is in npm's cache.
  const [installer] = PACKAGE_ROOT.split(`${path.sep}node_modules${path.sep}`);
  const installedAs = rangesIn(manifestIn(installer)).gridbook ?? "";
  const isFile = installedAs.startsWith("file:");
  if (installer === target && installedAs && !isFile) return installedAs;

  mkdirSync(target, { recursive: true });
  const tarball = path.resolve(installer, installedAs.slice("file:".length));
  if (!isFile || !tarball.endsWith(".tgz") || !existsSync(tarball)) return `file:${pack(target)}`;
  const name = relativeName(target, tarball);
  if (!name.startsWith("../")) return `file:${name}`;
  copyFileSync(tarball, path.join(target, path.basename(tarball)));
  return `file:${path.basename(tarball)}`;
}

/** Gives the tarball's name. */
function pack(target: string): string {
  console.log("Packing Gridbook for the course. This may take a minute.");
  // An installed package has no scripts to run, and nothing that they would leave out.
  const isInstalled = !existsSync(path.join(PACKAGE_ROOT, "scripts"));
  // On Windows, npm is a batch file, which takes a shell. So the folder goes by the environment.
  const { status, stderr } = spawnSync(`npm pack${isInstalled ? " --ignore-scripts" : ""}`, {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, npm_config_pack_destination: target },
    shell: true,
    encoding: "utf8",
  });
  if (status !== 0)
    throw userError`Gridbook could not be packed, so no course was made. npm said:\n\n${stderr}`;
  return `gridbook-${manifestIn(PACKAGE_ROOT).version}.tgz`;
}
