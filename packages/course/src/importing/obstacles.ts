// All that stands in the way of taking a project, found without running it.
import { groupBy, listed, UserError } from "@gridbook/common";
import { isBuiltInPackage, LOADERS, whyImpossible } from "@gridbook/grader/front-end";
import { codeOnly, GLOBALS } from "@gridbook/source";
import { builtinModules } from "node:module";
import { bundlePackage, installedVersionOf, packageNameOf } from "../assignment/packages";
import { TESTING_PACKAGES } from "../starter/course-packages";
import type { Project } from "./project";

/** The runners' own modules, which Gridbook supplies. */
const OF_RUNNERS = ["@jest/globals", "vitest", "mocha"];

export interface PackageUse {
  /** The specifiers to bundle. */
  packages: string[];
  problems: string[];
}

export interface PackageSurvey {
  /** The files whose imports count, and the packages that are wanted besides. */
  files: string[];
  others: string[];
  tests: string[];
  /** Where the packages must be installed. */
  course: string;
}

export function surveyPackages(
  project: Project,
  { files, others, tests, course }: PackageSurvey,
): PackageUse {
  const uses = files.flatMap((file) =>
    project.packagesOf(file).map((specifier) => ({ file, specifier })),
  );
  const users = groupBy(uses, ({ specifier }) => specifier);
  const packages: string[] = [];
  const problems: string[] = [];
  const toInstall = new Set<string>();

  for (const specifier of new Set([...users.keys(), ...others])) {
    if (isSupplied(project, specifier)) continue;
    const importers = [...new Set(users.get(specifier)?.map(({ file }) => file))];
    const isInSandbox = GLOBALS[specifier.replace(/^node:/, "")]?.isModule;
    if (isInSandbox && !importers.some((file) => tests.includes(file))) continue;
    const affected = tests.filter((test) =>
      project.withImports([test]).some((file) => importers.includes(file)),
    );
    const namesOf = (some: string[]): string[] => some.map((file) => project.nameOf(file));
    const lead = importers.length > 0 ? `${listed(namesOf(importers))}: ` : "";
    const canGoOn = affected.length > 0 && affected.length < tests.length;
    const advice = canGoOn ? ` ${leavingOut(namesOf(affected))}` : "";
    const name = packageNameOf(specifier);
    if (specifier.startsWith("node:") || builtinModules.includes(specifier)) {
      problems.push(
        `${lead}It imports Node's ${specifier}, which is not available, since a grade must not depend on the machine.${advice || " Do without it."}`,
      );
    } else if (whyImpossible(specifier)) {
      problems.push(`${lead}${whyImpossible(specifier)}${advice}`);
    } else if (!hasFittingVersion(project, name, course)) {
      const range = project.rangeOf(name);
      toInstall.add(range && /^[\^~]?\d[\w.-]*$/.test(range) ? `"${name}@${range}"` : name);
    } else if (!installedVersionOf("esbuild", course)) {
      toInstall.add("esbuild");
    } else {
      const refusal = whyUnbundled(specifier, course);
      if (refusal) problems.push(`${lead}${refusal}${advice}`);
      else packages.push(specifier);
    }
  }
  if (toInstall.size > 0)
    problems.push(
      `The course lacks packages that this uses. In the course's folder, run:\n\n     npm install ${[...toInstall].join(" ")}`,
    );
  return { packages, problems };
}

export const leavingOut = (names: string[]): string =>
  `To go on without ${names.length > 1 ? "those" : "that"}, add ${names.map((name) => `--without ${name}`).join(" ")}`;

const majorOf = (version = ""): string | undefined => /\d+/.exec(version)?.[0];

function isSupplied(project: Project, specifier: string): boolean {
  // Before Jest took the name, `expect` was another library.
  if (specifier === "expect" && majorOf(project.rangeOf("expect")) === "1") return false;
  const bare = specifier.replace(/^node:/, "");
  return (
    isBuiltInPackage(specifier) || Object.hasOwn(LOADERS, bare) || OF_RUNNERS.includes(specifier)
  );
}

/** The course's own Chai and Sinon serve for every version, since what tests use of them has not changed. */
function hasFittingVersion(project: Project, name: string, course: string): boolean {
  const installed = installedVersionOf(name, course);
  const wanted = /^[\^~]?\d/.test(project.rangeOf(name) ?? "")
    ? majorOf(project.rangeOf(name))
    : undefined;
  if (!installed) return false;
  return TESTING_PACKAGES.includes(name) || wanted === undefined || wanted === majorOf(installed);
}

function whyUnbundled(specifier: string, course: string): string | undefined {
  try {
    bundlePackage(specifier, course);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** What the text of the test files shows. */
export function problemsInTests(project: Project, tests: string[]): string[] {
  const having = (pattern: RegExp): string[] =>
    tests
      .filter((file) => pattern.test(codeOnly(project.textOf(file))))
      .map((file) => project.nameOf(file));
  const inBrowser = having(/(?<![.\w$])(cy\s*\.|page\s*\.\s*goto\b)/);
  const withOnly = having(/^\s*(f(it|describe)\s*\(|(describe|context|it|test)\s*\.\s*only\b)/m);
  const problems: string[] = [];
  if (inBrowser.length > 0)
    problems.push(
      `${listed(inBrowser)}: It drives a real browser, and Gridbook has none. Test the page with jsdom. ${leavingOut(inBrowser)}`,
    );
  if (withOnly.length > 0)
    problems.push(
      `${listed(withOnly)}: It has .only, fit or fdescribe, which would leave the other tests out of the grade. Take that away.`,
    );
  return problems;
}
