// Rewrites a module as one function expression, with every line where it was. As a function it can
// be loaded afresh many times, and calls inside it can be redirected.
import {
  ANONYMOUS,
  type Export,
  failure,
  type Found,
  type Import,
  isClass,
  isFunction,
  LINKER,
  moduleOf,
  type Program,
  resolvePath,
  type SourceFile,
  spansIn,
  type Unit,
  unwrap,
  walk,
} from "@gridbook/source";
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { PRIVATE } from "../protocol";
import { FRAME, sitesOf, TRACER } from "../trace/instrument";
import { helpersOf, HOLDER, hookClass, lendClass, lendHelpers, openClasses } from "./classes";
import { CHANGE, type Edits, PROBE, SPOT } from "./edits";
import { backingMethodOf } from "./backing-method";
import { IMPORT_CALL, IMPORT_META, type ExportSearch } from "./linker";

export interface LinkOptions {
  /** The indexes of the top-level statements to leave out. */
  skipped?: number[];
  /** Whether another file's methods must be able to work on this one's objects. */
  isOpen?: boolean;
  /** The units of another file, for which this one's may stand in. It must be open too. */
  lends?: string[];
  /** The methods that have stand-ins, and that a field of the same name would hide. */
  unhidden?: Unit[];
  isTraced?: boolean;
  /** The given modules whose exports a test may replace, so that each use must look again. */
  replaceable?: string[];
  /** An experiment's. */
  edits?: Edits;
}

const [FROM, TO] = ["$from$", "$to$"];
const linked = new WeakMap<Program | Edits, Map<string, [string, string][]>>();

/** The name of each of a program's modules, with the source text of its `Factory`. */
export function link(program: Program, how: LinkOptions = {}): [module: string, code: string][] {
  const owner = how.edits ?? program;
  const [known, key] = [linked.get(owner) ?? new Map(), JSON.stringify(how)];
  if (!known.has(key))
    known.set(
      key,
      program.files.map((file) => [moduleOf(file.name), rewrite(program, file, how)]),
    );
  return linked.set(owner, known) && known.get(key);
}

const rebind = (name: string, local: string): string =>
  `${local}=${LINKER}.track("${name}",${local},(${FROM},${TO})=>{if(${local}===${FROM})${local}=${TO}});`;

type Tracked = Omit<Export, "methods"> & Found;

function rewrite(program: Program, file: SourceFile, how: LinkOptions): string {
  const { code, tree, values, broken, bindings } = file;
  const tracked = program.wanted
    .filter((each) => each.file === file.name)
    .map((each): Tracked => ({ ...each, ...program.found.get(each.name)! }));
  const trackedIn = new Map<AnyNode | undefined, Tracked[]>();
  for (const each of tracked)
    trackedIn.set(each.binding?.statement, [
      ...(trackedIn.get(each.binding?.statement) ?? []),
      each,
    ]);
  const indexes = new Map(program.statements.map(({ node, index }) => [node, index]));
  const skipped = new Set([
    ...(how.skipped ?? []).map((index) => program.statements[index].node),
    ...values.map((name) => bindings.get(name)?.statement),
  ]);
  const helpers = how.lends ? helpersOf(program, how.lends) : [];
  const text = new MagicString(code);
  const blank = (start: number, end: number, lead = ""): void => {
    text.update(start, end, lead + code.slice(start, end).replace(/[^\n]+/g, ""));
  };

  for (const outer of tree.body) {
    const node = unwrap(outer);
    if (skipped.has(outer) || /^(Import|Export).*Declaration$/.test(node.type)) {
      blank(outer.start, outer.end, ";");
      continue;
    }
    if (indexes.has(outer)) text.appendLeft(outer.start, `${LINKER}.at?.(${indexes.get(outer)});`);
    for (const [at, added] of (how.isTraced ? sitesOf(program).edits : how.edits)?.get(outer) ?? [])
      text.appendLeft(at, how.isOpen ? added.replaceAll(".#", `.${PRIVATE}`) : added);
    if (/\bimport\s*[.(]/.test(code)) replaceImports(outer, text);
    if (how.isOpen) openClasses(outer, text);
    if (helpers.length > 0) lendHelpers(outer, helpers, text);
    for (const { name, kind, binding } of trackedIn.get(outer) ?? []) {
      if (kind !== "class" || !isClass(binding!.value)) continue;
      hookClass(name, binding!.value, text, how.isOpen);
      if (how.lends) lendClass(binding!.value, text);
      for (const unit of how.unhidden?.filter(({ owner }) => owner === name) ?? [])
        for (const { start, end } of program.definitionOf(unit)!.hiddenBy!)
          text.update(start, end, PRIVATE + unit.member);
    }
    const isAnonymous = bindings.get(ANONYMOUS)?.statement === outer;
    if (node !== outer) blank(outer.start, node.start, isAnonymous ? `var ${ANONYMOUS}=` : "");
    text.appendLeft(outer.end, ";");
    if (node.type === "FunctionDeclaration" && !isAnonymous) continue;
    for (const { name, binding } of trackedIn.get(outer) ?? []) {
      if (node.type === "VariableDeclaration" && node.kind === "const")
        text.update(node.start, node.start + "const".length, "let");
      if (binding!.value) text.appendLeft(outer.end, rebind(name, binding!.local));
    }
  }
  for (const { name, binding } of tracked)
    for (const body of binding && !isFunction(binding.value) ? blocksDeclaring(name, file) : [])
      if (![...skipped].some((each) => each && each.start <= body.start && body.end <= each.end))
        text.appendLeft(body.start + 1, rebind(name, name));

  const tracer = how.isTraced ? `const ${TRACER}=${LINKER}.tracer(),${FRAME}=null;` : "";
  const switches = how.edits ? `const{change:[${SPOT},${CHANGE}],probe:${PROBE}}=${LINKER};` : "";
  const isLive = ({ module, name }: Import): boolean =>
    name !== "*" &&
    Boolean(
      program.fileImported(file, module) ??
      how.replaceable?.includes(resolvePath(moduleOf(file.name), module)),
    );
  const isWhole =
    file.name.endsWith(".json") || Boolean(file.isCommonJs && file.exports.has("default"));
  const head = [
    isSloppy(file) ? "" : '"use strict";',
    tracer,
    switches,
    helpers.length > 0 ? HOLDER : "",
    ...tracked.map((each) => hoisted(each, file)),
    `${LINKER}.provide({__proto__:null,${gettersOf(file, tracked, program.files.length > 1)}},${isWhole});`,
    ...file.imports.map((each) =>
      isLive(each) ? `${useOf({ ...each, name: "*" })};` : `const ${each.local}=${useOf(each)};`,
    ),
    ...file.forwarded.map((module) => `${LINKER}.forward(${JSON.stringify(module)});`),
    localsOf(
      file,
      tracked.some(({ isScript, isProgram }) => isScript && isProgram),
    ),
    tracked.length > 0 ? spansOf(program, file) : "",
  ].join("");
  const tail =
    tracked.map((each) => afterwards(each, file, skipped)).join("") +
    seeking(file, tracked, skipped.size === 0 && broken.size === 0);
  const body = `{${head}${text}\n;${tail}}`;
  const accessors = [
    // No value fails however it is used, so a broken constant is left undeclared, behind accessors.
    ...values.map(
      (name) =>
        `get ${name}(){${failure(broken.get(name)!)}},set ${name}(_){${failure(broken.get(name)!)}}`,
    ),
    // In a circle of imports a name has no value yet, and a variable of another file may change.
    ...file.imports.filter(isLive).map((each) => `get ${each.local}(){return ${useOf(each)}}`),
  ];
  if (accessors.length === 0) return `(function(${LINKER})${body})`;
  return `(function(${LINKER}){with({__proto__:null,${accessors}})return(function()${body})()})`;
}

/** As in Node, where a CommonJS file may use a variable that it never declares. */
const isSloppy = ({ isScript, tree }: SourceFile): boolean =>
  Boolean(isScript) && Reflect.get(tree.body[0] ?? {}, "directive") !== "use strict";

/** A linked file is a function, in which neither `import.meta` nor `import()` would work. */
function replaceImports(statement: AnyNode, text: MagicString): void {
  walk(statement, (node) => {
    if (node.type === "MetaProperty" && node.meta.name === "import")
      text.update(node.start, node.end, IMPORT_META);
    if (node.type === "ImportExpression")
      text.update(node.start, node.start + "import".length, IMPORT_CALL);
  });
}

const NODE_LOCALS = ["require", "module", "exports", "__dirname", "__filename"];

function localsOf({ name, code, scopes, tree }: SourceFile, isMain: boolean): string {
  if (!isMain && !/require|exports|module|__dirname|__filename|import\s*[.(]/.test(code)) return "";
  const unknown = scopes.usesIn(tree).filter(({ declarations }) => declarations.length === 0);
  const used = NODE_LOCALS.filter((local) => unknown.some(({ id }) => id.name === local));
  const path = JSON.stringify(name.replace(/^\.\//, ""));
  return `let{${[...used, IMPORT_META, IMPORT_CALL]}}=${LINKER}.locals(${path},${isMain});`;
}

/** Only code that runs later needs them, and that has one of these words. */
const DEFERS = /async|then|catch|finally|set[A-Z]|queueMicrotask|nextTick|readFile|question|\bon\b/;

function spansOf(program: Program, file: SourceFile): string {
  if (!program.files.some(({ code }) => DEFERS.test(code))) return "";
  const args = [moduleOf(file.name), spansIn(program, file)].map((arg) => JSON.stringify(arg));
  return `${LINKER}.noteSpans?.(${args});`;
}

/** `isIntact` is false if a statement is left out, which may be the one that exports the rest. */
function seeking(
  { isCommonJs, isScript }: SourceFile,
  tracked: Tracked[],
  isIntact: boolean,
): string {
  const calls = tracked.map(({ name, kind, isDefault, missing, binding }) => {
    // A file that is no script may also have an `export` of its own.
    if (!isCommonJs || (!missing && !(isIntact && isScript))) return "";
    const how: ExportSearch = {
      isWhole: isDefault,
      isDeclared: !missing,
      isUntracked: !binding,
      isFunction: kind === "function",
    };
    return `;${LINKER}.seek("${name}",${JSON.stringify(how)});`;
  });
  return calls.join("");
}

/** `export const f = game.f` names a function that is declared, and called, somewhere deeper. */
const blocksDeclaring = (name: string, { scopes }: SourceFile): AnyNode[] =>
  scopes.declarations
    .filter(({ id, value }) => id.name === name && value?.type === "FunctionDeclaration")
    .map(({ scope }) => (isFunction(scope) ? scope.body : scope))
    .filter(({ type }) => type === "BlockStatement");

const useOf = ({ module, name }: Import): string =>
  `${LINKER}.use(${JSON.stringify(module)},${JSON.stringify(name)})`;

function hoisted({ name, binding }: Tracked, { bindings, imports }: SourceFile): string {
  const isDeclared = bindings.has(name) || imports.some(({ local }) => local === name);
  // Callers of a function that is gone must be seen to wait on it.
  const gap =
    isDeclared || name === "default" ? "" : `var ${name}=${LINKER}.track("${name}",undefined);`;
  const isHoisted = binding?.value?.type === "FunctionDeclaration" && binding.local !== ANONYMOUS;
  return gap + (isHoisted ? rebind(name, binding.local) : "");
}

function afterwards(
  { name, binding }: Tracked,
  { tree }: SourceFile,
  skipped: Set<unknown>,
): string {
  if (!binding) return "";
  const late = binding.value || skipped.has(binding.statement) ? "" : rebind(name, binding.local);
  const home = backingMethodOf(tree, binding);
  // The statement that makes the owner may have been left out.
  return home
    ? `${late}try{${LINKER}.trackMethod?.("${name}",${home.owner},"${home.key}",${home.isWrapped})}catch{}`
    : late;
}

/** `hasImporters` lets the other files reach what is missing or not exported, and so be seen to wait on it. */
function gettersOf({ exports }: SourceFile, tracked: Tracked[], hasImporters: boolean): string {
  const locals = new Map(exports);
  for (const { name, binding, missing } of hasImporters ? tracked : [])
    if (missing && name !== "default") locals.set(name, binding?.local ?? name);
  for (const { name, isDefault, binding, missing } of tracked)
    if (isDefault && !missing) locals.set(name, binding!.local).set("default", binding!.local);
  return [...locals]
    .map(
      ([name, local]) =>
        `get ${JSON.stringify(name)}(){return typeof ${local}=="undefined"?undefined:${local}}`,
    )
    .join();
}
