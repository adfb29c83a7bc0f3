import {
  ANONYMOUS,
  blocksDeclaring,
  exportedParts,
  failure,
  findParts,
  findSlips,
  Fingerprints,
  isFunction,
  LINKER,
  nameOf,
  normalise,
  readSource,
  survey,
  unwrap,
  type Found,
  type Part,
  type Problem,
  type Reading,
  type Slip,
  type Survey,
} from "@gridbook/source";
import type { AnyNode, ImportDeclaration } from "acorn";
import MagicString from "magic-string";
import { FRAME, instrument, TRACER, type Instrumented } from "../trace/instrument";
import { homeOf } from "./homes";
import { moduleName } from "./imports";
import { openClasses } from "./open-classes";

/** Gives a variable another value, if it still has the first. */
export type Swap = (from: unknown, to: unknown) => void;

/** What a linked program is given when it loads. */
export interface Linker {
  /** The value of an import; `name` is "*" for the whole module. */
  use: (module: string, name: string) => unknown;
  /** Returns what the file will use in place of one of the assignment's parts. */
  track: (name: string, own: unknown, swap?: Swap) => unknown;
  /** Told, once the file has loaded, of the method that does the work of one of the parts. */
  trackMethod?: (name: string, owner: object, key: string, isWrapped: boolean) => void;
  /** What instrumented code reports to. */
  tracer?: () => object;
  /** Told before each top-level statement runs. */
  at: (statement: number) => void;
  /** Ends the run, at code that was set aside. It is given an index into `syntaxErrors`. */
  fail?: (error: number) => never;
}

export type Factory = (linker: Linker) => Record<string, unknown>;

export interface Import {
  module: string;
  name: string;
  local: string;
  line: number;
}

export interface Statement {
  index: number;
  line: number;
  declares: boolean;
  isModuleOnly: boolean;
}

const [FROM, TO] = ["$from$", "$to$"];

/**
 * A module rewritten as one function expression, with every line where it was. As a function it
 * can be loaded afresh many times, and calls inside it can be redirected.
 */
export class Program {
  readonly parts: Map<string, Found>;
  readonly imports: Import[];
  /** The top-level statements that do something when the file loads. */
  readonly statements: Statement[];
  private readonly file: Survey;
  private instrumented?: Instrumented;
  private fingerprints?: Fingerprints;
  private foundSlips?: Slip[];
  private readonly linked = new Map<string, string>();

  private constructor(
    readonly source: string,
    private readonly parsed: Reading,
    private readonly tracked: Part[],
  ) {
    this.file = survey(parsed.tree);
    this.parts = findParts(this.file, tracked);
    this.statements = parsed.tree.body.flatMap((outer, index) => {
      const node = unwrap(outer);
      if (/^(Import|Export|Empty|FunctionDeclaration)/.test(node.type)) return [];
      const declares = node.type.endsWith("Declaration");
      return [{ index, line: outer.loc!.start.line, declares, isModuleOnly: needsModule(node) }];
    });
    this.imports = parsed.tree.body.flatMap((node) =>
      node.type === "ImportDeclaration" ? importsOf(node) : [],
    );
  }

  /** Syntax errors are set aside if any of `tracked` is there to run. With none, any is a problem. */
  static compile(text: string, tracked: Part[] = []): Program | Problem {
    const source = normalise(text);
    const parsed = readSource(source, tracked);
    if (!("tree" in parsed)) return parsed;
    const program = new Program(source, parsed, tracked);
    const hasPart = [...program.parts.values()].some(({ binding }) => binding);
    return hasPart ? program : (parsed.errors[0] ?? program);
  }

  get syntaxErrors(): Problem[] {
    return this.parsed.errors;
  }

  get slips(): Slip[] {
    return (this.foundSlips ??= findSlips(this.parsed));
  }

  /** The error for which a part, or a "Class.method", was set aside. */
  syntaxErrorIn(unit: string): Problem | undefined {
    const { broken, errors } = this.parsed;
    const [name, method] = unit.split(".");
    const local = this.parts.get(name)?.binding?.local ?? name;
    return errors[broken.get(local) ?? broken.get(`${local}.${method}`) ?? -1];
  }

  /** What the file has for a part. A class with only some methods broken is written. */
  stateOf(name: string): "written" | "untouched" | "broken" | "missing" {
    const found = this.parts.get(name);
    if (!found || found.missing) return "missing";
    return this.syntaxErrorIn(name) ? "broken" : found.untouched ? "untouched" : "written";
  }

  /** The places that a trace of this file speaks of. */
  get sites(): Instrumented {
    return (this.instrumented ??= instrument(this.parsed.code, this.parsed.tree));
  }

  get exported(): Part[] {
    return exportedParts(this.file);
  }

  /** The code that can affect a use of these exports, or undefined if that cannot be told. */
  fingerprint(exports: string[], replaced: string[], skipped: number[]): string[] | undefined {
    const { parts, file } = this;
    // A part under another name, or one that is a piece of something else, has callers unseen.
    const isPlain = ([name, { binding }]: [string, Found]): boolean =>
      binding?.local === name && file.exports.get(name) === name && Boolean(binding.value);
    if (![...parts].every(isPlain)) return undefined;
    const roots = exports.map((name) => file.exports.get(name) ?? name);
    const ignored = replaced.filter(
      (name) => parts.get(name)?.binding!.value!.type === "FunctionDeclaration",
    );
    return (this.fingerprints ??= new Fingerprints(this.parsed.tree)).of(roots, ignored, skipped);
  }

  /** The same file, with other parts tracked. */
  tracking(parts: Part[]): Program {
    return new Program(this.source, this.parsed, parts);
  }

  /** Source text of a `Factory`, leaving out the given top-level statements. */
  link(skipped: readonly number[] = [], isOpen = false, isTraced = false): string {
    const key = `${skipped} ${isOpen} ${isTraced}`;
    if (!this.linked.has(key))
      this.linked.set(key, this.rewrite(new Set(skipped), isOpen, isTraced));
    return this.linked.get(key)!;
  }

  private rewrite(skipped: Set<number>, isOpen: boolean, isTraced: boolean): string {
    const { code, tree, values, broken } = this.parsed;
    for (const name of values) skipped.add(this.file.bindings.get(name)?.statement ?? -1);
    const text = new MagicString(code);
    const blank = (start: number, end: number, lead = ""): void => {
      text.update(start, end, lead + code.slice(start, end).replace(/[^\n]+/g, ""));
    };
    const tracked = [...this.parts].map(([name, { binding }]) => ({ name, binding }));
    const rebind = (name: string, local: string): string =>
      `${local}=${LINKER}.track("${name}",${local},(${FROM},${TO})=>{if(${local}===${FROM})${local}=${TO}});`;

    let head = this.imports
      .map(
        ({ module, name, local }) =>
          `const ${local}=${LINKER}.use(${JSON.stringify(module)},${JSON.stringify(name)});`,
      )
      .join("");
    if (isTraced) head += `const ${TRACER}=${LINKER}.tracer(),${FRAME}=null;`;
    let tail = "";
    for (const { name, binding } of tracked) {
      const isDeclared =
        this.file.bindings.has(name) || this.imports.some((each) => each.local === name);
      // Callers of a function that is gone must be seen to wait on it.
      if (!isDeclared && name !== "default")
        head += `var ${name}=${LINKER}.track("${name}",undefined);`;
      if (binding?.value?.type === "FunctionDeclaration" && binding.local !== ANONYMOUS)
        head += rebind(name, binding.local);
      else if (binding && !binding.value && !skipped.has(binding.statement))
        tail += rebind(name, binding.local);
      const home = binding && homeOf(tree, binding);
      // The statement that makes the owner may have been left out.
      if (home)
        tail += `try{${LINKER}.trackMethod?.("${name}",${home.owner},"${home.key}",${home.isWrapped})}catch{}`;
    }

    tree.body.forEach((outer, index) => {
      const node = unwrap(outer);
      if (skipped.has(index) || /^(Import|Export).*Declaration$/.test(node.type)) {
        return blank(outer.start, outer.end, ";");
      }
      if (isTraced) for (const [at, added] of this.sites.edits[index]) text.appendLeft(at, added);
      if (isOpen) openClasses(outer, text);
      const isAnonymous = this.file.bindings.get(ANONYMOUS)?.statement === index;
      if (node !== outer) blank(outer.start, node.start, isAnonymous ? `var ${ANONYMOUS}=` : "");
      // `export const f = game.f` names a function that is declared, and called, somewhere deeper.
      for (const { name, binding } of tracked) {
        if (!binding || isFunction(binding.value)) continue;
        for (const block of blocksDeclaring(name, node))
          text.appendLeft(block.start + 1, rebind(name, name));
      }
      text.prependRight(outer.start, `${LINKER}.at(${index});`).appendLeft(outer.end, ";");
      if (node.type === "FunctionDeclaration" && !isAnonymous) return;
      for (const { name, binding } of tracked) {
        if (binding?.statement !== index) continue;
        if (node.type === "VariableDeclaration" && node.kind === "const")
          text.update(node.start, node.start + "const".length, "let");
        if (binding.value) text.appendLeft(outer.end, rebind(name, binding.local));
      }
    });

    const aliases = this.tracked.flatMap(({ name, isDefault }): [string, string][] => {
      const { binding, missing } = this.parts.get(name)!;
      return isDefault && !missing ? [name, "default"].map((key) => [key, binding!.local]) : [];
    });
    const exported = [...new Map([...this.file.exports, ...aliases])]
      .map(
        ([name, local]) =>
          `get ${JSON.stringify(name)}(){return typeof ${local}=="undefined"?undefined:${local}}`,
      )
      .join();
    const body = `{"use strict";${head}${text.toString()}\n;${tail}return{__proto__:null,${exported}}}`;
    if (values.length === 0) return `(function(${LINKER})${body})`;
    // No value fails however it is used, so a broken constant is left undeclared, behind accessors.
    const traps = values.map((name) => {
      const fail = failure(broken.get(name)!);
      return `get ${name}(){${fail}},set ${name}(_){${fail}}`;
    });
    return `(function(${LINKER}){with({__proto__:null,${traps}})return(function()${body})()})`;
  }
}

function importsOf(node: ImportDeclaration): Import[] {
  return node.specifiers.map((specifier) => ({
    module: moduleName(nameOf(node.source)),
    name:
      specifier.type === "ImportSpecifier"
        ? nameOf(specifier.imported)
        : specifier.type === "ImportDefaultSpecifier"
          ? "default"
          : "*",
    local: specifier.local.name,
    line: node.loc!.start.line,
  }));
}

/** Whether a statement has a top-level `await` or an `import.meta`, which no function may hold. */
function needsModule(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  const {
    type,
    await: awaits,
    meta,
  } = node as Partial<AnyNode> & { await?: boolean; meta?: { name: string } };
  if (type?.includes("Function")) return false;
  if (type === "AwaitExpression" || awaits || meta?.name === "import") return true;
  return Object.values(node).some(needsModule);
}
