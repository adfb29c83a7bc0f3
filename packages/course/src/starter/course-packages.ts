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
  return Object.fromEntries(
    [...SITE_PACKAGES, ...VERIFY_PACKAGES].map((name) => [name, ranges[name]]),
  );
}

/** The folder into which this Gridbook was installed. Under npx, that is in npm's cache. */
const INSTALLER = PACKAGE_ROOT.split(`${path.sep}node_modules${path.sep}`)[0];

/** What that folder's package.json asks for. A clone has none. */
function installedAs(): string | undefined {
  return INSTALLER === PACKAGE_ROOT ? undefined : rangesIn(manifestIn(INSTALLER)).gridbook;
}

/** From a git URL, Gridbook builds itself as it is installed. pnpm allows that only under a name with the URL. */
export function nameForBuilding(): string {
  const url = (installedAs() ?? "").replace(/#.*/, "");
  const hosted = url.replace(/^github:(.*?)(\.git)?$/, "git+https://github.com/$1.git");
  return hosted.startsWith("git") ? `gridbook@${hosted}` : "gridbook";
}

/**
 * How a course in `target` gets this very Gridbook. A git URL stays one. A tarball goes into the
 * course, since its workflow and its other instructors can reach no file outside it.
 */
export function gridbookFor(target: string): string {
  const wanted = installedAs();
  if (wanted && !/^(file|link):/.test(wanted)) return wanted;

  const tarball = wanted && path.resolve(INSTALLER, wanted.replace(/^\w+:/, ""));
  mkdirSync(target, { recursive: true });
  if (!tarball?.endsWith(".tgz") || !existsSync(tarball)) return `file:${pack(target)}`;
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
