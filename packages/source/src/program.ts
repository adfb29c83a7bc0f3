// A submission, read: its files, and what they have for each export that an assignment asks for.
import { type Location, type Message, type Problem, relocated } from "@gridbook/common";
import type { AnyNode } from "acorn";
import { normalise } from "./decode";
import { moduleOf, resolvePath } from "./environment";
import { excerptOf } from "./excerpt";
import { absent, exportsOf, findExports, whyMissing, type Definition, type Found } from "./found";
import { requiredAs, survey, type Binding, type Import, type ModuleSurvey } from "./survey";
import { readFile, unreadable, type ParsedFile } from "./syntax/read";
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

  /** Syntax errors are set aside if any of `wanted` is there to run. With none, any is a problem. */
  constructor(
    submission: Submission,
    readonly wanted: Export[] = [],
  ) {
    const own = (name: string): Export[] => this.wanted.filter(({ file }) => file === name);
    const names = Object.keys(submission);
    for (const name of names) {
      const source = { name, text: (this.texts[name] = normalise(submission[name])) };
      const error = this.syntaxErrors.length;
      let reading = readFile(source, own(name), error);
      if (!("tree" in reading) && names.length > 1) reading = unreadable(reading, own(name), error);
      if (!("tree" in reading)) this.problem ??= reading;
      else {
        this.files.push({ ...source, ...reading, ...survey(reading.tree) });
        this.syntaxErrors.push(...reading.errors);
      }
    }
    if (names.length > 1) this.wanted = wanted.map((each) => this.followReexport(each));
    const found = new Map(
      this.files.flatMap((file) => findExports(file, own(file.name), names.length > 1)),
    );
    this.found = new Map(wanted.map((each) => [each.name, found.get(each.name) ?? absent(each)]));
    if (![...found.values()].some(({ binding, node }) => binding ?? node))
      this.problem ??= this.syntaxErrors[0];
    if (this.problem) this.files = this.syntaxErrors = [];
    this.statements = this.files
      .flatMap(({ tree }) => tree.body)
      .filter((node) => !/^(Import|Export|Empty|FunctionDeclaration)/.test(unwrap(node).type))
      .map((node, index) => ({
        index,
        node,
        at: locationOf(node),
        isAwaiting: awaitsIn(node),
        declares: unwrap(node).type.endsWith("Declaration"),
      }));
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
    return this.files
      .filter(
        ({ name, exports, text }) =>
          isOwnTests(name) ||
          (exports.size === 0 &&
            !/^\s*export\s+(?!\{\s*\})/m.test(text) &&
            this.statements.some(({ at }) => at.file === name)),
      )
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
  bindingOf(file: SourceFile, local: string, member?: string, hops = 20): Binding | undefined {
    const own = file.bindings.get(local);
    const taken = own ? requiredAs(own) : file.imports.find((each) => each.local === local);
    if (!taken) return member ? undefined : own;
    const from = this.fileImported(file, taken.module);
    const name = taken.name === "*" ? (member ?? "default") : member ? "" : taken.name;
    return from && this.bindingExported(from, name, hops - 1);
  }

  private bindingExported(file: SourceFile, name: string, hops = 20): Binding | undefined {
    if (hops === 0) return undefined;
    if (file.exports.has(name))
      return this.bindingOf(file, file.exports.get(name)!, undefined, hops);
    const others = file.forwarded.flatMap((module) => this.fileImported(file, module) ?? []);
    return others.length === 1
      ? this.bindingExported(others[0], name, hops - 1)
      : others.find(({ exports }) => exports.has(name))?.bindings.get(name);
  }

  /** A student may write an export in another file, and pass it on. */
  private followReexport(wanted: Export): Export {
    const file = this.fileNamed(wanted.file);
    const binding = file && this.bindingExported(file, wanted.name);
    return binding?.local === wanted.name ? { ...wanted, file: binding.at.file } : wanted;
  }

  fileNamed(name?: string): SourceFile | undefined {
    return this.files.find((file) => file.name === name);
  }

  /** Plain data, in which each location names its file if there are several. */
  naming<T>(data: T): T {
    const isOneOfMany = data !== undefined && Object.keys(this.texts).length > 1;
    return isOneOfMany ? relocated(data, (at) => ({ ...at, isNamed: true })) : data;
  }

  /** A location with the code there, to spread into a message. */
  pointAt(at?: Location): Pick<Message, "at" | "excerpt"> {
    return at ? { at, excerpt: excerptOf(this.texts[at.file] ?? "", at.line) } : {};
  }

  /** Where a unit is written, and how. */
  definitionOf({ owner, member }: Unit): Definition | undefined {
    const found = this.found.get(owner);
    return member === undefined ? found : found?.methods.get(member);
  }

  /** Tells the functions that are these units from others of the same names. */
  isRoutineOf(units: Unit[]): (name: string, at: Location) => boolean {
    const rivals = this.wanted.flatMap(unitsOf);
    return (name, { file, line }) => {
      const gap = (unit: Unit): number => {
        const { at } = this.definitionOf(unit) ?? {};
        return at?.file === file ? Math.abs(at.line - line) : Number.MAX_SAFE_INTEGER;
      };
      const [nearest] = rivals
        .filter(({ owner, member = owner }) => member === name)
        .sort((a, b) => gap(a) - gap(b));
      return units.some((unit) => unit.name === nearest?.name);
    };
  }

  /** Why an export, or one of these units, cannot be called: a syntax error, or that it is missing. */
  flawIn(name: string, units: Unit[] = []): Obstacle | undefined {
    for (const { owner, member } of [unitOf(name), ...units]) {
      const local = this.found.get(owner)?.binding?.local ?? owner;
      const { broken } =
        this.fileNamed(this.wanted.find((each) => each.name === owner)?.file) ?? {};
      const error =
        this.syntaxErrors[broken?.get(local) ?? broken?.get(unitOf(local, member).name) ?? -1];
      if (error) return { ...error, kind: "syntax", cause: error.kind };
    }
    const missing = this.whyMissing(name);
    return missing && { kind: "missing", words: missing.words, cause: missing.kind };
  }

  /** The wanted exports of CommonJS files. Only running such a file shows what it exports. */
  get wantedOfCommonJs(): Export[] {
    return this.wanted.filter(({ file }) => this.fileNamed(file)?.isCommonJs);
  }

  noteExported(name: string, isThere: boolean): void {
    this.isExported.set(name, isThere);
  }

  whyMissing(name: string): Message | undefined {
    const isThere = this.isExported.get(name);
    const wanted = this.wanted.find((each) => each.name === name);
    const { missing, binding } = this.found.get(name) ?? {};
    if (isThere === undefined || !wanted) return missing;
    return isThere
      ? undefined
      : (missing ?? whyMissing(wanted, binding, this.files.length > 1, true));
  }

  /** The export, or the first of these methods, that is still as in the starter file. */
  unwrittenIn(name: string, units: Unit[] = []): Unit | undefined {
    const methods = units.filter(({ member }) => member !== undefined);
    return [unitOf(name), ...methods].find((unit) => this.definitionOf(unit)?.untouched);
  }
}

/** `cause` is the kind of the syntax error, or of the way in which the export is missing. */
export type Obstacle = Message<"syntax" | "missing"> & { cause: string };
