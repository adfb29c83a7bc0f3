// In the worker: calls one of the student's functions for a demo or the terminal.
import { findFlaw, isGrid, type Assignment, type Grading } from "@gridbook/grader/front-end";
import { describeFault, MAIN } from "@gridbook/sandbox";
import type { Called } from "./protocol";

/** Functions and instances stay in the sandbox, so the page gets undefined for what holds one. */
function postable(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return undefined;
  }
}

export async function call(
  prepared: { assignment: Assignment; grading: Grading },
  name: string,
  args: unknown[],
  typed?: string[],
): Promise<Called> {
  const { assignment, grading } = prepared;
  const refusal = (problem: string, isUnwritten = false): Called => ({
    returned: undefined,
    args,
    events: [],
    problem,
    isUnwritten,
  });
  const problem = (await grading.problem()) ?? grading.runner!.program.syntaxErrorIn(name);
  if (problem) return refusal(`Your ${name} cannot run. ${problem.message}`);
  const { missing, untouched } = grading.runner!.program.parts.get(name)!;
  if (untouched) return refusal(`Your ${name} is not written yet.`, true);
  if (missing) return refusal(missing);

  const checks = assignment.functions.find((each) => each.name === name)!.checks;
  const steps = Math.max(...checks.map((check) => check.steps));
  const key = JSON.stringify([name, args, typed]);
  const { fault, ...outcome } = await grading.runner!.run(key, { steps }, (session) => {
    session.type(typed ?? []);
    const result = session.call(name, args);
    return { ...result, returned: postable(result.returned), args: result.args.map(postable) };
  });
  if (name === MAIN && (fault?.kind === "input" || fault?.kind === "exit"))
    return { ...outcome, wantsInput: fault.kind === "input" };
  const flaws = args.map((arg, index) =>
    isGrid(arg) ? findFlaw(assignment.params[name][index], outcome.args[index], arg) : undefined,
  );
  const trouble = fault
    ? describeFault(fault, grading.runner!.program.source)
    : flaws.find(Boolean)?.message;
  return { ...outcome, problem: trouble && `Your ${name} went wrong. ${trouble}` };
}
