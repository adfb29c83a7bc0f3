// What a graded function does on the tests' inputs, and whether other code does the same.
import { type Assignment, type FunctionSpec, inputsOf } from "@gridbook/grader/front-end";
import { callExport, type CallResult, DEFAULT_SEED, Runner, type Session } from "@gridbook/sandbox";
import { Program, type Submission } from "@gridbook/source";
import { engine } from "../../assignment/engine";
import { CALL_CANDIDATE } from "./pasted";

/** With more parameters than this there are too many orders to try. */
const MAX_REORDERED = 4;

interface Example {
  args: unknown[];
  /** What the reference returned, printed or left in an argument, as `textOf` writes it. */
  result: string;
}

export interface Behaviour {
  name: string;
  examples: Example[];
  /** The argument in which the function leaves its result, if that is how it answers. */
  changedIndex?: number;
  /** The step budget of one call. */
  steps: number;
}

/** Writes a value so that what a student could convert in a moment looks alike: 1 and true, or lines and a text. */
function textOf(value: unknown): string {
  const isLines = Array.isArray(value) && value.every((item) => typeof item === "string");
  if (isLines || typeof value === "string") return [value].flat().join("\n").trim();
  try {
    return JSON.stringify(value, (_key, part: unknown) => {
      if (part instanceof Set || part instanceof Map) return [...part];
      return typeof part === "boolean" || typeof part === "bigint" ? Number(part) : part;
    });
  } catch {
    // It refers to itself, or is an object of the sandbox's that throws when it is read.
    return "";
  }
}

const printedIn = ({ events }: CallResult): string =>
  events.flatMap(([kind, text]) => (kind === "out" ? text : [])).join("");

/** Undefined if the tests' calls are too alike to tell an answer from a coincidence. */
export async function behaviourOf(
  assignment: Assignment,
  reference: Submission,
  spec: FunctionSpec,
): Promise<Behaviour | undefined> {
  const { name } = spec;
  const seed = DEFAULT_SEED;
  const inputs = await inputsOf(engine, { assignment, submission: reference, seed }, spec);
  const steps = Math.max(...spec.checks.map((check) => check.steps));
  const program = new Program(reference, assignment.exports);
  const surroundings = { seed, modules: assignment.modules, data: assignment.data };
  const runner = new Runner(engine, program, surroundings, assignment.loadSteps);

  return runner.run("examples", { steps }, (session) => {
    const calls = inputs
      .map((args) => ({ args, outcome: callExport(session, name, args) }))
      .filter(({ outcome }) => !outcome.fault);
    const returns = calls.some(({ outcome }) => outcome.returned !== undefined);
    const changedIndex = returns ? undefined : changedIndexIn(calls);
    const examples = calls.map(({ args, outcome }): Example => {
      if (returns) return { args, result: textOf(outcome.returned) };
      const value = changedIndex === undefined ? printedIn(outcome) : outcome.args[changedIndex];
      return { args, result: textOf(value) };
    });
    return isTelling(examples) ? { name, examples, changedIndex, steps } : undefined;
  });
}

function changedIndexIn(calls: { args: unknown[]; outcome: CallResult }[]): number | undefined {
  const indexes = calls.map(({ args, outcome }) =>
    args.findIndex((arg, index) => textOf(arg) !== textOf(outcome.args[index])),
  );
  return indexes.find((index) => index >= 0);
}

/** Much code gives back its argument, or always gives the same yes, no or nothing. */
function isTelling(examples: Example[]): boolean {
  const isEcho = ({ args, result }: Example): boolean => args.map(textOf).includes(result);
  const results = new Set(examples.map(({ result }) => result));
  if (results.size > 1) return true;
  return examples.some((each) => !isEcho(each) && !/^(0|1|\{\}|null|)$/.test(each.result ?? ""));
}

function ordersOf(indexes: number[]): number[][] {
  if (indexes.length <= 1 || indexes.length > MAX_REORDERED) return [indexes];
  return indexes.flatMap((first) =>
    ordersOf(indexes.filter((index) => index !== first)).map((rest) => [first, ...rest]),
  );
}

/** Whether a candidate gives the reference's result on every example, with the arguments in some order. */
export function behavesLike(
  runner: Runner,
  candidate: number,
  behaviour: Behaviour,
): Promise<boolean> {
  const { name, examples, changedIndex, steps } = behaviour;
  const count = Math.max(...examples.map(({ args }) => args.length));

  function agrees(session: Session, order: number[], { args, result }: Example): boolean {
    const outcome = callExport(session, CALL_CANDIDATE, [
      candidate,
      ...order.map((index) => args[index]),
    ]);
    if (outcome.fault) return false;
    const offered = [outcome.returned, printedIn(outcome) || undefined];
    if (changedIndex !== undefined) offered.push(outcome.args[1 + order.indexOf(changedIndex)]);
    return offered.some((value) => value !== undefined && textOf(value) === result);
  }

  const orders = ordersOf([...Array(count).keys()]);
  const forms = examples.some(hasBoolean) ? [examples, examples.map(withNumbers)] : [examples];
  return runner.run(`${name} ${candidate}`, { steps, isUntimed: true }, (session) =>
    forms.some((form) =>
      orders.some((order) => form.every((example) => agrees(session, order, example))),
    ),
  );
}

const hasBoolean = ({ args }: Example): boolean => args.some((arg) => typeof arg === "boolean");

/** For code that takes 1 and 0 in the place of true and false. */
function withNumbers({ args, result }: Example): Example {
  return { args: args.map((arg) => (typeof arg === "boolean" ? Number(arg) : arg)), result };
}
