import type { AnyNode, ImportDeclaration } from "acorn";
import MagicString from "magic-string";
import type { Part } from "../protocol";
import { normalise } from "./decode";
import { Fingerprints } from "./fingerprint";
import { homeOf } from "./homes";
import { moduleName } from "./imports";
import { openClasses } from "./open-classes";
import { parseSource, type Parsed, type Problem } from "./parse";
import { exportedParts, findParts, type Found } from "./parts";
import {
  ANONYMOUS,
  blocksDeclaring,
  isFunction,
  nameOf,
  survey,
  unwrap,
  type Survey,
} from "./survey";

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
  /** Told before each top-level statement runs. */
  at: (statement: number) => void;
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

const [LINKER, FROM, TO] = ["$gridbook$", "$from$", "$to$"];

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
  private fingerprints?: Fingerprints;
  private readonly linked = new Map<string, string>();

  private constructor(
    readonly source: string,
    private readonly parsed: Parsed,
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

  static compile(text: string, tracked: Part[] = []): Program | Problem {
    const source = normalise(text);
    const parsed = parseSource(source);
    return "problem" in parsed ? parsed.problem : new Program(source, parsed, tracked);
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
  link(skipped: readonly number[] = [], isOpen = false): string {
    const key = `${skipped} ${isOpen}`;
    if (!this.linked.has(key)) this.linked.set(key, this.rewrite(new Set(skipped), isOpen));
    return this.linked.get(key)!;
  }

  private rewrite(skipped: Set<number>, isOpen: boolean): string {
    const { code, tree } = this.parsed;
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
    return `(function(${LINKER}){"use strict";${head}${text.toString()}\n;${tail}return{__proto__:null,${exported}}})`;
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
