// Edits a file's own code so that it can be the body of a function: imports and exports go, and calls
// of the linker come in. No line moves, so a line in a stack trace is the student's line.
import {
  ANONYMOUS,
  isClass,
  isFunction,
  LINKER,
  type SourceFile,
  unwrap,
  walk,
} from "@gridbook/source";
import { groupBy } from "@gridbook/common";
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { PRIVATE } from "../protocol";
import { sitesOf } from "../trace/instrument";
import { hookClass, lendClass, lendHelpers, openClasses } from "./classes";
import { IMPORT_CALL, IMPORT_META } from "./linker";
import { type LinkPlan, note, rebind, type TrackedExport } from "./plan";

/** A statement that only lists imports or exports. */
const MODULE_LIST = /^(Import|Export).*Declaration$/;

export function rewriteBody(plan: LinkPlan): string {
  const { program, file, options, tracked, skipped, helpers } = plan;
  const text = new MagicString(file.code);
  const indexes = new Map(program.statements.map(({ node, index }) => [node, index]));
  const trackedIn = groupBy(tracked, ({ binding }) => binding?.statement);
  const usesImportAsValue = /\bimport\s*[.(]/.test(file.code);

  // Texts that are inserted at one place come out in the order of these steps.
  for (const statement of file.tree.body) {
    if (skipped.has(statement) || MODULE_LIST.test(unwrap(statement).type)) {
      blank(text, statement.start, statement.end, ";");
      continue;
    }
    const index = indexes.get(statement);
    if (index !== undefined) text.appendLeft(statement.start, `${LINKER}.at?.(${index});`);
    insertEdits(plan, statement, text);
    if (usesImportAsValue) replaceImportKeywords(statement, text);
    if (options.isOpen) openClasses(statement, text);
    if (helpers.length > 0) lendHelpers(statement, helpers, text);
    const declared = trackedIn.get(statement) ?? [];
    for (const each of declared) prepareClass(plan, each, text);
    removeExportKeyword(file, statement, text);
    text.appendLeft(statement.end, ";");
    trackAfter(plan, statement, declared, text);
  }
  for (const each of tracked) trackInnerFunctions(plan, each, text);
  return text.toString();
}

/** Replaces some code, and keeps its line breaks. */
function blank(text: MagicString, start: number, end: number, replacement: string): void {
  const lineBreaks = text.original.slice(start, end).replace(/[^\n]+/g, "");
  text.update(start, end, replacement + lineBreaks);
}

/** Inserts the code of a trace or of an experiment. */
function insertEdits({ program, options }: LinkPlan, statement: AnyNode, text: MagicString): void {
  const edits = options.isTraced ? sitesOf(program).edits : options.edits;
  for (const [at, code] of edits?.get(statement) ?? []) {
    text.appendLeft(at, options.isOpen ? code.replaceAll(".#", `.${PRIVATE}`) : code);
  }
}

/** A linked file is a function, in which neither `import.meta` nor `import()` would work. */
function replaceImportKeywords(statement: AnyNode, text: MagicString): void {
  walk(statement, (node) => {
    if (node.type === "MetaProperty" && node.meta.name === "import")
      text.update(node.start, node.end, IMPORT_META);
    if (node.type === "ImportExpression")
      text.update(node.start, node.start + "import".length, IMPORT_CALL);
  });
}

/** If an export is a class, lets its members be tracked and replaced. */
function prepareClass(
  { program, options }: LinkPlan,
  { name, kind, binding }: TrackedExport,
  text: MagicString,
): void {
  const node = binding?.value;
  if (kind !== "class" || !isClass(node)) return;
  hookClass(name, node, text, options.isOpen);
  if (options.lends) lendClass(node, text);
  for (const unit of options.unhidden ?? []) {
    if (unit.owner !== name) continue;
    const mentions = program.definitionOf(unit)?.hiddenBy ?? [];
    for (const { start, end } of mentions) text.update(start, end, PRIVATE + unit.member);
  }
}

const isAnonymousDefault = ({ bindings }: SourceFile, statement: AnyNode): boolean =>
  bindings.get(ANONYMOUS)?.statement === statement;

/** A default export with no name of its own is given a variable. */
function removeExportKeyword(file: SourceFile, statement: AnyNode, text: MagicString): void {
  const declaration = unwrap(statement);
  if (declaration === statement) return;
  const replacement = isAnonymousDefault(file, statement) ? `var ${ANONYMOUS}=` : "";
  blank(text, statement.start, declaration.start, replacement);
}

/** Tracks the exports that a statement declares, as soon as they have their values. */
function trackAfter(
  { file, options }: LinkPlan,
  statement: AnyNode,
  declared: TrackedExport[],
  text: MagicString,
): void {
  const node = unwrap(statement);
  // A function's declaration is hoisted, so the wrapper tracks it before any statement runs.
  if (node.type === "FunctionDeclaration" && !isAnonymousDefault(file, statement)) return;
  const isRebound = ({ name, kind }: TrackedExport): boolean =>
    kind !== "value" || (options.replacedValues?.includes(name) ?? false);

  const isConst = node.type === "VariableDeclaration" && node.kind === "const";
  const { isRewired, isCompiled } = options.loading ?? {};
  const isOpenToTests = isConst && (isRewired || (isCompiled && !isAssignedAgain(file, node)));
  if (isConst && (isOpenToTests || declared.some(isRebound)))
    text.update(node.start, node.start + "const".length, "let");
  for (const each of declared) {
    const { name, binding } = each;
    if (!binding?.value) continue;
    const code = isRebound(each) ? rebind(name, binding.local) : note(name, binding.local);
    text.appendLeft(statement.end, code);
  }
}

/** Babel still makes that an error. */
function isAssignedAgain({ scopes, tree }: SourceFile, declaration: AnyNode): boolean {
  const own = scopes.declaredBy(declaration);
  return scopes
    .usesIn(tree)
    .some(
      ({ id, isWrite, declarations }) =>
        isWrite && own.includes(declarations[0]) && id !== declarations[0].id,
    );
}

/** `export const f = game.f` names a function that is declared, and called, somewhere deeper. */
function trackInnerFunctions(
  { file, skipped }: LinkPlan,
  { name, binding }: TrackedExport,
  text: MagicString,
): void {
  if (!binding || isFunction(binding.value)) return;
  for (const block of blocksDeclaring(name, file)) {
    const isSkipped = [...skipped].some(
      (statement) => statement && statement.start <= block.start && block.end <= statement.end,
    );
    if (!isSkipped) text.appendLeft(block.start + 1, rebind(name, name));
  }
}

const blocksDeclaring = (name: string, { scopes }: SourceFile): AnyNode[] =>
  scopes.declarations
    .filter(({ id, value }) => id.name === name && value?.type === "FunctionDeclaration")
    .map(({ scope }) => (isFunction(scope) ? scope.body : scope))
    .filter(({ type }) => type === "BlockStatement");
