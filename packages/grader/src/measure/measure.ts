// Runs the tests on the reference, or on the starter where there is none, to learn what they are about and what they need.
import { groupBy, textOf, userError } from "@gridbook/common";
import * as kit from "@gridbook/kit";
import { DEFAULT_SEED, Runner, type Engine } from "@gridbook/sandbox";
import {
  isOwnTests,
  OWN_TESTS,
  Program,
  unitOf,
  unitsOf,
  type Export,
  type Submission,
  type Unit,
} from "@gridbook/source";
import { checksOf, type Measures, NO_SHORTCUTS, type Sources } from "../assignment/assignment";
import { groupOf } from "../assignment/groups";
import { paramsIn } from "../attempts/context";
import { PLAIN_DESCRIBER } from "../suite/cause";
import type { Recording } from "../suite/snapshots";
import { offeredIn } from "../assignment/offered";
import { isWithin, type Test } from "../suite/tree";
import { rowsOf } from "./checks";
import { discover } from "./discover";
import { type ReferenceRun, runFile } from "./run-file";
import { collectAll, GENEROUS, type Listing, type ReferenceContext, surveyExports } from "./runs";

/** With a `recording`, the tests fill that with snapshots, and read none from their files. */
export async function measure(
  engine: Engine,
  sources: Sources,
  reference: Submission,
  { title, summary }: Pick<Measures, "title" | "summary">,
  recording?: Recording,
): Promise<Measures> {
  const place = `assignments/${sources.slug}`;
  const { ownStarter, lacksReference } = sources;
  const windowNames = sources.hasDom ? await windowNamesIn(engine, sources) : undefined;
  const contextFor = (exports: Export[], found?: Partial<Measures>): ReferenceContext => {
    const surroundings = { seed: DEFAULT_SEED, ...offeredIn(sources, reference) };
    const program = new Program(reference, exports, lacksReference);
    const runner = new Runner(engine, program, surroundings, GENEROUS.steps);
    return {
      assignment: { ...sources, ...found, windowNames, params: {} },
      runner,
      seed: DEFAULT_SEED,
      shortcuts: NO_SHORTCUTS,
      describer: PLAIN_DESCRIBER,
      isMeasuring: true,
      recording,
    };
  };
  const plain = new Program(reference, [], lacksReference);
  if (!lacksReference) refuseUnparsed(plain, place);
  if (!ownStarter) refuseNamesakes(plain, place);
  const { exported, constants, ...survey } = ownStarter
    ? await discover(sources, plain, (globals) => contextFor([], { globals }))
    : await surveyExports(contextFor(plain.scripts), place);
  const { tree, runs, context } = await runAll(exported, (exports) => contextFor(exports, survey));
  const { program } = context.runner;
  const functions = rowsOf(runs, program, sources);
  const graded = new Set(functions.map(({ name }) => name));
  const exports = usedOf(program.wanted, graded, [
    ...checksOf({ functions }).flatMap(({ subjects }) => subjects),
    ...runs.flatMap(({ asked }) => asked),
    ...program.wanted
      .flatMap(unitsOf)
      .filter(({ name }) => runs.some(({ bugs }) => bugs?.flat().includes(name))),
  ]);
  const own = exports.find(({ name }) => name === OWN_TESTS);
  if (own && !runs.some(({ bugs }) => bugs))
    throw userError`${place}: students would write tests in ${own.file}, and no check grades them. Add one with expect(ownTests).toCatch(...).`;
  return {
    title,
    summary,
    skipped: tree.skipped,
    ...survey,
    windowNames,
    exports,
    functions,
    constants: Object.fromEntries(Object.entries(constants).filter(([name]) => !graded.has(name))),
    importable: [
      ...new Set([
        ...(ownStarter ? [] : Object.keys(kit)),
        ...plain.imports.flatMap(({ local, at }) => (isOwnTests(at.file) ? [] : local)),
      ]),
    ],
    hints: hintsIn(tree.tests, place),
    params: paramsIn(program, exports),
  };
}

function windowNamesIn(engine: Engine, sources: Sources): Promise<string[] | undefined> {
  const runner = new Runner(engine, new Program({}), { seed: DEFAULT_SEED, ...offeredIn(sources) });
  return runner.run("window", { isUntimed: true }, ({ pages }) => pages?.windowNames());
}

function refuseUnparsed({ problem, syntaxErrors }: Program, place: string): void {
  const error = problem ?? syntaxErrors[0];
  if (error)
    throw userError`The solution in ${place}/staff does not parse, in ${error.at.file}. ${textOf(error)}`;
}

/** A generated starter has a cell for each export, which goes by its name. */
function refuseNamesakes({ exported, scripts }: Program, place: string): void {
  const all = [...exported.filter(({ kind }) => kind !== "value"), ...scripts];
  for (const [name, [first, second]] of groupBy(all, (each) => each.name)) {
    if (!second) continue;
    throw first.isScript
      ? userError`${place}: neither ${first.file} nor ${second.file} exports anything, and only one can be the script. Export what the other declares.`
      : userError`${place}: ${first.file} and ${second.file} both export ${name === "default" ? "a default with no name" : name}, and a report could not tell them apart. Give one another name, or write the starter yourself, and list its files under "student" in assignment.yaml.`;
  }
}

/** At first all output counts, which shows whose job printing is. `context` knows that. */
async function runAll(
  exported: Export[],
  contextFor: (exports: Export[]) => ReferenceContext,
): Promise<{ tree: Listing; runs: ReferenceRun[]; context: ReferenceContext }> {
  const loud = contextFor(exported.map((each) => ({ ...each, prints: true })));
  const tree = await collectAll(loud);
  const files = new Map(
    tree.tests
      .map(({ path }) => groupOf(loud.assignment.suite, path))
      .map((path) => [`${path}`, path]),
  );
  const runOn = async (context: ReferenceContext): Promise<ReferenceRun[]> => {
    let runs: ReferenceRun[] = [];
    for (const within of files.values()) {
      const tests = tree.tests.filter(({ path }) => isWithin(path, within));
      runs = runs.concat(await runFile(context, { tests, within }, context === loud));
    }
    return runs;
  };
  const first = await runOn(loud);
  const printers = new Set(first.flatMap((run) => run.printers));
  const promisers = new Set(first.flatMap((run) => run.promisers));
  const context = contextFor(
    exported.map((each) => ({
      ...each,
      prints: printers.has(each.name) || each.isScript === true,
      isAsync: promisers.has(each.name) || undefined,
    })),
  );
  const runs = first.every(({ passes }) => passes) ? first : await runOn(context);
  return { tree, runs, context };
}

/** The exports, and the methods of each, that are graded or that a test calls. */
function usedOf(exports: Export[], graded: Set<string>, units: Unit[]): Export[] {
  const names = new Set(units.map(({ name }) => name));
  const owners = new Set(units.map(({ owner }) => owner));
  return exports
    .filter(
      ({ name, kind, isWhole, isScript }) =>
        graded.has(name) || isWhole || isScript || (kind !== "value" && owners.has(name)),
    )
    .map((each) => ({
      ...each,
      methods: each.methods?.filter((key) => names.has(unitOf(each.name, key).name)),
    }));
}

function hintsIn(tests: Test[], place: string): Measures["hints"] {
  const texts = new Map<string, string>();
  for (const { id, text } of tests.flatMap(({ blocks }) => blocks.flatMap(({ hints }) => hints))) {
    if ((texts.get(id) ?? text) !== text)
      throw userError`${place}: two hints have the id "${id}". Rename one.`;
    texts.set(id, text);
  }
  return Object.fromEntries(texts);
}
