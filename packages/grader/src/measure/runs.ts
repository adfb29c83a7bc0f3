// Runs the reference, and each test on it.
import { textOf, UserError, userError } from "@gridbook/common";
import { type Budget, describeFault, isRunaway, LIMITS } from "@gridbook/sandbox";
import { unitsOf, type Export, type Unit } from "@gridbook/source";
import type { Measures } from "../assignment/assignment";
import { isKnownRule, unknownRule } from "../authoring/rules";
import { withTestRun } from "../attempts/context";
import { collect, type TestResult } from "../suite/run";
import type { TestRun } from "../suite/test-run";
import type { Test, Tree } from "../suite/tree";
import { largestOf, runSeries } from "../attempts/series";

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

export type ReferenceContext = Parameters<typeof withTestRun>[0];

/** What one test did on the reference. */
export interface ReferenceRun {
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
  context: ReferenceContext,
  place: string,
): Promise<{ exported: Export[] } & Pick<Measures, "constants" | "loadSteps">> {
  const startup = await context.runner.startup();
  const fault = startup.fault ?? [...startup.skipped.values()].find(Boolean);
  if (fault)
    throw userError`The solution in ${place}/staff does not load. ${textOf(describeFault(fault))}`;
  return context.runner.run("exports", GENEROUS, (session) => {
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

export function collectAll(context: ReferenceContext): Promise<Tree> {
  return withTestRun(context, "the file", GENEROUS, (testRun) => {
    const tree = collect(context.assignment, testRun, { within: [], without: [], isAlone: true });
    testRun.upholdRefusal();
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
  context: ReferenceContext,
  tests: Test[],
  within: number[],
  isFinal: boolean,
): Promise<ReferenceRun[]> {
  try {
    return await runOnReference(context, tests, within, isFinal, (testRun) => {
      if (testRun.isProgram) throw new IsProgram();
    });
  } catch (error) {
    if (!(error instanceof IsProgram)) throw error;
  }
  if (tests.length > MAX_ALONE)
    throw userError`assignments/${context.assignment.slug} has ${tests.length} tests, and a file that uses restart or types input may have ${MAX_ALONE}. Put several cases in each test.`;
  const runs: ReferenceRun[] = [];
  for (const test of tests)
    runs.push({ ...(await runOnReference(context, [test], test.path, isFinal))[0], isAlone: true });
  if (!isFinal || runs.every(({ passes }) => passes)) return runs;
  // What still fails may rely on the tests before it.
  const inOrder = await runOnReference(context, tests, within, isFinal);
  return runs.map((run, index) => (run.passes || !inOrder[index].passes ? run : inOrder[index]));
}

function runOnReference(
  context: ReferenceContext,
  tests: Test[],
  within: number[],
  isFinal: boolean,
  look?: (testRun: TestRun) => void,
): Promise<ReferenceRun[]> {
  const planned = new Map(tests.map((test) => [{ ...GENEROUS, path: test.path }, test]));
  const units = new Map(
    context.runner.program.wanted.flatMap(unitsOf).map((unit) => [unit.name, unit]),
  );

  function read(
    { test: entry, testFailure, segments }: TestResult,
    testRun: TestRun,
  ): ReferenceRun {
    look?.(testRun);
    const test = planned.get(entry)!;
    const kind = testFailure?.failure.kind;
    // While all output counts, a debugging print may flood. The second go tells.
    if (kind && isRunaway(kind) && (kind !== "flood" || isFinal))
      testRun.refuse(
        `In the test "${test.title}", the solution ${EXCESSES[kind] ?? EXCESSES.loop}. Make the case smaller, or skip the test.`,
      );
    if (testFailure?.failure.cause === "ReferenceError" || testFailure?.failure.kind === "other") {
      const [, name] =
        /\b(document|window)'? is not defined/.exec(
          textOf(testFailure.failure) + testFailure.call?.outcome.fault?.text,
        ) ?? [];
      if (name)
        testRun.refuse(
          `The test "${test.title}" needs ${name}, and Gridbook has no DOM. Test functions that take and give data, or hand them a plain object in an element's place.`,
        );
    }
    if (testRun.readsSource)
      testRun.refuse(
        `The test "${test.title}" reads a function's source, which Gridbook cannot grade. Use toUse, as in expect(sum).not.toUse("loops").`,
      );
    const unknown = [...testRun.rules].find((rule) => !isKnownRule(rule, testRun.program));
    if (unknown) testRun.refuse(unknownRule(unknown));
    return {
      test,
      passes: !testFailure,
      needs: largestOf(segments.map(({ needs }) => needs)),
      asked: [...new Set(segments.flatMap(({ asked }) => asked))].map((name) => units.get(name)!),
      bugs: testRun.bugs.length > 0 ? testRun.bugs.map((bug) => Object.keys(bug)) : undefined,
      isUnawaited: testRun.unawaited.length > 0 || undefined,
      printers: [...testRun.printers],
      promisers: [...testRun.log.promisers],
      exactNumbers: segments.flatMap(({ calls }) =>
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
  return runSeries(context, `${within}`, series, {}, read, (_, index) => {
    throw new UserError(
      `the test "${tests[index].title}" never ends. Look for a loop in it.`,
      `assignments/${context.assignment.slug}`,
    );
  });
}
