// What student code can reach of an assignment.
import type { Surroundings } from "@gridbook/sandbox";
import {
  isStyleFile,
  moduleName,
  resolvePath,
  specifiersIn,
  type Submission,
} from "@gridbook/source";
import type { Sources } from "./assignment";

type Offered = Required<Pick<Sources, "modules" | "data" | "packages">> &
  Pick<Surroundings, "loading" | "dom">;

export function offeredIn(sources: Sources, submission: Submission = {}): Offered {
  const modules = modulesFor(sources, submission);
  const data = publicData(sources);
  const readFile = (path: string): string | undefined =>
    [data, sources.modules].find((texts) => Object.hasOwn(texts, path))?.[path];
  return {
    modules,
    data,
    dom: sources.hasDom ? { readFile } : undefined,
    packages: packagesFor(sources, [...Object.values(submission), ...Object.values(modules)]),
    loading: sources.ownStarter,
  };
}

/** A package takes time to compile, so only those that some code imports are linked. */
function packagesFor({ packages }: Sources, codes: string[]): Offered["packages"] {
  if (!packages) return {};
  const imported = new Set(codes.flatMap(specifiersIn).map(({ path }) => path));
  return Object.fromEntries(Object.entries(packages).filter(([name]) => imported.has(name)));
}

/** A module runs as it loads, so one that is on demand is left out unless the submission imports it. */
function modulesFor(
  { modules, onDemand = [] }: Sources,
  submission: Submission,
): Sources["modules"] {
  if (onDemand.length === 0) return modules;
  const unwanted = new Set(onDemand);
  const importers = Object.entries(submission).map(([name, source]) => [`./${name}`, source]);
  for (const [importer, source] of importers) {
    for (const { path } of specifiersIn(source)) {
      const target = resolvePath(importer, moduleName(path));
      const found = onDemand.find((name) => [target, `${target}/index`].includes(moduleName(name)));
      if (found && unwanted.delete(found)) importers.push([found, modules[found]]);
    }
  }
  return Object.fromEntries(Object.entries(modules).filter(([name]) => !unwanted.has(name)));
}

/** This must not touch any text: while the tests are measured, to get one marks its file as read. */
function publicData({ data = {} }: Sources): Record<string, string> {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(data));
  const outsideStaff = properties.filter(([path]) => !path.startsWith("./staff/"));
  return Object.defineProperties({}, Object.fromEntries(outsideStaff));
}

/** The style sheets that a page may link to, by their paths from the assignment's folder. */
export function styleSheetsOf(sources: Sources, submission: Submission): Record<string, string> {
  const data = publicData(sources);
  const paths = Object.keys(data).filter(isStyleFile);
  const own = Object.entries(submission).filter(([name]) => isStyleFile(name));
  return Object.fromEntries([...paths.map((path) => [path.slice(2), data[path]]), ...own]);
}
