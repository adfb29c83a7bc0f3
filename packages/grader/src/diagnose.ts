// Recognises the mistake behind a failed attempt from how the function behaves.
import { remoteName, type CallResult } from "@gridbook/sandbox";
import type { Check } from "./assignment";
import { withStage, type Attempt, type Rig } from "./attempt";
import type { Call } from "./explain/call";
import type { Failure } from "./report";
import { assertionCount } from "./suite/expect";
import { collect } from "./suite/run";
import type { Stage } from "./suite/stage";
import type { Hint } from "./suite/tree";

type Advice = Pick<Hint, "id" | "text">;

const REMEMBERS: Advice = {
  id: "remembers",
  text: "This call gives a different result when it is the first call. Does a variable outside the function keep its value from one call to the next?",
};

/** Enough fresh starts, each with its own draws, to tell a function that varies by chance. */
const FRESH_STARTS = 4;

export async function diagnose(
  rig: Rig,
  check: Check,
  { failure, call, replaced }: Attempt,
): Promise<Advice | undefined> {
  if (
    !failure ||
    !call ||
    ["promise", "clock", "memory", "recursion", "syntax"].includes(failure.kind)
  )
    return undefined;
  const unknown = /^ReferenceError: '?(\w+)'? is not defined/.exec(
    call.outcome.fault?.text ?? "",
  )?.[1];
  if (unknown && rig.assignment.importable.includes(unknown)) {
    return {
      id: "no-import",
      text: `${unknown} has to be imported. Compare the top of your file with the starter's import lines.`,
    };
  }

  return withStage(rig, `${check.id}: hints`, { ...check, replaced }, (stage) => {
    const blocks = quietly(() => collect(rig.assignment, stage, check.path))?.tests.find(
      ({ path }) => path.join() === check.path.join(),
    )?.blocks;
    if (!blocks?.some(({ declared }) => declared?.varies) && differsAlone(stage, call))
      return REMEMBERS;
    stage.stopsAtRunaway = true;
    return blocks
      ?.toReversed()
      .flatMap(({ hints }) => hints)
      .find((hint) => fits(stage, hint, failure));
  });
}

/** A failed expectation means no. So does any other error: a hint must never cost a grade. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function fits(stage: Stage, { when }: Hint, failure: Failure): boolean {
  stage.stuck = undefined;
  stage.restart();
  const before = assertionCount();
  return Boolean(quietly(() => when(failure) ?? assertionCount() > before)) && !stage.stuck;
}

function differsAlone({ session }: Stage, call: Call): boolean {
  const { callee, before, input, outcome } = call;
  const isData = (arg: unknown): boolean =>
    typeof arg !== "function" && remoteName(arg) === undefined;
  if (outcome.fault || input.typed.length > 0 || input.hasSetup || !before.every(isData))
    return false;
  if (callee.form !== "call" || session.program.parts.get(callee.unit)?.params === undefined)
    return false;
  const gist = ({ events, returned }: Pick<CallResult, "events" | "returned">): string =>
    `${events.filter(([kind]) => kind === "out")} ${Object(returned) === returned || String(returned)}`;
  const seen = new Set([gist({ ...outcome, returned: call.returned })]);
  for (let start = 0; start < FRESH_STARTS; start++) {
    if (start > 0) session.restart();
    const alone = session.call(callee.unit, before);
    if (alone.fault || gist(alone) === [...seen][0] || seen.add(gist(alone)).size > 2) return false;
  }
  return true;
}
