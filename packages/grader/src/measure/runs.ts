// Runs the reference, and each test on it.
import { textOf, UserError, userError } from "@gridbook/common";
import { type Budget, describeFault, isRunaway, LIMITS } from "@gridbook/sandbox";
import { unitsOf, type Export, type Unit } from "@gridbook/source";
import type { Measures } from "../assignment";
import { isKnownRule, unknownRule } from "../extras/rules";
import { withStage } from "../rig";
import { collect, type Ran } from "../suite/run";
import type { Stage } from "../suite/stage";
import type { Test, Tree } from "../suite/tree";
import { largestOf, runSeries } from "../suite/worlds";

/** What the reference may use. */
export const GENEROUS: Budget = {
  steps: 50_000_000,
  totalSteps: 200_000_000,
  calls: 100_000,
  reserveSteps: 0,
  reserve: 300_000_000,
};
/** A student's code may take this many times what the reference does. */
const HEADROOM = 10;
const EXCESSES: Record<string, string> = {
  loop: "takes over 50 million steps in a call, or 100,000 calls, too many to allow a whole class",
  recursion: "goes too deep for the sandbox, which allows about 1,000 calls",
  memory: "needs more memory than the sandbox has",
  flood: "prints more than the sandbox allows",
};

export const withHeadroom = (need: number, least: number): number =>
  Math.max(1, Math.ceil((need * HEADROOM) / least)) * least;

/**
 * Node takes `shift`, `unshift` and `slice` in its stride, and QuickJS moves every item. So where the
 * reference makes one pass over many items, a student's built-ins may make a pass for each.
 */
export const reserveFor = ({ steps }: Budget): number =>
  Math.min(Math.round(steps) ** 2, LIMITS.reserveFuel);

export type ReferenceRig = Parameters<typeof withStage>[0];

/** What one test did on the reference. */
export interface TestRun {
  test: Test;
  passes: boolean;
  needs: Budget;
  asked: Unit[];
  printers: string[];
  promisers: string[];
  /** The results that it asked to be exactly some number. */
  exactNumbers: number[];
  isAlone?: boolean;
  isUnawaited?: boolean;
  bugs?: string[][];
}

/** What the reference's exports are, once it has loaded. */
export async function surveyExports(
  rig: ReferenceRig,
  place: string,
): Promise<{ exported: Export[] } & Pick<Measures, "constants" | "loadSteps">> {
  const startup = await rig.runner.startup();
  const fault = startup.fault ?? [...startup.skipped.values()].find(Boolean);
  if (fault)
    throw userError`The solution in ${place}/staff does not load. ${textOf(describeFault(fault))}`;
  return rig.runner.run("exports", GENEROUS, (session) => {
    session.modules.restart();
    const loadSteps = withHeadroom(session.takeUsage().needs.steps, LIMITS.steps);
    const constants: Measures["constants"] = {};
    const exported = session.program.exported.flatMap((each): Export[] => {
      const script = session.program.wanted.find(({ file }) => file === each.file);
      if (script) return [script];
      const value = session.modules.import(
        each.isDefault ? "default" : each.name,
        `./${each.file}`,
      );
      if (typeof value !== "function") {
        const isPlain = ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
        if (isPlain) constants[each.name] = value as string;
        return [each];
      }
      // A class of errors is given, not graded.
      if (value.prototype instanceof Error) return [];
      return [each.kind === "value" ? { ...each, kind: "function" } : each];
    });
    if (exported.length === 0)
      throw userError`The solution in ${place}/staff has nothing to grade. Put "export" before each function or class that the tests import.`;
    return { exported, constants, loadSteps };
  });
}

export function collectAll(rig: ReferenceRig): Promise<Tree> {
  return withStage(rig, "the file", GENEROUS, (stage) => {
    const tree = collect(rig.assignment, stage, { within: [], without: [], isAlone: true });
    stage.upholdRefusal();
    const { failure } = tree.broken[0]?.failure ?? {};
    if (failure)
      throw userError`It could not be loaded: ${textOf(failure).split("\n")[0].replace(/\.$/, "")}. Correct it there, or restore the file.`;
    if (tree.tests.length > 0) return tree;
    throw userError`It has no test that runs. Add one, or take away the x or the .skip.`;
  });
}

/** Each starts by running the whole file again, so more would take a time that grows as their square. */
const MAX_ALONE = 1000;

/** Thrown to end a run in order, once it is known that the file's tests start afresh. */
class IsProgram extends Error {}

/** One file's tests: in order, or each afresh if the file runs programs. `isFinal` is false while all output counts. */
export async function runFile(
  rig: ReferenceRig,
  tests: Test[],
  within: number[],
  isFinal: boolean,
): Promise<TestRun[]> {
  try {
    return await runOnReference(rig, tests, within, isFinal, (stage) => {
      if (stage.isProgram) throw new IsProgram();
    });
  } catch (error) {
    if (!(error instanceof IsProgram)) throw error;
  }
  if (tests.length > MAX_ALONE)
    throw userError`assignments/${rig.assignment.slug} has ${tests.length} tests, and a file that uses restart or types input may have ${MAX_ALONE}. Put several cases in each test.`;
  const runs: TestRun[] = [];
  for (const test of tests)
    runs.push({ ...(await runOnReference(rig, [test], test.path, isFinal))[0], isAlone: true });
  if (!isFinal || runs.every(({ passes }) => passes)) return runs;
  // What still fails may rely on the tests before it.
  const inOrder = await runOnReference(rig, tests, within, isFinal);
  return runs.map((run, index) => (run.passes || !inOrder[index].passes ? run : inOrder[index]));
}

function runOnReference(
  rig: ReferenceRig,
  tests: Test[],
  within: number[],
  isFinal: boolean,
  look?: (stage: Stage) => void,
): Promise<TestRun[]> {
  const planned = new Map(tests.map((test) => [{ ...GENEROUS, path: test.path }, test]));
  const units = new Map(
    rig.runner.program.wanted.flatMap(unitsOf).map((unit) => [unit.name, unit]),
  );

  function read({ test: entry, explained, stretches }: Ran, stage: Stage): TestRun {
    look?.(stage);
    const [test, kind] = [planned.get(entry)!, explained?.failure.kind];
    // While all output counts, a debugging print may flood. The second go tells.
    if (kind && isRunaway(kind) && (kind !== "flood" || isFinal))
      stage.refuse(
        `In the test "${test.title}", the solution ${EXCESSES[kind] ?? EXCESSES.loop}. Make the case smaller, or skip the test.`,
      );
    if (explained?.failure.cause === "ReferenceError" || explained?.failure.kind === "other") {
      const [, name] =
        /\b(document|window)'? is not defined/.exec(
          textOf(explained.failure) + explained.call?.outcome.fault?.text,
        ) ?? [];
      if (name)
        stage.refuse(
          `The test "${test.title}" needs ${name}, and Gridbook has no DOM. Test functions that take and give data, or hand them a plain object in an element's place.`,
        );
    }
    if (stage.readsSource)
      stage.refuse(
        `The test "${test.title}" reads a function's source, which Gridbook cannot grade. Use toUse, as in expect(sum).not.toUse("loops").`,
      );
    const unknown = [...stage.rules].find((rule) => !isKnownRule(rule, stage.program));
    if (unknown) stage.refuse(unknownRule(unknown));
    return {
      test,
      passes: !explained,
      needs: largestOf(stretches.map(({ needs }) => needs)),
      asked: [...new Set(stretches.flatMap(({ asked }) => asked))].map((name) => units.get(name)!),
      bugs: stage.bugs.length > 0 ? stage.bugs.map((bug) => Object.keys(bug)) : undefined,
      isUnawaited: stage.unawaited.length > 0 || undefined,
      printers: stage.printers,
      promisers: [...stage.promisers],
      exactNumbers: stretches.flatMap(({ calls }) =>
        calls.flatMap(({ isExact, returned }) => (isExact ? (returned as number) : [])),
      ),
    };
  }
  const series = {
    tests: [...planned.keys()],
    within,
    budget: GENEROUS,
    isAlone: within === tests[0].path,
  };
  return runSeries(rig, `${within}`, series, {}, read, (_, index) => {
    throw new UserError(
      `the test "${tests[index].title}" never ends. Look for a loop in it.`,
      `assignments/${rig.assignment.slug}`,
    );
  });
}
