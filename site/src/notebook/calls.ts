// In the worker: calls one of the student's functions for a demo or the terminal.
import { findFlaw, isGrid, type Grading } from "@gridbook/grader/front-end";
import { describeFault, LIMITS, type Fault } from "@gridbook/sandbox";
import { PLACEHOLDER } from "@gridbook/source";
import type { Called } from "./protocol";

type Trouble = Pick<Called, "problem" | "isUnwritten" | "ran">;

const unwritten = (name: string): Trouble => ({
  problem: `Your ${name} is not written yet.`,
  isUnwritten: true,
});

/** Why a function cannot be called at all, if that is so. */
export async function refusal(grading: Grading, name: string): Promise<Trouble | undefined> {
  const problem = (await grading.problem()) ?? grading.runner!.program.syntaxErrorIn(name);
  if (problem) return { problem: `Your ${name} cannot run. ${problem.message}` };
  const { missing, untouched } = grading.runner!.program.parts.get(name)!;
  if (untouched) return unwritten(name);
  return missing ? { problem: missing } : undefined;
}

/** More than a check gets, since a demo's grid may be larger and a terminal shows more prints. */
export function stepsFor({ job }: Grading, name: string): number {
  const { checks } = job.assignment.functions.find((each) => each.name === name)!;
  return Math.max(10 * LIMITS.steps, ...checks.map((check) => check.steps));
}

/** The fault may lie in any of the units that `ran`, so the words accuse none without proof. */
export function explain(grading: Grading, fault: Fault, ran: string[]): Trouble {
  const { parts, source, syntaxErrors } = grading.runner!.program;
  const stub =
    fault.text.endsWith(PLACEHOLDER) && ran.findLast((unit) => parts.get(unit)?.untouched);
  if (stub) return unwritten(stub);
  if (fault.kind === "syntax") return { problem: `Your code has a syntax error. ${fault.text}` };
  const problem = `Your code went wrong. ${describeFault(fault, source)}`;
  if (syntaxErrors.length === 0) return { problem, ran };
  // What was set aside may have declared the very name that is now missing.
  return { problem: `${problem}\nMend your syntax error first. ${syntaxErrors[0].message}` };
}

/** Functions and instances stay in the sandbox, so the page gets undefined for what holds one. */
function postable(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return undefined;
  }
}

export async function call(grading: Grading, name: string, args: unknown[]): Promise<Called> {
  const refused = await refusal(grading, name);
  if (refused) return { returned: undefined, args, ...refused };

  const [key, steps] = [JSON.stringify([name, args]), stepsFor(grading, name)];
  const { fault, ...outcome } = await grading.runner!.run(key, { steps }, (session) => {
    const result = session.call(name, args);
    return {
      fault: result.fault,
      returned: postable(result.returned),
      args: result.args.map(postable),
      ran: session.mark.called,
    };
  });
  if (fault) return { ...outcome, ran: undefined, ...explain(grading, fault, outcome.ran) };
  const params = grading.job.assignment.params[name];
  const flaw = args
    .map((arg, index) => isGrid(arg) && findFlaw(params[index], outcome.args[index], arg))
    .find(Boolean);
  return { ...outcome, problem: flaw ? `Your code went wrong. ${flaw.message}` : undefined };
}

/**
 * Which function to look at after a wrong call of `name`. A helper that fails only because of
 * another is "waiting", so one that is "failed" has a mistake of its own.
 */
export async function blame(grading: Grading, name: string, ran: string[]): Promise<string> {
  for (const helper of grading.job.assignment.functions) {
    if (helper.name === name || !ran.includes(helper.name)) continue;
    for (const check of helper.checks)
      if ((await grading.checkResult(helper, check)).status === "failed")
        return `Look at ${helper.name} first: it ran here, and it fails its own checks.`;
  }
  return `Look at ${name} first.`;
}
