// Reads an assignment's test files, and follows their imports and the reference's.
import { userError } from "@gridbook/common";
import {
  DOM_PACKAGES,
  type JestSettings,
  SNAPSHOT_IMPORT,
  type Sources,
} from "@gridbook/grader/front-end";
import {
  isCodeFile,
  isHtmlFile,
  resolvePath,
  specifiersIn,
  type Submission,
} from "@gridbook/source";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { readText, relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder, pathIn } from "./folder";
import { readJestConfig } from "./jest-config";
import { compileTests } from "./module";

/** Whether students will be without this file of an assignment. */
export const isPrivate = (name: string): boolean => /^\.\/(staff|\.\.)\//.test(name);

const nameIn = (folder: AssignmentFolder, file: string): string =>
  `./${relativeName(folder.path, file)}`;

/** Type-only imports count too, since a student's editor needs those files. */
function importsOf(source: string): string[] {
  return specifiersIn(source).flatMap(({ path }) => (/^\.\.?(\/|$)/.test(path) ? path : []));
}

/** As TypeScript does, this takes `./a.js` for `./a.ts`. The `unwritten` are found even if they are not there. */
export const findModule = (base: string, unwritten: string[] = []): string | undefined =>
  [
    base.replace(/(\.[jt]s)?$/, ".ts"),
    base,
    `${base}.js`,
    `${base}.json`,
    path.join(base, "index.ts"),
    path.join(base, "index.js"),
  ].find((file) => unwritten.includes(file) || statSync(file, { throwIfNoEntry: false })?.isFile());

/** Jest's place for what stands in for a file in `jest.mock`. */
export const manualMockOf = (file: string): string =>
  path.join(path.dirname(file), "__mocks__", path.basename(file));

/** Jest's place for a test file's snapshots. */
export const snapshotFileOf = (file: string): string =>
  path.join(path.dirname(file), "__snapshots__", `${path.basename(file)}.snap`);

/** `model` is the reference or the starter. Student code may import whatever that does. There is no data yet. */
export function readSources(
  folder: AssignmentFolder,
  model: Submission = {},
  withHidden = false,
): Sources {
  const names = folder.studentFiles();
  const own = [...names, ...Object.keys(model)].map((name) => pathIn(folder, name));
  const modules: Sources["modules"] = {};
  const files: Sources["suite"]["files"] = {};
  const resolve = (from: string, specifier: string): string | undefined =>
    findModule(path.resolve(from, specifier), own);

  function addModule(file: string | undefined): void {
    if (!file || own.includes(file) || nameIn(folder, file) in modules) return;
    const source = (modules[nameIn(folder, file)] = readText(file));
    for (const each of importsOf(source)) addModule(resolve(path.dirname(file), each));
  }

  const starter = folder.hasOwnStarter ? folder.shippedStarter() : {};
  for (const name of folder.settings.scripts ?? []) addModule(listedFile(folder, name, own));
  for (const [name, source] of [...Object.entries(model), ...Object.entries(starter)]) {
    if (!isCodeFile(name)) continue;
    // A path never leaves the folder, so "./config" and "../config" both mean the copy that students have.
    for (const each of importsOf(source)) {
      const file = resolve(folder.path, resolvePath(`./${name}`, each));
      const written = folder.referenceFiles[name];
      if (!file && written && resolve(path.dirname(written), each))
        throw userError`${shownPath(written)} imports ${each}, which students will not have. Move it beside the tests, or into the solution.`;
      addModule(file);
    }
  }

  function addFile(file: string): string {
    const name = nameIn(folder, file);
    if (name in files) return name;
    const source = readText(file);
    const { imports } = (files[name] = {
      code: compileTests(file, source),
      imports: {} as Record<string, string>,
    });
    for (const each of importsOf(source)) {
      // Tests that were moved into staff/ may still have the public file's imports.
      const target =
        resolve(path.dirname(file), each) ??
        (isPrivate(name) ? resolve(folder.path, each) : undefined);
      if (!target) continue;
      const isShared = nameIn(folder, target) in modules;
      imports[each] = own.includes(target) || isShared ? nameIn(folder, target) : addFile(target);
      if (/\.(mock|doMock)\(/.test(source) && existsSync(manualMockOf(target)))
        imports[`${each}#mock`] = addFile(manualMockOf(target));
    }
    if (existsSync(snapshotFileOf(file))) imports[SNAPSHOT_IMPORT] = addFile(snapshotFileOf(file));
    return name;
  }

  const { runner, runSkipped, tests: listedTests } = folder.settings;
  const tests = (listedTests?.map((name) => listedFile(folder, name)) ?? folder.testFiles).map(
    addFile,
  );
  if (folder.jestConfig) addFile(folder.jestConfig);
  const config = folder.jestConfig === undefined ? undefined : readJestConfig(folder.jestConfig);
  const setup = [...(config?.setup ?? []), ...(folder.settings.setup ?? [])].map((entry) => {
    const isPackage = folder.settings.packages?.includes(entry) || entry in DOM_PACKAGES;
    return isPackage ? entry : addFile(listedFile(folder, entry));
  });
  const settings = { ...config?.settings, ...runnerSettingsOf(folder) };
  const sources: Sources = {
    slug: folder.slug,
    files: names,
    modules,
    suite: {
      tests,
      setup,
      files,
      framework: runner,
      runsSkipped: runSkipped,
      settings,
    },
    ownStarter: loadingOf(folder, files),
    starter: folder.hasOwnStarter ? folder.shippedStarter() : undefined,
    lacksReference: (folder.hasOwnStarter && !folder.reference) || undefined,
  };
  refusePrivateFiles(folder, sources);
  if (withHidden) sources.suite.hidden = addFile(folder.hiddenFile);

  const inWindow = [...tests, sources.suite.hidden ?? []].flat().filter((name) => {
    const environment = environmentIn(readText(pathIn(folder, name))) ?? settings.testEnvironment;
    return environment === "jsdom";
  });
  if (inWindow.length > 0) sources.suite.inWindow = inWindow;
  if (inWindow.length > 0 || names.some(isHtmlFile) || importsDom(sources)) sources.hasDom = true;
  return sources;
}

/** A comment at the top of a test file overrules the config. */
const environmentIn = (source: string): string | undefined =>
  /@(?:jest|vitest)-environment\s+(?:jest-environment-)?(\S+?)(?:\s|\*\/)/.exec(source)?.[1];

function importsDom({ suite }: Sources): boolean {
  const codes = Object.values(suite.files).filter(({ code }) => code.includes("jsdom"));
  const imported = codes.flatMap(({ code }) => specifiersIn(code)).map(({ path }) => path);
  return [...imported, ...(suite.setup ?? [])].some((name) => Object.hasOwn(DOM_PACKAGES, name));
}

/** The full path of a file that assignment.yaml or a config names. */
function listedFile(folder: AssignmentFolder, name: string, unwritten?: string[]): string {
  const file = findModule(path.resolve(folder.path, name), unwritten);
  if (file) return file;
  throw userError`${shownPath(folder.settingsFile)} or a config names ${name}, and there is no such file. Correct the name. If it is a package, list it under packages too.`;
}

function runnerSettingsOf({ settings }: AssignmentFolder): JestSettings {
  const { clearMocks, resetMocks, restoreMocks, resetModules } = settings;
  const { testTimeout, testEnvironment } = settings;
  const fakeTimers = settings.fakeTimers ? { enableGlobally: true } : undefined;
  const ofMocks = { clearMocks, resetMocks, restoreMocks, resetModules };
  const all = { ...ofMocks, testTimeout, testEnvironment, fakeTimers };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

function loadingOf(
  folder: AssignmentFolder,
  files: Sources["suite"]["files"],
): Sources["ownStarter"] {
  if (!folder.hasOwnStarter) return undefined;
  const { scripts, strict } = folder.settings;
  const imported = Object.values(files).flatMap(({ code }) => specifiersIn(code));
  return {
    scripts: scripts?.map((name) => `./${name}`),
    isStrict: strict,
    isRewired: imported.some(({ path }) => path === "rewire") || undefined,
    isCompiled: (strict && imported.some(({ path }) => /babel.core$/.test(path))) || undefined,
  };
}

/** The code that grading reads, apart from the reference. */
export function filesOf(folder: AssignmentFolder, { suite, modules }: Sources): string[] {
  const names = new Set([...Object.keys(suite.files), ...Object.keys(modules)]);
  return [...names]
    .sort()
    .map((name) => pathIn(folder, name))
    .filter(existsSync);
}

export function refusePrivateFiles(folder: AssignmentFolder, { suite, modules }: Sources): void {
  const outsider = Object.keys({ ...suite.files, ...modules }).find(isPrivate);
  if (outsider)
    throw userError`${shownPath(folder.testFiles[0] ?? folder.path)} needs ${shownPath(pathIn(folder, outsider))}, which students will not have. Move what it needs into the assignment's own folder, outside staff.`;
}
