// Sets up an experiment on one failed check: which code may be changed, and which tests judge it.
import {
  aloneOf,
  type Attempt,
  type Attempts,
  type Check,
  type GradingContext,
  isAbout,
  type Series,
} from "@gridbook/grader/front-end";
import {
  type AnyNode,
  locationOf,
  nameFor,
  type Program,
  type Unit,
  unitsOf,
} from "@gridbook/source";
import { CaseRunner } from "./case-runner";
import { Experiment, type ExperimentResult } from "./experiment";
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

  const witnesses = (): Promise<Series[]> => witnessesOf(context, attempts, check, attempt);
  const runner = new CaseRunner(context, check.id, attempt.replaced, signal);
  const result = await new Experiment(runner, check, judges, witnesses).run(sites);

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
  const given = [...starterConstants(context), ...exportGuards(program)];
  return mutationSitesOf(program, given, (routine, parent) =>
    isInnocentRoutine(nameFor(routine, parent), locationOf(routine)),
  );
}

/** These are left alone: a change to one might mend these cases, but would break the rest. */
function starterConstants({ runner, assignment }: GradingContext): AnyNode[] {
  const { constants } = assignment;
  return runner.program.files.flatMap(({ bindings }) =>
    [...bindings.values()]
      .filter(({ local, value }) => value?.type === "Literal" && value.value === constants[local])
      .map(({ statement }) => statement),
  );
}

/** The starter's `if (typeof module !== "undefined")`, by which a script can be a module too. */
const exportGuards = ({ files }: Program): AnyNode[] =>
  files.flatMap(({ tree, code }) =>
    tree.body.filter((node) =>
      /^if\s*\(\s*typeof (module|exports)\b/.test(code.slice(node.start, node.end)),
    ),
  );

/** Where tests share a file, these are among the judges already. */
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
