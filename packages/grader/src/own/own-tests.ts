// What a report says of a student's own tests, and of the checks that ask them to catch a bug.
// Right code is the student's own where that passes its checks, and the reference where it is at hand.
// A catch on either counts, so the official score is never lower than the one that a student saw.
import { listed, type Message, plural, say } from "@gridbook/common";
import { type Engine, isRunaway } from "@gridbook/sandbox";
import { JEST, OWN_TESTS, type Submission } from "@gridbook/source";
import { INSIDE } from "../../generated/inside";
import { type Check, checksOf, type Job } from "../assignment";
import { Investigation } from "../clues/investigate";
import type { Replay } from "../replay";
import type { CheckResult, Failure, Status } from "../report";
import { type GradingContext, contextFor } from "../context";
import { type OwnTestResult, OwnTestRunner } from "./own-test-runner";

type Decision = Partial<CheckResult> & { status: Status };

const HOW_TO_TEST = 'Put each into test("its name", () => { ... }).';

const idOf = ({ test }: OwnTestResult): string => `${OWN_TESTS} #${test.path.join(".")}`;

export class OwnTests {
  private readonly first: Check;
  private readonly own: OwnTestRunner;
  private readonly reference?: OwnTestRunner;

  /** `failing` picks the units that fail their checks. */
  constructor(
    engine: Engine,
    job: Job,
    private readonly failing: (units: string[]) => Promise<string[]>,
  ) {
    const { assignment, submission, reference } = job;
    const { file } = assignment.exports.find(({ name }) => name === OWN_TESTS)!;
    this.first = checksOf(assignment).find(({ bugs }) => bugs)!;
    const runnerOn = (files: Submission): OwnTestRunner =>
      new OwnTestRunner(
        contextFor(engine, { ...job, submission: files }, undefined, { [JEST]: INSIDE }),
        this.first,
      );
    this.own = runnerOn(submission);
    this.reference = reference && runnerOn({ ...reference, [file]: submission[file] });
  }

  async decide(check: Check): Promise<Decision> {
    const { failure, outcomes } = await this.own.survey();
    const mended = failure && (await this.reference?.survey());
    if (failure && !mended?.outcomes.length) return this.unrunnable(check, failure);
    if (!failure && outcomes.length === 0)
      return {
        status: "not-started",
        message: { kind: "not-started", words: say`There is no test yet. ${HOW_TO_TEST}` },
      };

    for (const [bug, units] of check.bugs!.entries()) {
      if (await this.catchesOnOwn(check, bug)) continue;
      if (!this.reference) {
        const held = outcomes.filter(({ called }) => called.some((unit) => units.includes(unit)));
        const waitingOn = await this.failing([...units, ...held.flatMap(({ called }) => called)]);
        return waitingOn.length > 0 ? waiting(waitingOn) : missed(outcomes, units);
      }
      const onRight = (await this.reference.survey()).outcomes;
      if (!(await this.reference.catches(check, bug, passesOf(onRight))))
        return missed(onRight, units);
    }
    return { status: "passed" };
  }

  /** Each test's result on the student's code, unless it is wrong about right code. None has points. */
  async results(): Promise<CheckResult[]> {
    const results: CheckResult[] = [];
    for (const outcome of (await this.own.survey()).outcomes) {
      const failure = await this.failureOf(outcome);
      const status = failure ? "failed" : "passed";
      const { title } = outcome.test;
      results.push({
        id: idOf(outcome),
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
  async replay(id: string): Promise<Replay | undefined> {
    const outcome = (await this.own.survey()).outcomes.find((each) => idOf(each) === id);
    if (!outcome?.failure || !outcome.suspect) return undefined;
    const attempt = { ...outcome, call: undefined };
    const replay = await new Investigation(
      this.own.context,
      { ...this.first, id },
      attempt,
      [],
    ).replay();
    return replay && { ...replay, call: `test(${JSON.stringify(outcome.test.title)})` };
  }

  /** A file may fail only because it calls unfinished code outside its tests. */
  private async unrunnable(check: Check, failure: Failure): Promise<Decision> {
    const isElsewhere = failure.call !== undefined && !this.reference;
    const waitingOn = isElsewhere ? await this.failing(check.bugs!.flat()) : [];
    if (waitingOn.length > 0) return waiting(waitingOn);
    const words = say`None of your tests could run, because of code that is outside them. ${failure.words}`;
    const told: Failure = { ...failure, kind: "uncaught", words };
    return { status: "failed", message: told, failure: told };
  }

  private async catchesOnOwn(check: Check, bug: number): Promise<boolean> {
    if ((await this.failing(check.bugs![bug])).length > 0) return false;
    const onRightCode: OwnTestResult[] = [];
    for (const outcome of (await this.own.survey()).outcomes)
      if ((await this.failing(outcome.called)).length === 0) onRightCode.push(outcome);
    return this.own.catches(check, bug, passesOf(onRightCode));
  }

  private async failureOf(outcome: OwnTestResult): Promise<Failure | undefined> {
    const { failure, called } = outcome;
    const isRight = (await this.failing(called)).length === 0;
    if (isRight && !failure) return undefined;
    const other = (await this.reference?.survey())?.outcomes.find(
      (each) => idOf(each) === idOf(outcome),
    );
    if (!isRight) return other?.failure ? setAside(other.failure, this.own.context) : failure;
    return other && !other.failure ? failure : setAside(failure!);
  }
}

const passesOf = (outcomes: OwnTestResult[]): OwnTestResult["test"][] =>
  outcomes.flatMap(({ test, failure }) => (failure ? [] : test));

function waiting(waitingOn: string[]): Decision {
  const words = say`Your tests are tried on your own code, so this waits until ${listed(waitingOn)} ${waitingOn.length > 1 ? "pass" : "passes"}.`;
  return { status: "waiting", message: { kind: "waiting", words }, waitingOn };
}

/** It says nothing of the run with the bug, which would give away the input that shows it. */
function missed(outcomes: OwnTestResult[], units: string[]): Decision {
  const count = passesOf(outcomes).length;
  const still = count === 1 ? "Your test still passes" : `Your ${plural(count, "test")} still pass`;
  const aside = outcomes.length - count;
  const isTried = outcomes.some(
    ({ asked, failure }) => !failure && asked.some((unit) => units.includes(unit)),
  );
  const advice = isTried
    ? "Add one that right code passes, and code with this bug fails."
    : `Add one that calls ${listed(units)} itself.`;
  const words =
    count === 0
      ? say`None of your tests passes on right code, so none can catch this bug.`
      : say`${still} when the code has this bug. ${advice}${aside > 0 && ` The ${aside === 1 ? "one that fails does" : `${aside} that fail do`} not count.`}`;
  const failure: Message<"uncaught"> = { kind: "uncaught", words };
  return { status: "failed", message: failure, failure };
}

/** With `student`, the failure was on the reference, and nothing of that may be quoted. */
function setAside(failure: Failure, student?: GradingContext): Failure {
  const { kind, values, call, setup, at, excerpt } = failure;
  const spec = student?.assignment.exports.find(({ name }) => name === OWN_TESTS)?.file;
  const isInside = student && at && at.file !== spec;
  const code = student ? "right code" : "code that passes its checks";
  const why = isInside
    ? `There this call ${kind === "error" ? `throws ${failure.cause ?? "an error"}` : "does not come to its end"}, which the test does not expect.`
    : values
      ? `The code gives ${values.yours}, where the test expects ${values.expected}.`
      : /^(error|thrown|unsettled|misuse)$/.test(kind) || isRunaway(kind)
        ? failure.words
        : say`One of its expectations is not met. ${failure.words}`;
  const isItsOwn = !call && kind !== "value";
  const words = say`This test does not count${!isItsOwn && `, because it fails on ${code}`}. ${why}`;
  if (!student) return { ...failure, words };
  const relabelled = <View extends { label: string }>(views?: View[]): View[] | undefined =>
    views?.map((view) => ({ ...view, label: view.label.replace(/^yours/, "right code") }));
  const pictures = { grids: relabelled(failure.grids), tables: relabelled(failure.tables) };
  return { kind: "set-aside", words, call, setup, ...pictures, ...(!isInside && { at, excerpt }) };
}
