// The arguments with which the tests call a function, for trying other code on the same inputs.
import type { Engine } from "@gridbook/sandbox";
import type { Check, FunctionSpec, Job } from "../assignment/assignment";
import { aloneOf, rerun } from "./attempt";
import { type GradingContext, contextFor } from "./context";

const INPUTS_PER_CHECK = 20;
const MAX_CHECKS = 20;

/** A sample of the argument lists that are plain data. The job's submission must be a right one. */
export async function inputsOf(engine: Engine, job: Job, spec: FunctionSpec): Promise<unknown[][]> {
  const context = contextFor(engine, job);
  const inputs: unknown[][] = [];
  for (const check of spreadOver(spec.checks, MAX_CHECKS)) {
    const ofCheck = await inputsIn(context, check, spec.name);
    inputs.push(...spreadOver(ofCheck, INPUTS_PER_CHECK).filter(isPlainData));
  }
  return inputs;
}

function inputsIn(context: GradingContext, check: Check, name: string): Promise<unknown[][]> {
  const plan = { ...aloneOf(check), without: [] };
  return rerun(context, `${check.id}: inputs`, plan, {}, (testRun) =>
    testRun.log.calls
      .filter(({ callee, outcome }) => callee.unit.name === name && !outcome.fault)
      .map(({ before }) => before),
  );
}

/** At most `count` items, from all over the list, since a test's first cases are its simplest. */
function spreadOver<T>(items: T[], count: number): T[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}

/** A function or an object of the student's is of no use outside the run that made it. */
function isPlainData(value: unknown): boolean {
  try {
    structuredClone(value);
    return true;
  } catch {
    return false;
  }
}
