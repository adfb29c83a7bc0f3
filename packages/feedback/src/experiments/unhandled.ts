// Where code is missing, no line is wrong. This says which case the code has no answer for.
import { code, type Message, say, type Words } from "@gridbook/common";
import type { Call } from "@gridbook/grader/front-end";
import { walk } from "@gridbook/source";
import { isLineUnended } from "../clues/output";
import type { Failure } from "../report/report";
import type { CoveredCase } from "./mutator";

export function unhandledCase(
  cases: CoveredCase[],
  failure: Failure,
  shown?: Call,
): Message | undefined {
  const failing = cases.find(({ failure }) => failure);
  if (!shown || !failing || failure.cause === "ReferenceError") return undefined;
  const words = noThrow(failing, failure) ?? noLineEnd(failure) ?? noGuard(cases, failing, shown);
  return words && { kind: "unhandled", words };
}

/** An error is wanted, and no function that ran could have thrown one. */
function noThrow({ ran }: CoveredCase, failure: Failure): Words | undefined {
  if (failure.cause !== "unthrown") return undefined;
  let canThrow = false;
  for (const top of new Set([...ran].map((site) => site.top)))
    walk(top, ({ type }) => (canThrow ||= type === "ThrowStatement"));
  if (canThrow) return undefined;
  return say`The code that ran has no ${code("throw")}. This case needs a test of its own that leads to one.`;
}

function noLineEnd(failure: Failure): Words | undefined {
  if (!isLineUnended(failure)) return undefined;
  return say`The line starts as it should, and then goes on. Nothing ended it before the next print.`;
}

const isEmpty = (value: unknown): boolean =>
  value === "" || (Array.isArray(value) && value.length === 0);

/** An empty input fails, others pass, and the code has made no choice of any kind. */
function noGuard(cases: CoveredCase[], failing: CoveredCase, shown: Call): Words | undefined {
  const index = shown.before.findIndex(isEmpty);
  if (!shown.callee.params[index]) return undefined;
  const asks = [...failing.ran].some(({ parent }) =>
    /^(If|Conditional|Logical|Switch)/.test(parent.type),
  );
  const passesOthers = cases.some(
    ({ call, failure }) =>
      !failure && call?.callee.name === shown.callee.name && !isEmpty(call.before[index]),
  );
  if (asks || !passesOthers) return undefined;
  return say`Other inputs pass. Nothing in this call asked whether ${code(shown.paramAt(index))} is empty, and that case needs an answer of its own.`;
}
