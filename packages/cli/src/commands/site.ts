// `dev` and `build`. Both run the course's own Astro, with the integration from packages/notebook.
import { userError } from "@gridbook/common";
import { COURSE, IS_CHECKOUT, PACKAGE_ROOT, requireCourse, shownPath } from "@gridbook/course";
import { companionPackages, SITE_PACKAGES } from "@gridbook/course/course-packages";
import { readCourse } from "@gridbook/course/calendar";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** As much of Astro's API as is used. This package must not depend on it, since students install this. */
interface Astro {
  dev: (config: object) => Promise<unknown>;
  build: (config: object) => Promise<void>;
}

/** Gridbook's own repository has an Astro project for its course. */
const PROJECT = IS_CHECKOUT ? path.join(COURSE, "site") : COURSE;
const PACKAGED_CONFIG = path.join(
  PACKAGE_ROOT,
  "packages/notebook/src/integration/astro.config.ts",
);
const CONFIG = {
  root: PROJECT,
  configFile: IS_CHECKOUT ? undefined : path.relative(PROJECT, PACKAGED_CONFIG),
};

async function loadAstro(): Promise<Astro> {
  requireCourse();
  // Astro would report a mistake here as its own failure to load a config.
  readCourse(path.join(COURSE, "assignments"));
  const require = createRequire(path.join(PROJECT, "package.json"));
  const isInstalled = (name: string): boolean =>
    (require.resolve.paths(name) ?? []).some((folder) => existsSync(path.join(folder, name)));
  const ranges = companionPackages();
  const missing = SITE_PACKAGES.filter((name) => !isInstalled(name)).map(
    (name) => `"${name}@${ranges[name]}"`,
  );
  if (missing.length > 0)
    throw userError`The site needs packages that are not installed. Run npm install. If package.json lacks them, run:\n\n  npm install ${missing.join(" ")}`;

  process.env.ASTRO_TELEMETRY_DISABLED ??= "1";
  process.env.ASTRO_DISABLE_UPDATE_CHECK ??= "true";
  process.chdir(PROJECT);
  return import(pathToFileURL(require.resolve("astro")).href);
}

export async function dev({ port }: { port?: number }): Promise<void> {
  const astro = await loadAstro();
  await astro.dev({ ...CONFIG, server: { port } }).catch(explain);
}

export async function build(): Promise<void> {
  const astro = await loadAstro();
  const output = path.join(PROJECT, "dist");
  try {
    // The integration reports its own progress, and Astro would list every chunk.
    await astro.build({ ...CONFIG, logLevel: "silent" });
  } catch (error) {
    explain(
      error as Error,
      existsSync(output) ? `\n\n${shownPath(output)} still has the last good build.` : "",
    );
  }
  console.log(`Wrote the site to ${shownPath(output)}. Any static host can serve it.`);
}

interface BuildError extends Error {
  loc?: { file?: string; line?: number };
  id?: string;
}

/** Whatever stops a build is most likely in the course's files, so it is told as a user's error. */
function explain({ name, message, loc, id }: BuildError, remark = ""): never {
  const file = loc?.file ?? id;
  const isOwn =
    name !== "UserError" &&
    file &&
    path.isAbsolute(file) &&
    !/node_modules|[\\/]\.astro[\\/]/.test(file);
  const place = isOwn ? `${shownPath(file)}${loc?.line ? `, line ${loc.line}` : ""}: ` : "";
  throw userError`${place}${message.replace(/^\[[\w:-]+\] /, "")}${remark}`;
}
