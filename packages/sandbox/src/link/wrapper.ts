// Writes the function that goes round a file's code. In outline:
//
//   (function ($gridbook$) { <prologue> <the file's code>
//   <epilogue> })
//
// The prologue hands the exports to the linker, and declares the imports. It has no line break, so
// the file's lines keep their numbers. The epilogue tracks what exists only once the file has run.
import {
  ANONYMOUS,
  failure,
  type Import,
  LINKER,
  moduleOf,
  resolvePath,
  type SourceFile,
  spansIn,
} from "@gridbook/source";
import { FRAME, TRACER } from "../trace/instrument";
import { backingMethodOf } from "./backing-method";
import { HOLDER } from "./classes";
import { CHANGE, PROBE, SPOT } from "./edits";
import { type ExportSearch, IMPORT_CALL, IMPORT_META } from "./linker";
import { type LinkPlan, note, rebind, type TrackedExport } from "./plan";

export function wrapInFunction(plan: LinkPlan, code: string): string {
  const body = `{${prologue(plan)}${code}\n;${epilogue(plan)}}`;
  const accessors = [...brokenConstants(plan.file), ...liveImports(plan)];
  if (accessors.length === 0) return `(function(${LINKER})${body})`;
  // Only `with` can run code when a variable is read. Strict mode forbids it, so the file's code
  // goes in a second function.
  return `(function(${LINKER}){with({__proto__:null,${accessors}})return(function()${body})()})`;
}

function prologue(plan: LinkPlan): string {
  const { file, options, tracked, helpers } = plan;
  const parts: string[] = [];
  if (!isSloppy(file) || options.loading?.isStrict) parts.push('"use strict";');
  if (options.isTraced) parts.push(`const ${TRACER}=${LINKER}.tracer();let ${FRAME}=null;`);
  if (options.edits) parts.push(`const{change:[${SPOT},${CHANGE}],probe:${PROBE}}=${LINKER};`);
  if (helpers.length > 0) parts.push(HOLDER);
  for (const each of tracked) parts.push(trackBeforeRunning(each, plan));
  parts.push(provideExports(plan));
  if (options.loading) parts.push(declareTopLevel(file));
  for (const each of file.imports) parts.push(declareImport(each, plan));
  for (const module of file.forwarded) parts.push(`${LINKER}.forward(${JSON.stringify(module)});`);
  parts.push(declareNodeLocals(plan), noteFunctionSpans(plan));
  return parts.join("");
}

function epilogue(plan: LinkPlan): string {
  const tracking = plan.tracked.map((each) => trackAfterRunning(each, plan));
  const searches = plan.tracked.map((each) => searchModuleExports(each, plan));
  return [...tracking, ...searches].join("");
}

/** As in Node, where a CommonJS file may use a variable that it never declares. */
const isSloppy = ({ isScript, tree }: SourceFile): boolean =>
  Boolean(isScript) && Reflect.get(tree.body[0] ?? {}, "directive") !== "use strict";

/**
 * Any use of a constant that did not parse must fail with its syntax error. No value could do that,
 * so the constant is left undeclared, and these accessors take its place.
 */
function brokenConstants({ values, broken }: SourceFile): string[] {
  return values.flatMap((name) => {
    const error = broken.get(name);
    if (error === undefined) return [];
    return `get ${name}(){${failure(error)}},set ${name}(_){${failure(error)}}`;
  });
}

/**
 * Whether an import must be looked up at each use. In a circle of imports it has no value at first,
 * a variable of another file may change, and a test may replace the export of a given module.
 */
function isLive({ module, name }: Import, { program, file, options }: LinkPlan): boolean {
  if (name === "*") return false;
  if (program.fileImported(file, module)) return true;
  return options.replaceable?.includes(resolvePath(moduleOf(file.name), module)) ?? false;
}

const lookUp = (module: string, name: string): string =>
  `${LINKER}.use(${JSON.stringify(module)},${JSON.stringify(name)})`;

const liveImports = (plan: LinkPlan): string[] =>
  plan.file.imports
    .filter((each) => isLive(each, plan))
    .map(({ module, name, local }) => `get ${local}(){return ${lookUp(module, name)}}`);

function declareImport(imported: Import, plan: LinkPlan): string {
  const { module, name, local } = imported;
  // A live import is an accessor, but its module must still be loaded before this one runs.
  if (isLive(imported, plan)) return `${lookUp(module, "*")};`;
  return `const ${local}=${lookUp(module, name)};`;
}

function provideExports(plan: LinkPlan): string {
  const { name, isCommonJs, exports } = plan.file;
  const isWhole = name.endsWith(".json") || Boolean(isCommonJs && exports.has("default"));
  const getters = [...exportedVariables(plan)].map(
    ([exported, local]) =>
      `get ${JSON.stringify(exported)}(){return typeof ${local}=="undefined"?undefined:${local}}`,
  );
  return `${LINKER}.provide({__proto__:null,${getters}},${isWhole});`;
}

/** Hands over a getter and a setter for each top-level name. */
function declareTopLevel({ scopes }: SourceFile): string {
  const names = scopes.declarations
    .filter(({ scope, kind }) => scope.type === "Program" && kind !== "import")
    .map(({ id }) => id.name);
  const accessors = [...new Set(names)].map(
    (name) => `get ${name}(){return ${name}},set ${name}($value$){${name}=$value$}`,
  );
  return `${LINKER}.declare({__proto__:null,${accessors}});`;
}

/** By the name of each export, the variable that holds it. */
function exportedVariables({ program, file, tracked }: LinkPlan): Map<string, string> {
  const locals = new Map(file.exports);
  // The student's other files can then call what is missing or not exported, so that their failures
  // are traced to it.
  if (program.files.length > 1 && !program.isExact) {
    for (const { name, binding, missing } of tracked)
      if (missing && name !== "default") locals.set(name, binding?.local ?? name);
  }
  for (const { name, isDefault, binding, missing } of tracked) {
    if (!isDefault || missing || !binding) continue;
    locals.set(name, binding.local);
    locals.set("default", binding.local);
  }
  return locals;
}

const NODE_LOCALS = ["require", "module", "exports", "__dirname", "__filename"];
const MAY_USE_NODE_LOCALS = /require|exports|module|__dirname|__filename|import\s*[.(]/;

/** Declares those of Node's variables that the file uses, and does not declare itself. */
function declareNodeLocals({ file, tracked }: LinkPlan): string {
  const isMain = tracked.some(({ isScript, isProgram }) => isScript && isProgram);
  if (!isMain && !MAY_USE_NODE_LOCALS.test(file.code)) return "";
  const globals = file.scopes.globalNames();
  const used = NODE_LOCALS.filter((local) => globals.has(local));
  const path = JSON.stringify(file.name.replace(/^\.\//, ""));
  return `let{${[...used, IMPORT_META, IMPORT_CALL]}}=${LINKER}.locals(${path},${isMain});`;
}

/** Code can leave work for later only if it has one of these words. */
const MAY_DEFER =
  /async|then|catch|finally|set[A-Z]|queueMicrotask|nextTick|readFile|question|\bon\b/;

/** Says which lines each function has, so that a print in a later callback is credited to the right one. */
function noteFunctionSpans({ program, file, tracked }: LinkPlan): string {
  if (tracked.length === 0 || !program.files.some(({ code }) => MAY_DEFER.test(code))) return "";
  const module = JSON.stringify(moduleOf(file.name));
  const spans = JSON.stringify(spansIn(program, file));
  return `${LINKER}.noteSpans?.(${module},${spans});`;
}

/** Tracks a hoisted function, which any statement may call, or one that is missing. */
function trackBeforeRunning(wanted: TrackedExport, { program, file }: LinkPlan): string {
  const { name, binding, isGlobal, missing } = wanted;
  const isDeclared = file.bindings.has(name) || file.imports.some(({ local }) => local === name);
  let code = "";
  // A call of a missing function is tracked too, so that its callers are not blamed for it.
  const isAssignedLater = isGlobal && !missing;
  if (!isDeclared && !isAssignedLater && !program.isExact && name !== "default")
    code += `var ${name}=${LINKER}.track("${name}",undefined);`;
  if (binding?.value?.type === "FunctionDeclaration" && binding.local !== ANONYMOUS)
    code += rebind(name, binding.local);
  return code;
}

/** Tracks a variable that is assigned after its declaration, and the method behind an export. */
function trackAfterRunning(wanted: TrackedExport, { file, skipped, options }: LinkPlan): string {
  const { name, kind, binding } = wanted;
  if (!binding) return "";
  let code = "";
  const keepsValue = kind === "value" && !options.replacedValues?.includes(name);
  if (!binding.value && !skipped.has(binding.statement))
    code += (keepsValue ? note : rebind)(name, binding.local);
  const method = backingMethodOf(file.tree, binding);
  if (method) {
    const { owner, key, isWrapped } = method;
    // The statement that makes the owner may have been left out.
    code += `try{${LINKER}.trackMethod?.("${name}",${owner},"${key}",${isWrapped})}catch{}`;
  }
  return code;
}

/** Only running a CommonJS file shows what it exports, so the linker looks in its `module.exports`. */
function searchModuleExports(wanted: TrackedExport, { program, file, skipped }: LinkPlan): string {
  if (!file.isCommonJs || wanted.isGlobal) return "";
  const { name, kind, isDefault, missing, binding } = wanted;
  // An export that the text shows is doubted only if all of a script has run. A statement that was
  // left out may be the one that exports it, and a file that is no script may also use `export`.
  const isIntactScript = file.isScript && skipped.size === 0 && file.broken.size === 0;
  if (!missing && !isIntactScript) return "";
  const search: ExportSearch = {
    isWhole: isDefault,
    isDeclared: !missing,
    // Its kind is only a guess if there is no reference, and to wrap a value would change it.
    isUntracked: !binding && !program.isExact,
    isFunction: kind === "function",
  };
  return `;${LINKER}.seek("${name}",${JSON.stringify(search)});`;
}
