// The budgets that follow from the reference, and what loading it and the test file shows.
import { textOf, UserError, userError } from "@gridbook/common";
import { type Budget, describeFault, LIMITS } from "@gridbook/sandbox";
import type { Export } from "@gridbook/source";
import type { Measures, Sources } from "../assignment/assignment";
import { groupsOf } from "../assignment/groups";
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
/** A starter shows nothing of what right code needs, so every check gets this. */
export const WITHOUT_REFERENCE: Budget = {
  steps: LIMITS.steps,
  totalSteps: LIMITS.totalSteps,
  calls: GENEROUS.calls,
  reserve: GENEROUS.reserve,
};

export const budgetForMeasuring = ({ lacksReference }: Sources): Budget =>
  lacksReference ? WITHOUT_REFERENCE : GENEROUS;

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

/** What the assignment asks the student for. */
export interface Survey extends Pick<
  Measures,
  "constants" | "loadSteps" | "globals" | "extensions" | "reached"
> {
  exported: Export[];
}

/** What the reference's exports are, once it has loaded. */
export async function surveyExports(context: ReferenceContext, place: string): Promise<Survey> {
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

export type Listing = Pick<Tree, "tests" | "skipped">;

/** Lists the tests of every file. */
export async function collectAll(context: ReferenceContext): Promise<Listing> {
  const { suite, lacksReference } = context.assignment;
  const groups = groupsOf(suite);
  const listing: Listing = { tests: [], skipped: 0 };
  for (const index of groups.keys()) {
    const within = groups.length > 1 ? [index] : [];
    const tree = await collectGroup(context, within).catch((error: unknown) => {
      // A starter may lack what the test file needs just to declare its tests.
      if (!lacksReference) throw error;
      return collectGroup({ ...context, usesGhosts: true }, within);
    });
    listing.tests.push(...tree.tests);
    listing.skipped += tree.skipped;
  }
  if (listing.tests.length > 0 || groups.flat().length === 0) return listing;
  const message = "It has no test that runs. Add one, or take away the x or the .skip.";
  throw new UserError(message, `assignments/${context.assignment.slug}/${groups[0][0].slice(2)}`);
}

function collectGroup(context: ReferenceContext, within: number[]): Promise<Tree> {
  return withTestRun(
    context,
    `list ${within}`,
    budgetForMeasuring(context.assignment),
    (testRun) => {
      const tree = collect(testRun, { within, without: [], isAlone: true });
      testRun.upholdRefusal();
      const { failure } = tree.broken[0]?.failure ?? {};
      if (!failure) return tree;
      throw userError`It could not be loaded: ${textOf(failure).split("\n")[0].replace(/\.$/, "")}. Correct it there, or restore the file.`;
    },
  );
}
