// Which code an experiment may change, and which tests judge the changes.
import {
  aloneOf,
  type Attempt,
  type Attempts,
  type Check,
  type GradingContext,
  isAbout,
  type Series,
} from "@gridbook/grader/front-end";
import { locationOf, nameFor, type Unit, unitsOf } from "@gridbook/source";
import { CaseRunner } from "./case-runner";
import { Experiment, type ExperimentResult } from "./experiment";
import { spotsOf } from "./mutation-sites";

/** In a file that runs in order, and in one that does not. */
const [MAX_TESTS, MAX_ALONE] = [60, 6];

/** The checks of the same row, and in a file that runs in order, those that pass. Other failures may have other causes. */
async function judgesOf(
  row: Check[],
  attempts: Attempts,
  check: Check,
  replaced: string[],
): Promise<Series[]> {
  // A class has more checks than can be tried, and those of the same method have the most to say.
  const alike = row.filter((each) => check.subjects.some(({ name }) => isAbout(each, name)));
  if (check.isAlone)
    return [...new Set([check, ...alike, ...row])]
      .filter(({ isAlone }) => isAlone)
      .slice(0, MAX_ALONE)
      .map(aloneOf);
  const file = attempts.seriesOf(check);
  const first = Math.max(0, file.tests.indexOf(check) - MAX_TESTS / 2);
  const tests: Check[] = [];
  for (const each of file.tests.slice(first, first + MAX_TESTS) as Check[]) {
    const { failure, call } = await attempts.at(each, replaced);
    if (
      !failure ||
      each === check ||
      (row.includes(each) && call && !call.outcome.fault?.isUnwritten)
    )
      tests.push(each);
  }
  return [{ ...file, tests }];
}

/** `passing` are the helpers that ran in the attempt, and pass their own checks. */
export async function experimentOn(
  context: GradingContext,
  attempts: Attempts,
  check: Check,
  { replaced, called }: Attempt,
  passing: string[],
): Promise<ExperimentResult> {
  const [{ program }, { constants }] = [context.runner, context.assignment];
  // In a file that runs in order, a helper's own checks are among the judges, and speak for it there.
  const isClear = ({ name }: Unit): boolean =>
    replaced.includes(name) ||
    (Boolean(check.isAlone) && (passing.includes(name) || !called.includes(name)));
  const isCleared = program.isRoutineOf(program.wanted.flatMap(unitsOf).filter(isClear));
  // Changing a constant of the starter's might mend these cases, and would break the rest.
  const given = program.files.flatMap(({ bindings }) =>
    [...bindings.values()]
      .filter(({ local, value }) => value?.type === "Literal" && value.value === constants[local])
      .map(({ statement }) => statement),
  );
  const spots = spotsOf(program, given, (routine, parent) =>
    isCleared(nameFor(routine, parent), locationOf(routine)),
  );
  const row = context.assignment.functions.find(({ checks }) => checks.includes(check))!.checks;
  const judges = await judgesOf(row, attempts, check, replaced);
  const paths = new Set(judges.flatMap(({ tests }) => tests.map(({ path }) => `${path}`)));
  const findings = await new Experiment(
    new CaseRunner(context, check.id, replaced),
    check,
    judges,
  ).run(spots);
  return { ...findings, isSample: row.some(({ path }) => !paths.has(`${path}`)) };
}
