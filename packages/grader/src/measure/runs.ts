// The budgets that follow from the reference, and what loading it and the test file shows.
import { textOf, userError } from "@gridbook/common";
import { type Budget, describeFault, LIMITS } from "@gridbook/sandbox";
import type { Export } from "@gridbook/source";
import type { Measures } from "../assignment/assignment";
import { withTestRun } from "../attempts/context";
import { collect } from "../suite/run";
import type { Tree } from "../suite/tree";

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

export const withHeadroom = (need: number, least: number): number =>
  Math.max(1, Math.ceil((need * HEADROOM) / least)) * least;

/**
 * Node takes `shift`, `unshift` and `slice` in its stride, and QuickJS moves every item. So where the
 * reference makes one pass over many items, a student's built-ins may make a pass for each.
 */
export const reserveFor = ({ steps }: Budget): number =>
  Math.min(Math.round(steps) ** 2, LIMITS.reserveFuel);

export type ReferenceContext = Parameters<typeof withTestRun>[0];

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
