// A submission, read: its files, and what they have for each export that an assignment asks for.
import { type Location, type Message, type Problem, relocated } from "@gridbook/common";
import type { AnyNode } from "acorn";
import { normalise } from "./normalise";
import type { Definition } from "./definitions";
import { moduleOf, resolvePath } from "./environment";
import { excerptOf } from "./excerpt";
import { absent, asDeclared, exportsOf, findExports, whyMissing, type Found } from "./found";
import { isCodeFile, isHtmlFile } from "./language";
import { requiredAs, survey, type Binding, type Import, type ModuleSurvey } from "./survey";
import { readFile, readWhole, unreadable, type ParsedFile } from "./syntax/read";
import type { NamedSource } from "./syntax/wording";
import { awaitsIn, locationOf, unwrap } from "./tree";
import { isOwnTests, scriptNameOf, unitOf, unitsOf, type Export, type Unit } from "./units";

/** The text of each of a student's files, by the name that the assignment gives it. */
export type Submission = Record<string, string>;

export type SourceFile = ParsedFile & ModuleSurvey & NamedSource;

/** A top-level statement that does something when its file loads. */
export interface Statement {
  /** Unique among all the files. */
  index: number;
  node: AnyNode;
  at: Location;
  declares: boolean;
  /** Whether it has a top-level `await`, which a file cannot wait for while it loads. */
  isAwaiting: boolean;
}

/** How many imports are followed to find a declaration. It ends a circle of re-exports. */
const MAX_HOPS = 20;

const hasPage = (submission: Submission): boolean => Object.keys(submission).some(isHtmlFile);

export class Program {
  /** Set if nothing can run, in which case there are no files. */
  readonly problem?: Problem;
  readonly files: SourceFile[] = [];
  /** The mistakes that were set aside, so that the rest could run. */
  readonly syntaxErrors: Problem[] = [];
  readonly statements: Statement[];
  /** By the name of each wanted export. */
  readonly found: Map<string, Found>;
  private readonly texts: Submission = {};
  /** For each wanted export of a CommonJS file that has been run, whether it was there. */
  private readonly isExported = new Map<string, boolean>();

  /**
   * Syntax errors are set aside if any of `wanted` is there to run. With none, any is a problem.
   *
   * `isExact` is for an assignment with no reference, whose verdicts are those of its own runner.
   * Nothing is set aside then, and each wanted export is taken to be whatever the student made it.
   */
  constructor(
    readonly submission: Submission,
    readonly wanted: Export[] = [],
    readonly isExact = false,
  ) {
    const names = Object.keys(submission).filter(isCodeFile);
    const hasSeveralFiles = names.length > 1;
    // A page's HTML and CSS can be graded even if its one script cannot be read.
    const isOneOfMany = hasSeveralFiles || hasPage(submission);
    const wantedOf = (name: string): Export[] => this.wanted.filter(({ file }) => file === name);
    const read = isExact ? readWhole : readFile;

    for (const name of names) {
      const source = { name, text: normalise(submission[name]) };
      this.texts[name] = source.text;
      const firstError = this.syntaxErrors.length;
      let parsed = read(source, wantedOf(name), firstError);
      if (!("tree" in parsed) && isOneOfMany)
        parsed = unreadable(parsed, wantedOf(name), firstError);
      if ("tree" in parsed) {
        this.files.push({ ...source, ...parsed, ...survey(parsed.tree) });
        this.syntaxErrors.push(...parsed.errors);
      } else {
        this.problem ??= parsed;
      }
    }

    if (hasSeveralFiles) this.wanted = wanted.map((each) => this.whereWritten(each));
    if (isExact)
      this.wanted = this.wanted.map((each) => asDeclared(each, this.fileNamed(each.file)));
    const found = new Map(
      this.files.flatMap((file) => findExports(file, wantedOf(file.name), hasSeveralFiles)),
    );
    this.found = new Map(wanted.map((each) => [each.name, found.get(each.name) ?? absent(each)]));

    const hasSomethingToRun = [...found.values()].some(({ binding, node }) => binding ?? node);
    if (!hasSomethingToRun && !isExact && !hasPage(submission))
      this.problem ??= this.syntaxErrors[0];
    if (this.problem) {
      this.files = [];
      this.syntaxErrors = [];
    }
    this.statements = statementsOf(this.files);
  }

  get imports(): Import[] {
    return this.files.flatMap(({ imports }) => imports);
  }

  /** What the files take by a `require` at their top level. */
  get required(): Import[] {
    return this.files.flatMap(({ bindings }) =>
      [...bindings.values()].flatMap((binding) => requiredAs(binding) ?? []),
    );
  }

  /** All that the files export, wanted or not. */
  get exported(): Export[] {
    return this.files.flatMap(exportsOf);
  }

  /** The files that export nothing and do something, as the exports that run them. */
  get scripts(): Export[] {
    const isScript = ({ name, exports, text }: SourceFile): boolean => {
      // The text may export only types, which the tree no longer has.
      const hasExports = exports.size > 0 || /^\s*export\s+(?!\{\s*\})/m.test(text);
      return !hasExports && this.statements.some(({ at }) => at.file === name);
    };
    return this.files
      .filter((file) => isOwnTests(file.name) || isScript(file))
      .map(({ name }) => ({
        name: scriptNameOf(name),
        file: name,
        kind: "function",
        isProgram: !isOwnTests(name) || undefined,
        isScript: true,
      }));
  }

  /** The file of the student's that an import means. */
  fileImported({ name }: SourceFile, module: string): SourceFile | undefined {
    const target = resolvePath(moduleOf(name), module);
    return this.files.find((file) => [target, `${target}/index`].includes(moduleOf(file.name)));
  }

  /** Where a top-level name is declared, in whichever file. With a `member`, that of an imported module. */
  bindingOf(
    file: SourceFile,
    local: string,
    member?: string,
    hops = MAX_HOPS,
  ): Binding | undefined {
    const own = file.bindings.get(local);
    const imported = own ? requiredAs(own) : file.imports.find((each) => each.local === local);
    if (!imported) return member ? undefined : own;
    const from = this.fileImported(file, imported.module);
    const isWholeModule = imported.name === "*";
    if (!from || (member && !isWholeModule)) return undefined;
    const name = isWholeModule ? (member ?? "default") : imported.name;
    return this.bindingExported(from, name, hops - 1);
  }

  private bindingExported(file: SourceFile, name: string, hops = MAX_HOPS): Binding | undefined {
    if (hops === 0) return undefined;
    const local = file.exports.get(name);
    if (local !== undefined) return this.bindingOf(file, local, undefined, hops);
    const others = file.forwarded.flatMap((module) => this.fileImported(file, module) ?? []);
    return others.length === 1
      ? this.bindingExported(others[0], name, hops - 1)
      : others.find(({ exports }) => exports.has(name))?.bindings.get(name);
  }

  /** A student may write an export in another file and pass it on, and a global in any file. */
  private whereWritten(wanted: Export): Export {
    const file = this.fileNamed(wanted.file);
    if (wanted.isGlobal) {
      const declaring = [file, ...this.files].find((each) => each?.bindings.has(wanted.name));
      return { ...wanted, file: declaring?.name ?? wanted.file };
    }
    const binding = file && this.bindingExported(file, wanted.name);
    return binding?.local === wanted.name ? { ...wanted, file: binding.at.file } : wanted;
  }

  fileNamed(name?: string): SourceFile | undefined {
    return this.files.find((file) => file.name === name);
  }

  /** If there are several files, copies plain data so that each location in it is shown with its file. */
  naming<T>(data: T): T {
    const isOneOfMany = Object.keys(this.texts).length > 1 || hasPage(this.submission);
    return data !== undefined && isOneOfMany
      ? relocated(data, (at) => ({ ...at, isNamed: true }))
      : data;
  }

  /** A location with the code there, to spread into a message. */
  pointAt(at?: Location): Pick<Message, "at" | "excerpt"> {
    if (!at) return {};
    const text = this.texts[at.file] ?? normalise(this.submission[at.file] ?? "");
    return { at, excerpt: excerptOf(text, at.line) };
  }

  /** Where a unit is written, and how. */
  definitionOf({ owner, member }: Unit): Definition | undefined {
    const found = this.found.get(owner);
    return member === undefined ? found : found?.methods.get(member);
  }

  /** Gives a test of whether a function is one of these units. Two classes may have methods of one name, so its place decides. */
  isRoutineOf(units: Unit[]): (name: string, at: Location) => boolean {
    const allUnits = this.wanted.flatMap(unitsOf);
    return (name, { file, line }) => {
      const distance = (unit: Unit): number => {
        const { at } = this.definitionOf(unit) ?? {};
        return at?.file === file ? Math.abs(at.line - line) : Number.MAX_SAFE_INTEGER;
      };
      const [nearest] = allUnits
        .filter(({ owner, member = owner }) => member === name)
        .sort((a, b) => distance(a) - distance(b));
      return units.some((unit) => unit.name === nearest?.name);
    };
  }

  /** Why an export, or one of these units, cannot be called: a syntax error, or that it is missing. */
  flawIn(name: string, units: Unit[] = []): Obstacle | undefined {
    for (const { owner, member } of [unitOf(name), ...units]) {
      const local = this.found.get(owner)?.binding?.local ?? owner;
      const file = this.fileNamed(this.wanted.find((each) => each.name === owner)?.file);
      const index = file?.broken.get(local) ?? file?.broken.get(unitOf(local, member).name);
      const error = index === undefined ? undefined : this.syntaxErrors[index];
      if (error) return { ...error, kind: "syntax", cause: error.kind };
    }
    const missing = this.whyMissing(name);
    return missing && { kind: "missing", words: missing.words, cause: missing.kind };
  }

  /** The wanted exports of CommonJS files. Only running such a file shows what it exports. */
  get wantedOfCommonJs(): Export[] {
    return this.wanted.filter(
      ({ file, isGlobal }) => !isGlobal && this.fileNamed(file)?.isCommonJs,
    );
  }

  noteExported(name: string, isThere: boolean): void {
    this.isExported.set(name, isThere);
  }

  whyMissing(name: string): Message | undefined {
    const isThere = this.isExported.get(name);
    const wanted = this.wanted.find((each) => each.name === name);
    const { missing, binding } = this.found.get(name) ?? {};
    if (isThere === undefined || !wanted) return missing;
    if (isThere) return undefined;
    return missing ?? whyMissing(wanted, binding, this.files.length > 1, true);
  }

  /** The export, or the first of these methods, that is still as in the starter file. */
  unwrittenIn(name: string, units: Unit[] = []): Unit | undefined {
    const methods = units.filter(({ member }) => member !== undefined);
    return [unitOf(name), ...methods].find((unit) => this.definitionOf(unit)?.untouched);
  }
}

/** Statements that do nothing when they are reached. */
const INERT = /^(Import|Export|Empty|FunctionDeclaration)/;

function statementsOf(files: SourceFile[]): Statement[] {
  return files
    .flatMap(({ tree }) => tree.body)
    .filter((node) => !INERT.test(unwrap(node).type))
    .map((node, index) => ({
      index,
      node,
      at: locationOf(node),
      isAwaiting: awaitsIn(node),
      declares: unwrap(node).type.endsWith("Declaration"),
    }));
}

/** `cause` is the kind of the syntax error, or of the way in which the export is missing. */
export type Obstacle = Message<"syntax" | "missing"> & { cause: string };

/** Whether a file's code reaches for a web page. */
export const usesPage = ({ scopes }: SourceFile): boolean =>
  ["document", "window"].some((name) => scopes.globalNames().has(name));
