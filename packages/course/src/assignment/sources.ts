// Reads an assignment's test file, and follows its imports and the reference's.
import { userError } from "@gridbook/common";
import { joinSuites, SNAPSHOT_IMPORT, type Sources } from "@gridbook/grader/front-end";
import { resolvePath, specifiersIn, type Submission } from "@gridbook/source";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { readText, relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder, pathIn } from "./folder";
import { readJestSettings } from "./jest-config";
import { compileTests } from "./module";

/** Whether students will be without this file of an assignment. */
export const isPrivate = (name: string): boolean => /^\.\/(staff|\.\.)\//.test(name);

const nameIn = (folder: AssignmentFolder, file: string): string =>
  `./${relativeName(folder.path, file)}`;

/** Type-only imports count too, since a student's editor needs those files. */
function importsOf(source: string): string[] {
  return specifiersIn(source).flatMap(({ path }) => (/^\.\.?\//.test(path) ? path : []));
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
  const own = names.map((name) => pathIn(folder, name));
  const modules: Sources["modules"] = {};
  const files: Sources["suite"]["files"] = {};
  const resolve = (from: string, specifier: string): string | undefined =>
    findModule(path.resolve(from, specifier), own);

  function addModule(file: string | undefined): void {
    if (!file || own.includes(file) || nameIn(folder, file) in modules) return;
    const source = (modules[nameIn(folder, file)] = readText(file));
    for (const each of importsOf(source)) addModule(resolve(path.dirname(file), each));
  }

  for (const [name, source] of Object.entries(model)) {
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
  const suiteFile = folder.testFile;
  const entry = addFile(suiteFile);
  const config = folder.jestConfig;
  if (config) addFile(config);
  const settings = config === undefined ? undefined : readJestSettings(config);
  const sources = {
    slug: folder.slug,
    files: names,
    modules,
    suite: { entry, files, settings },
  };
  refusePrivateFiles(folder, sources);
  const suite = withHidden ? joinSuites(sources.suite, addFile(folder.hiddenFile)) : sources.suite;
  return { ...sources, suite };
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
    throw userError`${shownPath(folder.testFile)} needs ${shownPath(pathIn(folder, outsider))}, which students will not have. Move what it needs into the assignment's own folder, outside staff.`;
}
