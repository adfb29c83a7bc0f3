// A few tests are easy to pass by luck. Where the reference is at hand, a mend must also give its
// answers on inputs that no test has: the tests' own lists, shortened and turned round.
import { copyData, type Mutation, type RunOptions, Stopped } from "@gridbook/sandbox";
import {
  type Attempt,
  type Call,
  type Case,
  type GradingContext,
  isEqual,
  rerun,
} from "@gridbook/grader/front-end";

/** With more calls than this, the tests make up further inputs themselves. */
const MAX_TESTED_CALLS = 30;
/** A shorter list may be a case that the spec leaves open. */
const MIN_LENGTH = 3;

type Input = unknown[];

const VARIATIONS = [
  (list: unknown[]): unknown[] => list.slice(1),
  (list: unknown[]): unknown[] => list.slice(0, -1),
  (list: unknown[]): unknown[] => list.toReversed(),
];

const variationsOf = (input: Input): Input[] =>
  input.flatMap((arg, index) =>
    Array.isArray(arg) && arg.length >= MIN_LENGTH
      ? VARIATIONS.map((vary) => input.with(index, vary(arg)))
      : [],
  );

/** Only a function that just works out a value can be called again outside its test. */
const isPlain = ({ callee, promise, outcome }: Call): boolean =>
  callee.form === "call" && !callee.owner && !callee.prints && !promise && !outcome.fault;

export async function disagreesWithReference(
  context: GradingContext,
  attempt: Attempt,
  cases: Case[],
  mutation: Mutation,
): Promise<boolean> {
  const { call: shown, replaced } = attempt;
  if (!shown || !context.runner.hasReference) return false;
  const { name } = shown.callee.unit;
  const calls = [...new Set(cases.flatMap(({ call }) => call ?? []))];
  const tested = calls.filter((call) => call.callee.unit.name === name && isPlain(call));
  if (tested.length > MAX_TESTED_CALLS) return false;
  const known = tested.map(({ before }) => before);
  const inputs = [...known, ...known.flatMap(variationsOf)];
  if (inputs.length === known.length) return false;

  const allReplaced = [...new Set([...replaced, ...attempt.called, name])].filter((each) =>
    context.runner.program.wanted.some((wanted) => wanted.name === each),
  );
  const wanted = await answersOf(context, attempt, inputs, { replaced: allReplaced });
  const given = await answersOf(context, attempt, inputs, { replaced, mutation });
  const differences = wanted.map(
    (answer, index) =>
      answer !== undefined && !answer.hasFailed && !isSameAnswer(answer, given[index]),
  );
  // If two answers that pass the tests can differ, as by chance, the reference is no measure.
  return !differences.slice(0, known.length).includes(true) && differences.includes(true);
}

interface Answer {
  hasFailed: boolean;
  returned: unknown;
}

const isSameAnswer = (wanted: Answer, given?: Answer): boolean =>
  given?.hasFailed === false && isEqual(given.returned, wanted.returned);

/** Runs the failed test, to get hold of the function as the test does, and then calls it on each input. */
async function answersOf(
  context: GradingContext,
  { plan, call: shown }: Attempt,
  inputs: Input[],
  options: RunOptions,
): Promise<(Answer | undefined)[]> {
  if (!plan) return [];
  const key = `further inputs ${options.mutation?.change}`;
  const answers: (Answer | undefined)[] = [];
  try {
    await rerun(context, key, plan(), options, (testRun) => {
      const isShown = ({ callee }: Call): boolean => callee.unit.name === shown?.callee.unit.name;
      const target = testRun.log.historyOf().findLast(isShown)?.callee.target;
      if (typeof target !== "function") return;
      for (const [index, input] of inputs.entries()) {
        testRun.takeUsage(plan().budget);
        const [call] = testRun.tolerate(() => target(...input.map((arg) => copyData(arg))));
        answers[index] = call && { hasFailed: call.hasFailed, returned: copyData(call.returned) };
      }
    });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return answers;
}
