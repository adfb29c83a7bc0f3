// In the worker: what the statements outside every function do.
import { printable } from "@gridbook/common";
import type { Grading } from "@gridbook/grader/front-end";
import { describeFault, LIMITS } from "@gridbook/sandbox";
import { excerptOf } from "@gridbook/source";
import type { Loaded } from "./protocol";

export async function loadingOf({ runner, job }: Grading): Promise<Loaded> {
  if (!runner) return { printed: "", faults: [] };
  const { statements, source } = runner.program;
  const { skipped } = await runner.startup();
  const faults = statements.flatMap(({ index, line }) => {
    const fault = skipped.get(index);
    if (!fault || fault.kind === "syntax") return [];
    const message = `The statement on line ${line} was skipped. ${describeFault(fault, source)}`;
    return [{ message, excerpt: excerptOf(source, line) }];
  });
  // Printing takes steps too, which a graded load is spared.
  const steps = job.assignment.loadSteps + 10 * LIMITS.steps;
  const text = await runner.run("prints at load", { steps }, (session) => {
    session.load({ playFrom: 0 });
    return session.loadEvents.map(([, each]) => each).join("");
  });
  const cut = text.length > LIMITS.outputCharacters ? "\n(Any more is left out.)" : "";
  return { printed: printable(text) + cut, faults };
}
