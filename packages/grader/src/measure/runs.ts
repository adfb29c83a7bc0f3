// Runs the reference, and each test on it.
import { textOf, UserError, userError } from "@gridbook/common";
import { describeFault, isRunaway, LIMITS, Stopped, type Budget } from "@gridbook/sandbox";
import { unitsOf, type Export, type Unit } from "@gridbook/source";
import type { Measures } from "../assignment";
import { withStage } from "../rig";
import { collect, runTest } from "../suite/run";
import type { Test, Tree } from "../suite/tree";

/** What the reference may use. */
export const GENEROUS = { steps: 50_000_000, totalSteps: 200_000_000, calls: 100_000 };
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

export type ReferenceRig = Parameters<typeof withStage>[0];

/** What one test did on the reference. */
export interface TestRun {
  test: Test;
  passes: boolean;
  needs: Budget;
  asked: Unit[];
  printers: string[];
  isInOrder?: boolean;
}

/** What the reference's exports are, once it has loaded. */
export async function surveyExports(
  rig: ReferenceRig,
  place: string,
): Promise<{ exported: Export[] } & Pick<Measures, "constants" | "loadSteps">> {
  const startup = await rig.runner.startup();
  const fault = startup.fault ?? [...startup.skipped.values()].find(Boolean);
  if (fault)
    throw userError`${place}/staff/solution.ts does not load. ${textOf(describeFault(fault))}`;
  return rig.runner.run("exports", GENEROUS, (session) => {
    session.restart();
    const loadSteps = withHeadroom(session.needs.steps, LIMITS.steps);
    const constants: Measures["constants"] = {};
    const exported = session.program.exported.flatMap((each): Export[] => {
      const value = session.import(each.isDefault ? "default" : each.name, `./${each.file}`);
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
      throw userError`${place}/staff/solution.ts exports nothing to grade. Put "export" before each function or class that the tests import.`;
    return { exported, constants, loadSteps };
  });
}

export function collectAll(rig: ReferenceRig): Promise<Tree> {
  return withStage(rig, "the file", GENEROUS, (stage) => {
    try {
      const tree = collect(rig.assignment, stage);
      stage.upholdRefusal();
      if (tree.tests.length > 0) return tree;
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw userError`It could not be loaded: ${String(error).split("\n")[0]}. Correct it there, or restore the file.`;
    }
    throw userError`It has no test that runs. Add one, or take away the x or the .skip.`;
  });
}

export function runOnReference(
  rig: ReferenceRig,
  test: Test,
  isInOrder?: boolean,
): Promise<TestRun> {
  const { title, path } = test;
  return withStage(rig, title, GENEROUS, (stage) => {
    const passes = !runTest(rig.assignment, stage, path, isInOrder);
    const { mark, needs } = stage.session;
    const kind = stage.stuck?.failure.kind;
    // While all output counts, a debugging print may flood. The second go tells.
    if (kind && isRunaway(kind) && (kind !== "flood" || isInOrder !== undefined))
      stage.refuse(
        `In the test "${title}", the solution ${EXCESSES[kind] ?? EXCESSES.loop}. Make the case smaller, or skip the test.`,
      );
    const units = stage.program.wanted.flatMap(unitsOf);
    const asked = mark.asked.map((name) => units.find((unit) => unit.name === name)!);
    return {
      test,
      passes,
      needs,
      asked,
      printers: stage.printers,
      isInOrder: isInOrder || undefined,
    };
  }).catch((error) => {
    if (!(error instanceof Stopped)) throw error;
    throw new UserError(
      `the test "${title}" never ends. Look for a loop in it.`,
      `assignments/${rig.assignment.slug}`,
    );
  });
}
