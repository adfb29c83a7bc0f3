// Sets up an experiment on one failed check: which code may be changed, and which tests judge it.
import {
  aloneOf,
  type Attempt,
  type Attempts,
  type Case,
  type Check,
  type GradingContext,
  isAbout,
  type Series,
} from "@gridbook/grader/front-end";
import type { Mutation } from "@gridbook/sandbox";
import { locationOf, nameFor, type Unit, unitsOf } from "@gridbook/source";
import { type AfterCase, CaseRunner } from "./case-runner";
import { Experiment, type ExperimentResult, PROBED_STEPS_FACTOR } from "./experiment";
import { disagreesWithReference } from "./further-inputs";
import { givenStatementsIn } from "./given-code";
import { type MutationSite, mutationSitesOf } from "./mutation-sites";

/** How many tests judge the mutants, where tests share one copy of the student's file. */
const MAX_SHARED_TESTS = 60;
/** The same, where each test loads the file afresh, which costs more. */
const MAX_ISOLATED_TESTS = 6;

/** `passing` names the helpers that ran in the attempt, and that pass their own checks. */
export async function experimentOn(
  context: GradingContext,
  attempts: Attempts,
  check: Check,
  attempt: Attempt,
  passing: string[],
  signal?: AbortSignal,
): Promise<ExperimentResult> {
  const sites = changeableSites(context, check, attempt, passing);
  const siblings =
    context.assignment.functions.find(({ checks }) => checks.includes(check))?.checks ?? [];
  const judges = check.isAlone
    ? isolatedJudges(check, siblings)
    : await sharedJudges(check, siblings, attempts, attempt.replaced);

  const runner = new CaseRunner(context, check.id, attempt.replaced, signal);
  const isOverfitted = async (mutation: Mutation, cases: Case[]): Promise<boolean> =>
    (await breaksAny(runner, await witnessesOf(context, attempts, check, attempt), mutation)) ||
    disagreesWithReference(context, attempt, cases, mutation);
  const result = await new Experiment(runner, check, judges, isOverfitted).run(sites);

  const judged = new Set(judges.flatMap(({ tests }) => tests.map(({ path }) => `${path}`)));
  return { ...result, isSample: siblings.some(({ path }) => !judged.has(`${path}`)) };
}

function changeableSites(
  context: GradingContext,
  check: Check,
  { replaced, called }: Attempt,
  passing: string[],
): MutationSite[] {
  const { program } = context.runner;
  const isInnocent = ({ name }: Unit): boolean => {
    if (replaced.includes(name)) return true;
    // Where tests share the file, a helper's own checks are among the judges. They will reject a
    // mutant that spoils the helper, so it need not be ruled out here.
    if (!check.isAlone) return false;
    return passing.includes(name) || !called.includes(name);
  };
  const isInnocentRoutine = program.isRoutineOf(program.wanted.flatMap(unitsOf).filter(isInnocent));
  return mutationSitesOf(program, givenStatementsIn(context), (routine, parent) =>
    isInnocentRoutine(nameFor(routine, parent), locationOf(routine)),
  );
}

async function breaksAny(
  runner: CaseRunner,
  groups: Series[],
  mutation: Mutation,
): Promise<boolean> {
  let isBroken = false;
  const onCase = ({ failure }: Case): AfterCase => {
    isBroken ||= failure !== undefined;
    return isBroken ? "stop" : "continue";
  };
  for (const group of groups) {
    const stepsPerCall = PROBED_STEPS_FACTOR * group.budget.steps;
    if (!isBroken) await runner.run({ groups: [group], mutation, stepsPerCall, onCase });
  }
  return isBroken;
}

/** The passing checks of the functions that call this one. Where tests share a file, they are judges already. */
async function witnessesOf(
  { assignment }: GradingContext,
  attempts: Attempts,
  check: Check,
  { called, replaced }: Attempt,
): Promise<Series[]> {
  const witnesses: Check[] = [];
  for (const { checks } of check.isAlone ? assignment.functions : []) {
    const [other] = checks;
    if (checks.includes(check) || !other.isAlone || other.bugs) continue;
    const attempt = await attempts.at(other, replaced);
    const isCaller = check.subjects.some(({ name }) => attempt.called.includes(name));
    const isHelper = other.subjects.some(({ name }) => called.includes(name));
    if (!attempt.failure && isCaller && !isHelper) witnesses.push(other);
  }
  return witnesses.map(aloneOf);
}

/** `siblings` are all the checks of the same function or class. */
function isolatedJudges(check: Check, siblings: Check[]): Series[] {
  // A class has more checks than can be tried, and those of the same method have the most to say.
  const sameSubject = siblings.filter((each) =>
    check.subjects.some(({ name }) => isAbout(each, name)),
  );
  return [...new Set([check, ...sameSubject, ...siblings])]
    .filter(({ isAlone }) => isAlone)
    .slice(0, MAX_ISOLATED_TESTS)
    .map(aloneOf);
}

/** The nearby tests that pass, and the siblings that fail. Other failures may have other causes. */
async function sharedJudges(
  check: Check,
  siblings: Check[],
  attempts: Attempts,
  replaced: string[],
): Promise<Series[]> {
  const file = attempts.seriesOf(check);
  const first = Math.max(0, file.tests.indexOf(check) - MAX_SHARED_TESTS / 2);
  const nearby = file.tests.slice(first, first + MAX_SHARED_TESTS) as Check[];
  const tests: Check[] = [];
  for (const each of nearby) {
    const { failure, call } = await attempts.at(each, replaced);
    const isWrittenSibling = siblings.includes(each) && call && !call.outcome.fault?.isUnwritten;
    if (!failure || each === check || isWrittenSibling) tests.push(each);
  }
  return [{ ...file, tests }];
}
