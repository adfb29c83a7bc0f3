// Rewrites a module as one function expression, with every line where it was. As a function it can
// be loaded afresh many times, and calls inside it can be redirected.
import {
  ANONYMOUS,
  type Export,
  failure,
  type Found,
  isClass,
  isFunction,
  LINKER,
  moduleOf,
  type Program,
  type SourceFile,
  unwrap,
} from "@gridbook/source";
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { PRIVATE } from "../protocol";
import { FRAME, sitesOf, TRACER } from "../trace/instrument";
import { hookClass, lendClass, openClasses } from "./classes";
import { CHANGE, type Edits, PROBE, SPOT } from "./edits";
import { homeOf } from "./homes";

export interface Linking {
  /** The indexes of the top-level statements to leave out. */
  skipped?: number[];
  /** Whether another file's methods must be able to work on this one's objects. */
  isOpen?: boolean;
  /** Whether its members stand in for another file's. It must be open too. */
  isLender?: boolean;
  isTraced?: boolean;
  /** An experiment's. */
  edits?: Edits;
}

const [FROM, TO] = ["$from$", "$to$"];
const linked = new WeakMap<Program | Edits, Map<string, [string, string][]>>();

/** The name of each of a program's modules, with the source text of its `Factory`. */
export function link(program: Program, how: Linking = {}): [module: string, code: string][] {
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

type Tracked = Pick<Export, "name" | "kind" | "isDefault"> & Found;

function rewrite(program: Program, file: SourceFile, how: Linking): string {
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
    if (how.isOpen) openClasses(outer, text);
    for (const { name, kind, binding } of trackedIn.get(outer) ?? []) {
      if (kind !== "class" || !isClass(binding!.value)) continue;
      hookClass(name, binding!.value, text, how.isOpen);
      if (how.isLender) lendClass(binding!.value, text);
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
  const head = `"use strict";${importsOf(file)}${tracer}${switches}${tracked.map((each) => hoisted(each, file)).join("")}`;
  const tail = tracked.map((each) => afterwards(each, file, skipped)).join("");
  const body = `{${head}${text}\n;${tail}return{__proto__:null,${gettersOf(file, tracked)}}}`;
  if (values.length === 0) return `(function(${LINKER})${body})`;
  // No value fails however it is used, so a broken constant is left undeclared, behind accessors.
  const traps = values.map((name) => {
    const fail = failure(broken.get(name)!);
    return `get ${name}(){${fail}},set ${name}(_){${fail}}`;
  });
  return `(function(${LINKER}){with({__proto__:null,${traps}})return(function()${body})()})`;
}

/** `export const f = game.f` names a function that is declared, and called, somewhere deeper. */
const blocksDeclaring = (name: string, { scopes }: SourceFile): AnyNode[] =>
  scopes.declarations
    .filter(({ id, value }) => id.name === name && value?.type === "FunctionDeclaration")
    .map(({ scope }) => (isFunction(scope) ? scope.body : scope))
    .filter(({ type }) => type === "BlockStatement");

const importsOf = ({ imports }: SourceFile): string =>
  imports
    .map(
      ({ module, name, local }) =>
        `const ${local}=${LINKER}.use(${JSON.stringify(module)},${JSON.stringify(name)});`,
    )
    .join("");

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
  const home = homeOf(tree, binding);
  // The statement that makes the owner may have been left out.
  return home
    ? `${late}try{${LINKER}.trackMethod?.("${name}",${home.owner},"${home.key}",${home.isWrapped})}catch{}`
    : late;
}

function gettersOf({ exports }: SourceFile, tracked: Tracked[]): string {
  const locals = new Map(exports);
  for (const { name, isDefault, binding, missing } of tracked)
    if (isDefault && !missing) locals.set(name, binding!.local).set("default", binding!.local);
  return [...locals]
    .map(
      ([name, local]) =>
        `get ${JSON.stringify(name)}(){return typeof ${local}=="undefined"?undefined:${local}}`,
    )
    .join();
}
