// Where code is missing, no line is wrong. This says which case the code has no answer for.
import { code, type Message, say } from "@gridbook/common";
import type { Call } from "@gridbook/grader/front-end";
import { isCondition } from "./mutation-sites";
import type { CoveredCase } from "./mutator";

const isEmpty = (value: unknown): boolean =>
  value === "" || (Array.isArray(value) && value.length === 0);

/** An empty input fails, others pass, and no `if` has looked at it. */
export function unhandledCase(cases: CoveredCase[], shown?: Call): Message | undefined {
  const index = shown?.before.findIndex(isEmpty) ?? -1;
  const failing = cases.find(({ failure }) => failure);
  if (!shown?.callee.params[index] || !failing) return undefined;
  const asks = [...failing.ran].some(
    (site) => isCondition(site) && /^(If|Conditional)/.test(site.parent.type),
  );
  const passesOthers = cases.some(
    ({ call, failure }) =>
      !failure && call?.callee.name === shown.callee.name && !isEmpty(call.before[index]),
  );
  if (asks || !passesOthers || failing.failure?.cause === "ReferenceError") return undefined;
  const words = say`Other inputs pass. Nothing in this call asked whether ${code(shown.paramAt(index))} is empty, and that case needs an answer of its own.`;
  return { kind: "unhandled", words };
}
