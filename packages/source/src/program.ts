// A submission, read: its files, and what they have for each export that an assignment asks for.
import type { Location, Message, Problem } from "@gridbook/common";
import type { AnyNode } from "acorn";
import { normalise } from "./decode";
import { excerptOf } from "./excerpt";
import { absent, exportsOf, findExports, type Definition, type Found } from "./found";
import { survey, type Import, type Survey } from "./survey";
import { readFile, type Reading } from "./syntax/read";
import type { Text } from "./syntax/wording";
import { isFunction, locationOf, unwrap, walk } from "./tree";
import { unitOf, unitsOf, type Export, type Unit } from "./units";

/** The text of each of a student's files, by the name that the assignment gives it. */
export type Submission = Record<string, string>;

export type SourceFile = Reading & Survey & Text;

/** A top-level statement that does something when its file loads. */
export interface Statement {
  /** Unique among all the files. */
  index: number;
  node: AnyNode;
  at: Location;
  declares: boolean;
  /** Whether it has a top-level `await` or an `import.meta`, which no function may hold. */
  isModuleOnly: boolean;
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

  /** Syntax errors are set aside if any of `wanted` is there to run. With none, any is a problem. */
  constructor(
    submission: Submission,
    readonly wanted: Export[] = [],
  ) {
    const own = (name: string): Export[] => wanted.filter(({ file }) => file === name);
    for (const name of Object.keys(submission)) {
      const source = { name, text: (this.texts[name] = normalise(submission[name])) };
      const reading = readFile(source, own(name), this.syntaxErrors.length);
      if (!("tree" in reading)) this.problem ??= reading;
      else {
        this.files.push({ ...source, ...reading, ...survey(reading.tree) });
        this.syntaxErrors.push(...reading.errors);
      }
    }
    const found = new Map(this.files.flatMap((file) => findExports(file, own(file.name))));
    this.found = new Map(wanted.map((each) => [each.name, found.get(each.name) ?? absent(each)]));
    if (![...found.values()].some(({ binding }) => binding)) this.problem ??= this.syntaxErrors[0];
    if (this.problem) this.files = this.syntaxErrors = [];
    this.statements = this.files
      .flatMap(({ tree }) => tree.body)
      .filter((node) => !/^(Import|Export|Empty|FunctionDeclaration)/.test(unwrap(node).type))
      .map((node, index) => ({
        ...{ index, node, at: locationOf(node), isModuleOnly: needsModule(node) },
        declares: unwrap(node).type.endsWith("Declaration"),
      }));
  }

  get imports(): Import[] {
    return this.files.flatMap(({ imports }) => imports);
  }

  /** All that the files export, wanted or not. */
  get exported(): Export[] {
    return this.files.flatMap(exportsOf);
  }

  fileNamed(name?: string): SourceFile | undefined {
    return this.files.find((file) => file.name === name);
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
    const { missing } = this.found.get(name) ?? {};
    return missing && { kind: "missing", words: missing.words, cause: missing.kind };
  }

  /** The export, or the first of these methods, that is still as in the starter file. */
  unwrittenIn(name: string, units: Unit[] = []): Unit | undefined {
    const methods = units.filter(({ member }) => member !== undefined);
    return [unitOf(name), ...methods].find((unit) => this.definitionOf(unit)?.untouched);
  }
}

/** `cause` is the kind of the syntax error, or of the way in which the export is missing. */
export type Obstacle = Message<"syntax" | "missing"> & { cause: string };

function needsModule(statement: AnyNode): boolean {
  let isNeeded = false;
  walk(statement, (node) => {
    isNeeded ||=
      node.type === "AwaitExpression" ||
      (node.type === "ForOfStatement" && node.await) ||
      (node.type === "MetaProperty" && node.meta.name === "import");
    return isFunction(node) && "skip";
  });
  return isNeeded;
}
