// Advice about a submission as a whole. None of it costs points.
import {
  listed,
  clipped,
  isSameLine,
  say,
  show,
  type Message,
  type Problem,
} from "@gridbook/common";
import { checksOf, type GradingContext } from "@gridbook/grader/front-end";
import { describeFault } from "@gridbook/sandbox";
import {
  constructOf,
  GLOBALS,
  OWN_TESTS,
  unitOf,
  usesOf,
  isOwnTests,
  JEST,
  KIT,
  MAIN,
  MODULES,
  moduleName,
  moduleOf,
  resolvePath,
  unitsOf,
} from "@gridbook/source";
import type { CheckResult } from "./report/report";

const MAX_NOTES = 10;

/** `shown` are the checks in the report. A syntax error that one of them shows needs no note besides. */
export async function notesOn(
  context: GradingContext,
  shown: CheckResult[] = [],
): Promise<Message[]> {
  const isShown = (error: Problem): boolean =>
    shown.some(({ failure }) => failure?.kind === "syntax" && isSameLine(failure.at, error.at));
  return [
    ...context.runner.program.syntaxErrors.filter((error) => !isShown(error)),
    ...importNotes(context),
    ...idleExpectNotes(context),
    ...(await skipNotes(context)),
    ...(await constantNotes(context)),
    ...parameterNotes(context, shown),
  ]
    .slice(0, MAX_NOTES)
    .map((note) => ({ ...note, words: clipped(note.words) }));
}

function importNotes({ assignment, runner: { program } }: GradingContext): Message[] {
  const { modules, packages } = assignment;
  const given = [KIT, ...Object.keys({ ...modules, ...packages }).map(moduleName)];
  // One note for each module on a line, however many names are imported from it.
  const notes = new Map<string, Message>();
  for (const { module, at } of [...program.imports, ...program.required]) {
    const otherFiles = program.files.filter(({ name }) => name !== at.file);
    const offered = [...given, ...otherFiles.map(({ name }) => moduleOf(name))];
    const target = resolvePath(moduleOf(at.file), module);
    const spellings = [target, `${target}/index`, `${target}.json`];
    if (isBuiltIn(target, at.file) || spellings.some((name) => offered.includes(name))) continue;
    const list = listed(offered.map((each) => `"${each}"`));
    const words = say`Line ${at} imports "${module}", which is not available. You can import from ${list}.`;
    notes.set(`${at.file} ${at.line} ${module}`, { kind: "import", words, at });
  }
  return [...notes.values()];
}

function isBuiltIn(module: string, importer: string): boolean {
  if (module === JEST && isOwnTests(importer)) return true;
  return Boolean(GLOBALS[module]?.isModule) || Object.hasOwn(MODULES, module);
}

const EXPECT = 'CallExpression[callee.name="expect"]';

/** An `expect` with no matcher checks nothing, and Jest passes it without a word. */
function idleExpectNotes({ runner: { program } }: GradingContext): Message[] {
  if (!program.found.has(OWN_TESTS)) return [];
  const idle = constructOf(
    `ExpressionStatement > ${EXPECT}, ExpressionStatement > MemberExpression > ${EXPECT}`,
  );
  return usesOf(program, unitOf(OWN_TESTS), idle).map((at) => ({
    kind: "idle-expect",
    words: say`The expect on line ${at} checks nothing. Follow it with a matcher and its brackets, as in expect(n).toBe(2).`,
    at,
  }));
}

async function skipNotes({ runner }: GradingContext): Promise<Message[]> {
  const { program } = runner;
  const { skipped } = await runner.startup();
  return program.statements
    .filter(({ index }) => skipped.has(index))
    .map(({ index, at }) => {
      const fault = skipped.get(index);
      const why = fault ? describeFault(fault, program) : "It cannot run while the file loads.";
      const words = say`The statement on line ${at} is outside every function, and was skipped. ${why}`;
      return { kind: "skipped", words, at };
    });
}

async function constantNotes({ assignment, runner }: GradingContext): Promise<Message[]> {
  const given = Object.entries(assignment.constants);
  if (given.length === 0) return [];
  const changed = await runner.run("constants", { steps: assignment.loadSteps }, (session) =>
    given.filter(([name, value]) => session.modules.peek(name) !== value),
  );
  return changed.map(([name, value]) => ({
    kind: "constant",
    words: say`The file should keep the starter's line: export const ${name} = ${show(value)};`,
  }));
}

/** A failing function whose parameters are too few, too many or out of order. Other names do no harm. */
function parameterNotes(
  { assignment, runner: { program } }: GradingContext,
  shown: CheckResult[],
): Message[] {
  const failed = new Set(shown.flatMap(({ id, failure }) => (failure ? id : [])));
  const suspects = new Set(
    checksOf(assignment).flatMap(({ id, subjects }) =>
      failed.has(id) ? subjects.map(({ name }) => name) : [],
    ),
  );
  return assignment.exports.flatMap(unitsOf).flatMap((unit) => {
    const { name, owner, member = owner } = unit;
    const wanted = assignment.params[name];
    const { params, at } = program.definitionOf(unit) ?? {};
    if (!suspects.has(name) || program.whyMissing(owner) || !params || !wanted) return [];
    const isMoved = (param: string, index: number): boolean =>
      param !== wanted[index] && param !== "…" && wanted.includes(param);
    // A program seldom needs its arguments.
    const isShort = params.length < wanted.length && name !== MAIN;
    const isLong = params.length > wanted.length;
    if (!isShort && !isLong && !params.some(isMoved)) return [];
    const words = say`${name} is called as ${member}(${wanted.join(", ")}), but yours is declared as ${member}(${params.join(", ")}). Keep the starter's parameter list.`;
    return { kind: "parameters", words, at };
  });
}
