// The packages that an assignment names. Each is bundled into one text when the assignment is
// measured, so the page, a handout and an autograder need no install.
import { listed, UserError, userError } from "@gridbook/common";
import { isBuiltInPackage, JASMINE_PACKAGE, type Sources } from "@gridbook/grader/front-end";
import type * as esbuild from "esbuild";
import { existsSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import path from "node:path";
import { readJson } from "../disk/files";
import { findUp } from "../disk/find-up";
import { PORTED_MODULES } from "../starter/course-packages";
import type { AssignmentFolder } from "./folder";

/** A larger one would make every page and every student's grade slow. */
const MAX_PACKAGE_BYTES = 2_000_000;

/** What a runner needs, though no test imports it. */
const OF_RUNNER: Record<string, string[]> = { jasmine: [JASMINE_PACKAGE], vitest: ["chai"] };

const specifiersOf = ({ settings }: AssignmentFolder): string[] => [
  ...new Set([...(settings.packages ?? []), ...(OF_RUNNER[settings.runner ?? ""] ?? [])]),
];

/** "lodash" for "lodash/fp", and "@a/b" for "@a/b/c". */
export const packageNameOf = (specifier: string): string =>
  specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** The version that a folder's code would get, if there is one. */
export function installedVersionOf(specifier: string, from: string): string | undefined {
  const manifestIn = (folder: string): string =>
    path.join(folder, "node_modules", packageNameOf(specifier), "package.json");
  const home = findUp(from, (folder) => existsSync(manifestIn(folder)));
  return home && readJson<{ version: string }>(manifestIn(home))?.version;
}

/** Empty if any is not installed, as in a handout or an autograder. The bundled ones then serve. */
export function installedVersionsOf(folder: AssignmentFolder): string {
  const versions = specifiersOf(folder).map((each) => installedVersionOf(each, folder.path));
  return versions.includes(undefined) ? "" : versions.join();
}

/** `bundled` are those of an earlier measurement, for where the packages are not installed. */
export function packagesOf(
  folder: AssignmentFolder,
  bundled: Sources["packages"] = {},
): Sources["packages"] {
  const specifiers = specifiersOf(folder);
  if (specifiers.length === 0) return undefined;
  const isInstalled = (specifier: string): boolean =>
    Boolean(installedVersionOf(specifier, folder.path));
  const absent = specifiers.filter((each) => !isInstalled(each) && !(each in bundled));
  if (absent.length > 0) {
    const names = absent.map(packageNameOf);
    throw userError`${folder.slug} needs ${listed(names)}. Install that in the course's folder:\n\n  npm install ${names.join(" ")}`;
  }
  const codeOf = (each: string): string =>
    isInstalled(each) ? bundlePackage(each, folder.path) : bundled[each];
  return Object.fromEntries(specifiers.map((each) => [each, codeOf(each)]));
}

/** Throws if it needs what only a real machine has. */
export function bundlePackage(specifier: string, from: string): string {
  let code: string;
  try {
    const { outputFiles } = esbuildFor(from).buildSync({
      stdin: {
        contents: `module.exports = require(${JSON.stringify(specifier)});`,
        resolveDir: from,
      },
      bundle: true,
      write: false,
      format: "cjs",
      // A package's version for browsers is the one that needs nothing of the machine.
      platform: "browser",
      external: builtinModules.flatMap((name) => [name, `node:${name}`]).filter(isBuiltInPackage),
      alias: Object.fromEntries(PORTED_MODULES.map((name) => [`node:${name}`, name])),
      absWorkingDir: from,
      define: { "process.env.NODE_ENV": '"test"', "process.env.NODE_DEBUG": '""' },
      target: "es2022",
      minifyWhitespace: true,
      minifySyntax: true,
      logLevel: "silent",
    });
    code = outputFiles[0].text;
  } catch (error) {
    throw error instanceof UserError ? error : refusalOf(specifier, error as esbuild.BuildFailure);
  }
  if (code.length <= MAX_PACKAGE_BYTES) return code;
  throw userError`The package ${specifier} is over 2 MB, too large to send to every student. Do without it, or import only the part that you need.`;
}

function refusalOf(specifier: string, { errors = [], message }: esbuild.BuildFailure): UserError {
  const unresolved = errors.flatMap(
    ({ text }) => /^Could not resolve "(?:node:)?(.*)"/.exec(text)?.[1] ?? [],
  );
  const ofNode = [...new Set(unresolved.filter((name) => builtinModules.includes(name)))];
  if (ofNode.length > 0)
    return userError`The package ${specifier} needs the machine: it uses Node's ${listed(ofNode.slice(0, 4))}. Only a package in pure JavaScript can be graded, so do without this one.`;
  return userError`The package ${specifier} could not be bundled: ${errors[0]?.text ?? message}. Only a package in pure JavaScript can be graded.`;
}

/** It is the course's, since a student's install must not grow with it. */
function esbuildFor(folder: string): typeof esbuild {
  if (!installedVersionOf("esbuild", folder))
    throw userError`To bundle an assignment's packages, the course needs esbuild. Install it in the course's folder:\n\n  npm install esbuild`;
  return createRequire(path.join(folder, "index.js"))("esbuild");
}
