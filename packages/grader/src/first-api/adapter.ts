// Turns a checks.ts into describes and tests, by means that any suite has. The engine knows no more of it.
import { userError } from "@gridbook/common";
import { Program, type Submission } from "@gridbook/source";
import type { Measures } from "../assignment";
import type { PublishedFailure } from "../published";
import { currentStage, type Stage } from "../suite/stage";
import type { Assignment, Check, FunctionSpec } from "./define";
import { Trial } from "./trial";

/** Declares one `describe` per function and one `test` per check. */
export function defineSuite(...[assignment]: [assignment: Assignment, folder?: string]): void {
  const stage = currentStage("defineSuite");
  const { tree } = stage;
  stage.isProgram = true;
  for (const spec of assignment.functions) {
    tree.describe(spec.name, () => {
      const hints = (spec.hints ?? []).map((hint) => ({
        ...hint,
        when: (failure: PublishedFailure): boolean =>
          Boolean(hint.when(new Trial(spec, stage), failure)),
      }));
      Object.assign(tree.block("defineSuite"), {
        hints,
        steps: spec.steps ?? 0,
        varies: spec.varies,
      });
      for (const check of spec.checks)
        tree.test(`${check.title} (${check.points} points)`, () => runCheck(stage, spec, check));
    });
  }
}

/** Here any error but a failed expectation is the author's, not the student's. */
function runCheck(stage: Stage, spec: FunctionSpec, check: Check): void {
  const slip = (what: string): never =>
    stage.refuse(`The check "${check.title}" of ${spec.name} in checks.ts ${what}`);
  const trial = new Trial(spec, stage);
  let returned: unknown;
  try {
    returned = check.run(trial);
  } catch (error) {
    if (stage.accountsFor(error)) throw error;
    slip(`broke. ${String(error).replace(/\.?$/, ".")}`);
  } finally {
    if (spec.prints)
      stage.outputOf(stage.calls.filter(({ callee }) => callee.unit.name === spec.name));
  }
  if (returned instanceof Promise) {
    returned.catch(() => undefined);
    slip("is async, and must not be.");
  }
  if (trial.calls === 0) slip("never calls the function.");
}

/** Measures a checks.ts, which states outright some of what is otherwise learnt from the reference. */
export async function measureDeclared(
  { slug, title, summary, constants = {}, functions }: Assignment,
  reference: Submission,
  measure: () => Promise<Measures>,
): Promise<Measures> {
  const { problem, exported } = new Program(reference);
  const ghost = functions.find(({ name }) => !exported.some((each) => each.name === name))?.name;
  if (ghost && !problem)
    throw userError`assignments/${slug}/checks.ts has checks for ${ghost}, but staff/solution.ts has no "export function ${ghost}". Correct the name, or write the function.`;
  const measures = await measure();
  const params = Object.fromEntries(functions.map((spec) => [spec.name, spec.params]));
  return { ...measures, title, summary, constants, params: { ...measures.params, ...params } };
}
