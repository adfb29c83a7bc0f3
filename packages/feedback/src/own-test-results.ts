// What a report says of a student's own tests, and of the checks that ask them to catch a bug.
import { listed, plural, say, type Words } from "@gridbook/common";
import type { Assessment, BugVerdict, OwnTestResult, OwnTests } from "@gridbook/grader/front-end";
import { isRunaway } from "@gridbook/sandbox";
import { OWN_TESTS } from "@gridbook/source";
import { Investigation } from "./clues/investigate";
import type { Replay } from "./report/replay";
import type { CheckResult, Failure } from "./report/report";

const HOW_TO_TEST = 'Put each into test("its name", () => { ... }).';

const idOf = ({ test }: OwnTestResult): string => `${OWN_TESTS} #${test.path.join(".")}`;

export function describeBugVerdict(verdict: BugVerdict): Partial<CheckResult> {
  switch (verdict.status) {
    case "passed":
      return {};
    case "not-started":
      return { message: { kind: "not-started", words: say`There is no test yet. ${HOW_TO_TEST}` } };
    case "waiting": {
      const { waitingOn } = verdict;
      const verb = waitingOn.length > 1 ? "pass" : "passes";
      const words = say`Your tests are tried on your own code, so this waits until ${listed(waitingOn)} ${verb}.`;
      return { message: { kind: "waiting", words }, waitingOn };
    }
    case "failed": {
      const failure: Failure =
        "unrunnable" in verdict
          ? unrunnable(verdict.unrunnable)
          : { kind: "uncaught", words: missed(verdict.results, verdict.units) };
      return { message: failure, failure };
    }
  }
}

function unrunnable(failure: Failure): Failure {
  const words = say`None of your tests could run, because of code that is outside them. ${failure.words}`;
  return { ...failure, kind: "uncaught", words };
}

/** It says nothing of the run with the bug, which would give away the input that shows it. */
function missed(results: OwnTestResult[], units: string[]): Words {
  const passes = results.filter(({ failure }) => !failure);
  if (passes.length === 0)
    return say`None of your tests passes on right code, so none can catch this bug.`;
  const still =
    passes.length === 1
      ? "Your test still passes"
      : `Your ${plural(passes.length, "test")} still pass`;
  const isTried = passes.some(({ asked }) => asked.some((unit) => units.includes(unit)));
  const advice = isTried
    ? "Add one that right code passes, and code with this bug fails."
    : `Add one that calls ${listed(units)} itself.`;
  const failing = results.length - passes.length;
  const those = failing === 1 ? "one that fails does" : `${failing} that fail do`;
  return say`${still} when the code has this bug. ${advice}${failing > 0 && ` The ${those} not count.`}`;
}

/** Each test's result on the student's code, unless it is wrong about right code. None has points. */
export async function resultsOfOwnTests(ownTests: OwnTests): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const result of (await ownTests.onOwn.survey()).outcomes) {
    const failure = describeAssessment(await ownTests.assess(result), ownTests.file);
    const status = failure ? "failed" : "passed";
    const { title } = result.test;
    results.push({
      id: idOf(result),
      title,
      status,
      score: 0,
      maxScore: 0,
      message: failure,
      failure,
    });
  }
  return results;
}

/** A test that fails on the student's code, step by step. */
export async function replayOwnTest(ownTests: OwnTests, id: string): Promise<Replay | undefined> {
  const { outcomes } = await ownTests.onOwn.survey();
  const result = outcomes.find((each) => idOf(each) === id);
  if (!result?.failure || !result.suspect) return undefined;
  const check = { ...ownTests.firstCheck, id };
  const attempt = { ...result, call: undefined };
  const replay = await new Investigation(ownTests.onOwn.context, check, attempt, []).replay();
  return replay && { ...replay, call: `test(${JSON.stringify(result.test.title)})` };
}

function describeAssessment(
  { failure, setAsideOn }: Assessment,
  testFile: string,
): Failure | undefined {
  if (!failure || !setAsideOn) return failure;
  if (setAsideOn === "own")
    return {
      ...failure,
      words: setAside(failure, "code that passes its checks", whyItFails(failure)),
    };

  // The failure was on the reference, and nothing of that may be quoted.
  const { kind, call, setup, at, excerpt } = failure;
  const isInReference = at !== undefined && at.file !== testFile;
  const what =
    kind === "error" ? `throws ${failure.cause ?? "an error"}` : "does not come to its end";
  const why = isInReference
    ? say`There this call ${what}, which the test does not expect.`
    : whyItFails(failure);
  const words = setAside(failure, "right code", why);
  const pictures = { grids: relabelled(failure.grids), tables: relabelled(failure.tables) };
  const place = isInReference ? {} : { at, excerpt };
  return { kind: "set-aside", words, call, setup, ...pictures, ...place };
}

function setAside({ call, kind }: Failure, code: string, why: Words): Words {
  const involvesGradedCode = Boolean(call) || kind === "value";
  return say`This test does not count${involvesGradedCode && `, because it fails on ${code}`}. ${why}`;
}

function whyItFails({ kind, values, words }: Failure): Words {
  if (values)
    return say`The code gives ${values.yours}, where the test expects ${values.expected}.`;
  const speaksForItself = /^(error|thrown|unsettled|misuse)$/.test(kind) || isRunaway(kind);
  return speaksForItself ? words : say`One of its expectations is not met. ${words}`;
}

const relabelled = <View extends { label: string }>(views?: View[]): View[] | undefined =>
  views?.map((view) => ({ ...view, label: view.label.replace(/^yours/, "right code") }));
