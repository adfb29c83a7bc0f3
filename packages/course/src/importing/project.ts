// The files of a repository, or of one exercise's folder in it, as `new-assignment --from` finds them.
import { ensured, userError } from "@gridbook/common";
import { decodeText } from "@gridbook/common/decode";
import { isHtmlFile, isStyleFile, specifiersIn } from "@gridbook/source";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isClassRun } from "../assignment/listing";
import { findModule } from "../assignment/sources";
import { readJson, relativeName } from "../disk/files";
import { findUp } from "../disk/find-up";
import { shownPath } from "../disk/invocation";

export interface Manifest {
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  babel?: unknown;
  mocha?: Record<string, unknown>;
}

const MAX_FILES = 2000;
/** What package managers, editors and builds leave. */
const BY_PRODUCT =
  /^(\.|node_modules$|coverage$|dist$|(package-lock\.json|yarn\.lock|pnpm-lock\.yaml)$)/;

export const isCode = (file: string): boolean =>
  /\.[cm]?[jt]s$/.test(file) && !file.endsWith(".d.ts");

const LINK = /<(?:script\b[^>]*\bsrc|link\b[^>]*\bhref)\s*=\s*["']?([^"'\s>?#]+)/gi;

/** The addresses of a page's scripts and style sheets. */
export function linksIn(html: string): string[] {
  const addresses = [...html.replace(/<!--[^]*?-->/g, "").matchAll(LINK)].map(([, each]) => each);
  return addresses.filter((each) => isCode(each) || isStyleFile(each));
}

/** Files are named by their full paths. */
export class Project {
  readonly folder: string;
  /** Those in the folder. The tests may also import some from above it. */
  readonly files: string[];
  /** The nearest folder, at or above it, that has a package.json. Its config counts. */
  readonly home: string;
  readonly manifest: Manifest;
  private readonly texts = new Map<string, string>();

  /** `without` are files and folders to leave out, by their paths from the folder. */
  constructor(place: string, without: string[] = []) {
    if (!statSync(place, { throwIfNoEntry: false })?.isDirectory())
      throw userError`There is no folder ${shownPath(place)}. Give the folder of a repository, or of one exercise in it.`;
    this.folder = realpathSync(place);
    const leftOut = without.map((name) => path.resolve(this.folder, name));
    const unknown = leftOut.find((each) => !existsSync(each));
    if (unknown)
      throw userError`There is no ${shownPath(unknown)} to leave out. A path after --without starts from the folder after --from.`;
    this.files = listFiles(this.folder, leftOut);

    const has = (name: string) => (folder: string) => existsSync(path.join(folder, name));
    const top = findUp(this.folder, (folder) => has("package.json")(folder) || has(".git")(folder));
    const isCourse = top !== undefined && top !== this.folder && has("assignments")(top);
    this.home = top === undefined || isCourse ? this.folder : top;
    this.manifest = readManifest(path.join(this.home, "package.json"));
  }

  /** A file that is not there yet is empty. */
  textOf(file: string): string {
    const read = (): string => (existsSync(file) ? decodeText(readFileSync(file)) : "");
    return ensured(this.texts, file, read);
  }

  /** For messages. */
  nameOf(file: string): string {
    return relativeName(this.folder, file);
  }

  /** The files that one imports. One that is not there is named as the script that it would be. */
  importsOf(file: string): string[] {
    if (isHtmlFile(file))
      return linksIn(this.textOf(file))
        .map((address) => path.join(path.dirname(file), address))
        .filter((each) => this.files.includes(each));
    return this.specifiersOf(file)
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => path.resolve(path.dirname(file), specifier))
      .map((base) => findModule(base) ?? (path.extname(base) ? base : base + path.extname(file)));
  }

  packagesOf(file: string): string[] {
    return this.specifiersOf(file).filter((specifier) => !/^[./]/.test(specifier));
  }

  /** These files, and all that they import. */
  withImports(files: string[]): string[] {
    const all = new Set(files);
    for (const file of all) for (const each of this.importsOf(file)) all.add(each);
    return [...all];
  }

  /** The range of versions that the repository asks for. */
  rangeOf(name: string): string | undefined {
    return { ...this.manifest.dependencies, ...this.manifest.devDependencies }[name];
  }

  private specifiersOf(file: string): string[] {
    return isCode(file) ? specifiersIn(this.textOf(file)).map((each) => each.path) : [];
  }
}

/** It names the runner and the setup files, so to go on without it would change what the tests mean. */
function readManifest(file: string): Manifest {
  const manifest = existsSync(file) ? readJson<Manifest>(file) : {};
  if (manifest) return manifest;
  throw userError`${shownPath(file)} is not valid JSON. Correct it there. npm install says where the mistake is.`;
}

function listFiles(root: string, leftOut: string[]): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const name of readdirSync(folder).sort()) {
      const place = path.join(folder, name);
      if (BY_PRODUCT.test(name) || leftOut.includes(place)) continue;
      // A link could lead to anything on this computer.
      const stats = lstatSync(place);
      if (stats.isFile()) files.push(place);
      else if (stats.isDirectory() && !isClassRun(place)) folders.push(place);
    }
    if (files.length > MAX_FILES)
      throw userError`${shownPath(root)} has over ${MAX_FILES} files. Give --from the folder of one exercise.`;
  }
  return files;
}

/** The nearest folder that has them all. */
export function commonFolderOf(start: string, files: string[]): string {
  let folder = start;
  while (files.some((file) => relativeName(folder, file).startsWith("../")))
    folder = path.dirname(folder);
  return folder;
}
