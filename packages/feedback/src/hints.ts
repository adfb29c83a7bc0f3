// Finds the hint for a failure. An author's hint has a `when` test that recognises one mistake from how
// the function behaves. Two hints are built in: a missing import, and state kept between calls.
import { say, type Message } from "@gridbook/common";
import {
  assertionCount,
  type Attempt,
  type Call,
  type Check,
  collect,
  type GradingContext,
  type Hint,
  settled,
  type TestRun,
  withTestRun,
} from "@gridbook/grader/front-end";
import { callExport, type CallResult, remoteName } from "@gridbook/sandbox";
import { undefinedNameIn } from "@gridbook/source";
import { publishedFailure } from "./report/published";

const REMEMBERS: Message = {
  kind: "remembers",
  words: [
    "This call gives a different result when it is the first call. Does a variable outside the function keep its value from one call to the next?",
  ],
};

/** Enough fresh starts, each with its own draws, to tell a function that varies by chance. */
const FRESH_STARTS = 4;

/** With these kinds of failure, running the code again would cost too much or show nothing. */
const KINDS_WITHOUT_HINT = ["promise", "clock", "memory", "recursion", "syntax"];

export async function diagnose(
  context: GradingContext,
  check: Check,
  { failure, call, replaced, plan }: Attempt,
): Promise<Message | undefined> {
  if (!failure || !call || KINDS_WITHOUT_HINT.includes(failure.kind)) return undefined;
  const unknown = undefinedNameIn(call.outcome.fault?.text ?? "");
  if (unknown && context.assignment.importable.includes(unknown)) {
    const words = say`${unknown} has to be imported. Compare the top of your file with the starter's import lines.`;
    return { kind: "no-import", words };
  }

  const mayRemember = canBeRepeated(call);
  if (!mayRemember && Object.keys(context.assignment.hints).length === 0) return undefined;

  return withTestRun(context, `${check.id}: hints`, { ...check, replaced }, (testRun) => {
    /** A throw from student code or an expectation means "no match". Any other is the author's bug. */
    function unlessThrown<T>(what: string, work: () => T): T | undefined {
      try {
        return work();
      } catch (error) {
        if (!testRun.accountsFor(error)) context.onCrash?.(what, error);
        return undefined;
      }
    }
    const file = plan && unlessThrown("The test file", () => collect(testRun, plan()));
    const test = file?.tests.find(({ path }) => path.join() === check.path.join());
    const blocks = test?.blocks ?? [];
    if (mayRemember && differsAlone(testRun, call)) return REMEMBERS;
    const fits = ({ id, when }: Hint): boolean =>
      testRun.probe(() => {
        // A `when` may return its answer, or make expectations that all hold.
        const before = assertionCount();
        return unlessThrown(
          `The hint "${id}"`,
          () => settled(testRun, when(publishedFailure(failure))) ?? assertionCount() > before,
        );
      });
    // The hints of the innermost `describe` come first.
    const hint = blocks
      .toReversed()
      .flatMap(({ hints }) => hints)
      .find(fits);
    return hint && { kind: hint.id, words: [hint.text] };
  });
}

/** Whether a call came after others, and needs nothing of its test but its arguments. */
function canBeRepeated(call: Call): boolean {
  const { callee, before, input, outcome, log } = call;
  const isData = (arg: unknown): boolean =>
    typeof arg !== "function" && remoteName(arg) === undefined;
  // Its promise may wait on mocks and clocks that only the test sets up.
  if (call.promise) return false;
  if (outcome.fault || input.typed.length > 0 || input.hasSetup || !before.every(isData))
    return false;
  if (callee.form !== "call" || log.program.found.get(callee.unit.name)?.params === undefined)
    return false;
  return log.historyOf(call).some(({ step }) => step < call.step);
}

/** Whether the call steadily gives another result as the first call on a freshly loaded file. */
function differsAlone({ session, stoppedScript }: TestRun, call: Call): boolean {
  // A file that stops as it loads cannot be loaded afresh.
  if (stoppedScript) return false;
  const { callee, before, outcome } = call;
  const gist = ({ events, returned }: Pick<CallResult, "events" | "returned">): string =>
    `${events.filter(([kind]) => kind === "out")} ${Object(returned) === returned || String(returned)}`;
  const inTest = gist({ ...outcome, returned: call.returned });
  const whenFirst = new Set<string>();
  for (let start = 0; start < FRESH_STARTS; start++) {
    if (start > 0) session.modules.restart();
    const alone = callExport(session, callee.unit.name, before);
    if (alone.fault) return false;
    whenFirst.add(gist(alone));
    if (whenFirst.has(inTest) || whenFirst.size > 1) return false;
  }
  return true;
}
