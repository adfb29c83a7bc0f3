// Finds a project's tests, and how its own runner would run them.
import { UserError, userError } from "@gridbook/common";
import { DOM_PACKAGES, type FrameworkName, type JestSettings } from "@gridbook/grader/front-end";
import { codeOnly } from "@gridbook/source";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { type JestConfig, jestConfigOf, readJestConfig } from "../assignment/jest-config";
import { jestConfigIn } from "../assignment/layout";
import { loadModule } from "../assignment/module";
import { findModule } from "../assignment/sources";
import { isCode, linksIn, type Project } from "./project";

export interface FoundTests {
  runner: FrameworkName;
  tests: string[];
  /** Files, or the names of packages. */
  setup: string[];
  /** What a page loads before its tests, in order. */
  scripts: string[];
  /** The packages that a page loads with script tags. */
  pagePackages: string[];
  settings: JestSettings;
  isStrict: boolean;
  /** Why a config could not be followed. */
  problems: string[];
}

/** A runner's own code, which some repositories keep a copy of. */
const RUNNER_COPY =
  /(^|\/)(jasmine-[\d.]+\/|(jasmine(-html)?|boot\d?|mocha|chai|sinon)(\.min)?\.js$)/;
const MAX_CODE_BYTES = 500_000;

const DECLARATION = /^\s*([xf]?(?:describe|context|it|test))(?:\s*\.\s*\w+)*\s*[(`]/gm;

/** As in `cases.forEach((n) => test("...", ...))`. Inside a line, only its title tells it from another call. */
const INLINE_DECLARATION = /(?:=>|[;{])\s*([xf]?(?:describe|it|test))\s*\(\s*["'`]/g;

/** A starter may have a function of its own by such a name. */
function declaresTests(source: string): boolean {
  const code = codeOnly(source);
  const isOwn = (name: string): boolean =>
    new RegExp(`\\bfunction ${name}\\b|\\b(const|let) ${name} =`).test(code);
  const inline = [...source.matchAll(INLINE_DECLARATION)].filter(
    ({ index }) => code[index] !== " ",
  );
  return [...code.matchAll(DECLARATION), ...inline].some(([, name]) => !isOwn(name));
}

/** Code that the course wrote, and no copy of a library. */
export const isOwnCode = (project: Project, file: string): boolean =>
  isCode(file) && !isRunnerCopy(project, file) && statSync(file).size <= MAX_CODE_BYTES;

export const isRunnerCopy = (project: Project, file: string): boolean =>
  RUNNER_COPY.test(project.nameOf(file));

/** `excluded` are files that are known to be something else. */
export function findTests(project: Project, excluded: string[]): FoundTests {
  const code = project.files.filter((file) => isOwnCode(project, file) && !excluded.includes(file));
  const declaring = code.filter((file) => declaresTests(project.textOf(file)));
  const imported = new Set(declaring.flatMap((file) => project.importsOf(file)));
  const found = declaring.filter((file) => !imported.has(file));

  // Some pages under test can also run their tests in a browser, but the grade is from `npm test`.
  const runsOnNode = /\b(mocha|jest|vitest)\b/.test(project.manifest.scripts?.test ?? "");
  const page = runsOnNode ? undefined : findPage(project, found);
  const runner = page?.runner ?? runnerOf(project, found);
  const problems: string[] = [];
  let config: JestConfig = { settings: {}, setup: [], ignored: [] };
  try {
    config = (page ? undefined : configOf(project, runner, code, found)) ?? config;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push(error.message);
  }
  const isIgnored = (file: string): boolean =>
    config.ignored.some((each) => new RegExp(each).test(file));
  const tests =
    page?.tests ?? found.filter((file) => !isIgnored(file) && !config.setup.includes(file));
  const testEnvironment =
    config.settings.testEnvironment ?? environmentOf(project, runner, tests, page !== undefined);
  return {
    runner,
    tests,
    setup: config.setup,
    scripts: page?.scripts ?? [],
    pagePackages: page?.packages ?? [],
    settings: { ...config.settings, testEnvironment },
    isStrict: !page && isCompiledByBabel(project, runner, [...tests, ...config.setup]),
    problems,
  };
}

/** Where no config says. Before version 27, Jest gave every test a window, as a runner's page does. */
function environmentOf(
  project: Project,
  runner: FrameworkName,
  tests: string[],
  isInPage: boolean,
): JestSettings["testEnvironment"] {
  if (/--env(ironment)?[ =]jsdom/.test(project.manifest.scripts?.test ?? "")) return "jsdom";
  const jestVersion = Number(/\d+/.exec(project.rangeOf("jest") ?? "")?.[0]);
  const hasWindow = isInPage || (runner === "jest" && jestVersion < 27);
  const usesIt = (file: string): boolean =>
    isCode(file) && /(?<![.\w$])(document|window)\s*\./.test(codeOnly(project.textOf(file)));
  return hasWindow && project.withImports(tests).some(usesIt) ? "jsdom" : undefined;
}

interface RunnerPage {
  runner: FrameworkName;
  tests: string[];
  scripts: string[];
  packages: string[];
}

/** An HTML file that runs the tests with script tags, such as SpecRunner.html. */
function findPage(project: Project, tests: string[]): RunnerPage | undefined {
  for (const file of project.files.filter((each) => /\.html?$/i.test(each))) {
    const sources = linksIn(project.textOf(file));
    const loads = (name: string): boolean =>
      sources.some((src) => isCode(src) && path.posix.basename(src).includes(name));
    const local = sources
      .map((src) => path.resolve(path.dirname(file), src))
      .filter((each) => project.files.includes(each) && isOwnCode(project, each));
    const runner = (["jasmine", "mocha"] as const).find(loads);
    if (!runner || !local.some((each) => tests.includes(each))) continue;
    return {
      runner,
      tests: local.filter((each) => tests.includes(each)),
      scripts: local.filter((each) => !tests.includes(each)),
      packages: ["chai", "sinon"].filter(loads),
    };
  }
  return undefined;
}

const RUNNERS: FrameworkName[] = ["vitest", "jest", "mocha", "jasmine"];

/** What the tests import decides, then the test script, then the packages, and then the tests' words. */
function runnerOf(project: Project, tests: string[]): FrameworkName {
  const imported = tests.flatMap((file) => project.packagesOf(file));
  if (imported.includes("vitest")) return "vitest";
  if (imported.includes("@jest/globals")) return "jest";
  const script = project.manifest.scripts?.test ?? "";
  const named =
    RUNNERS.find((name) => script.includes(name)) ?? RUNNERS.find((name) => project.rangeOf(name));
  if (named) return named;
  const text = tests.map((file) => project.textOf(file)).join("\n");
  if (/\bjasmine\.|^\s*spyOn\(/m.test(text)) return "jasmine";
  return imported.includes("chai") || /^\s*(before|after|context)\(/m.test(text) ? "mocha" : "jest";
}

function configOf(
  project: Project,
  runner: FrameworkName,
  code: string[],
  tests: string[],
): JestConfig | undefined {
  const inHome = (...names: string[]): string | undefined =>
    names.map((name) => path.join(project.home, name)).find(existsSync);
  const others = code.filter((file) => !tests.includes(file));

  if (runner === "jest") {
    const named = /\s(?:--config|-c)[ =](\S+)/.exec(project.manifest.scripts?.test ?? "")?.[1];
    const file =
      (named && inHome(named)) ?? jestConfigIn(project.folder) ?? jestConfigIn(project.home);
    return file ? readJestConfig(file) : undefined;
  }
  if (runner === "vitest") {
    const file = inHome(
      ...["vitest", "vite"].flatMap((tool) =>
        ["js", "mjs", "ts", "mts"].map((ending) => `${tool}.config.${ending}`),
      ),
    );
    if (!file) return undefined;
    const { default: { test = {} } = {} } = loadModule(file) as {
      default?: { test?: Record<string, unknown> };
    };
    const renamed = { resetMocks: test.mockReset, testEnvironment: test.environment };
    return jestConfigOf({ ...test, ...renamed, fakeTimers: undefined }, file);
  }
  if (runner === "jasmine") {
    const setup = others.filter((file) => /(^|\/)spec\/helpers?\//.test(project.nameOf(file)));
    return { settings: {}, setup, ignored: [] };
  }
  const options = mochaOptionsOf(
    project,
    inHome(".mocharc.json", ".mocharc.yml", ".mocharc.yaml", ".mocharc.js", ".mocharc.cjs"),
  );
  const required = options.files.flatMap((entry) =>
    entry in DOM_PACKAGES ? entry : (findModule(path.resolve(project.home, entry)) ?? []),
  );
  // Mocha also runs every script that lies right in the folder named test.
  const beside = others.filter((file) => path.dirname(file) === path.join(project.home, "test"));
  const settings = options.timeout ? { testTimeout: options.timeout } : {};
  return { settings, setup: [...new Set([...required, ...beside])], ignored: [] };
}

function readMochaConfig(project: Project, file: string): Project["manifest"]["mocha"] {
  if (/js$/.test(file)) return loadModule(file) as Project["manifest"]["mocha"];
  try {
    return parse(project.textOf(file));
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    throw userError`${project.nameOf(file)} cannot be read. ${reason.replace(/:$/, ".")} Correct it, and run the command again.`;
  }
}

/** From its config, from package.json, and from the flags of its test script. */
function mochaOptionsOf(project: Project, file?: string): { files: string[]; timeout?: number } {
  const config = (file ? readMochaConfig(project, file) : project.manifest.mocha) ?? {};
  const flags = `${project.manifest.scripts?.test} ${project.textOf(path.join(project.home, "test/mocha.opts"))}`;
  const valuesOf = (names: string): string[] =>
    [...flags.matchAll(new RegExp(`\\s(?:${names})[ =]["']?([^\\s"']+)`, "g"))].map(
      ([, value]) => value,
    );
  const files = [config.require, config.file, valuesOf("--require|-r|--file")]
    .flat()
    .filter(Boolean);
  return {
    files: files.map(String),
    timeout: Number(valuesOf("--timeout|-t")[0] ?? config.timeout) || undefined,
  };
}

const PRESET_ENV = /preset-env|["'/](env|es2015)["']/;

/** Babel's usual preset puts "use strict" at the top of each file. */
function isCompiledByBabel(project: Project, runner: FrameworkName, files: string[]): boolean {
  const callers = project
    .withImports(files)
    .filter((file) =>
      project.packagesOf(file).some((name) => /^(@babel\/|babel-)core$/.test(name)),
    );
  const configs = ["babel.config.js", "babel.config.cjs", "babel.config.json", ".babelrc"];
  const ofJest = configs.map((name) => project.textOf(path.join(project.home, name)));
  const texts = callers.map((file) => project.textOf(file));
  if (runner === "jest") texts.push(...ofJest, JSON.stringify(project.manifest.babel ?? ""));
  return texts.some((text) => PRESET_ENV.test(text));
}
