// A code file that is handed out lies beside the student's, so their code may import it, as under Jest.
import type { Sources } from "@gridbook/grader/front-end";
import { KIT, moduleName, MODULES, Program, specifiersIn } from "@gridbook/source";
import path from "node:path";
import { readText, relativeName } from "../disk/files";
import { type AssignmentFolder, pathIn } from "./folder";
import { findModule, isPrivate } from "./sources";

const CODE = /\.([cm]?[jt]s|json)$/;
/** These need Jest around them, or are its settings. */
const JEST_ONLY = /(^|\/)__mocks__\/|\.(test|spec)\.[jt]s$|\/(jest\.config\.\w+|package\.json)$/;

/** Offers student code each of the tests' helpers, and of the `named` files, that can run in the sandbox. */
export function withImportable<S extends Sources>(
  folder: AssignmentFolder,
  sources: S,
  named: string[],
): S {
  const handedOut = [...Object.keys(sources.suite.files), ...named.map((name) => `./${name}`)];
  const offered = new Map<string, string>();
  for (const name of handedOut) {
    const isStudents = sources.files.includes(name.slice(2));
    const isOffered = isStudents || name in sources.modules;
    if (isOffered || !CODE.test(name) || JEST_ONLY.test(name) || isPrivate(name)) continue;
    const source = readText(pathIn(folder, name));
    if (parses(name, source)) offered.set(name, source);
  }

  function isAvailable(importer: string, specifier: string): boolean {
    if (!specifier.startsWith("."))
      return specifier === KIT || Object.hasOwn(MODULES, moduleName(specifier));
    const file = findModule(path.resolve(folder.path, path.dirname(importer), specifier));
    const name = file ? `./${relativeName(folder.path, file)}` : "";
    return offered.has(name) || name in sources.modules;
  }

  // A file that is dropped takes its importers with it, so go on until none is.
  for (let size = Infinity; offered.size < size;) {
    size = offered.size;
    for (const [name, source] of offered) {
      const canRun = specifiersIn(source).every((specifier) => isAvailable(name, specifier.path));
      if (!canRun) offered.delete(name);
    }
  }
  const modules = { ...sources.modules, ...Object.fromEntries(offered) };
  const onDemand = offered.size > 0 ? [...offered.keys()] : undefined;
  return { ...sources, modules, onDemand };
}

function parses(name: string, source: string): boolean {
  const program = new Program({
    [name]: name.endsWith(".json") ? `export default ${source}` : source,
  });
  return !program.problem && program.syntaxErrors.length === 0;
}
