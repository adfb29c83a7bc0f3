// What it takes to run tests, or anything else, on one submission.
import { say, UserError, type Message, type Problem } from "@gridbook/common";
import { describeFault, type Engine, Runner, type RunOptions } from "@gridbook/sandbox";
import { Program, type Unit, unitsOf } from "@gridbook/source";
import {
  type Assignment,
  type Job,
  type Measures,
  type Runnable,
  type Shortcuts,
} from "../assignment/assignment";
import { offeredIn } from "../assignment/offered";
import { PLAIN_DESCRIBER } from "../suite/cause";
import { clearCurrent, whileCurrent } from "../suite/current";
import { TestRun, type TestRunOptions } from "../suite/test-run";

export interface GradingContext<A = Assignment> extends TestRunOptions {
  assignment: A;
  runner: Runner;
  seed: number;
  isInstrumented?: boolean;
  shortcuts: Shortcuts;
}

export interface ContextOptions extends Partial<Pick<TestRunOptions, "describer" | "onCrash">> {
  /** More modules for student code, by name, which are linked already. */
  libraries?: Record<string, string>;
}

export function contextFor(
  engine: Engine,
  job: Job,
  { describer = PLAIN_DESCRIBER, onCrash, libraries }: ContextOptions = {},
): GradingContext {
  const { assignment, submission, seed, reference, stalls, isInstrumented } = job;
  const { shortcuts = { cache: true, tapes: true, heap: true } } = job;
  const { exports, loadSteps, lacksReference } = assignment;
  const program = new Program(submission, exports, lacksReference);
  const surroundings = {
    ...offeredIn(assignment, submission),
    seed,
    reference,
    libraries,
    usesHeapShortcut: shortcuts.heap,
  };
  return {
    // A starter may leave the parameters for the student to write.
    assignment: lacksReference ? { ...assignment, params: paramsIn(program) } : assignment,
    runner: new Runner(engine, program, surroundings, loadSteps, stalls),
    seed,
    isInstrumented,
    shortcuts,
    describer,
    onCrash,
  };
}

/** The parameters' names of some exports, by unit. */
export function paramsIn(program: Program, exports = program.wanted): Measures["params"] {
  const units = exports.flatMap(unitsOf);
  const entries = units.map((unit) => [unit.name, program.definitionOf(unit)?.params]);
  return Object.fromEntries(entries.filter(([, names]) => names));
}

/** Why nothing can run, if that is so. */
export async function problemOf({ runner }: GradingContext): Promise<Problem | undefined> {
  const { program } = runner;
  const fault = !program.problem && (await runner.startup()).fault;
  if (!fault) return program.problem;
  const words = say`The file could not be loaded. ${describeFault(fault, program)}`;
  const at = fault.at ?? { file: Object.keys(program.submission)[0], line: 1 };
  return { kind: "unloaded", words, ...program.pointAt(at) } as Problem;
}

/** Why an export, or one of these units, cannot be tried at all. */
export async function obstacleTo(
  context: GradingContext,
  name: string,
  units?: Unit[],
): Promise<Message | undefined> {
  const { program } = context.runner;
  const unit = program.unwrittenIn(name, units);
  const unwritten = unit && { kind: "not-started", words: say`${unit.name} is not written yet.` };
  return (await problemOf(context)) ?? unwritten ?? program.flawIn(name, units);
}

/** Runs `work` with a fresh sandbox behind it. A fault of the author's names the test file. */
export async function withTestRun<T>(
  context: GradingContext<Runnable>,
  key: string,
  options: RunOptions,
  work: (testRun: TestRun) => T,
): Promise<T> {
  const { assignment, runner, seed } = context;
  let testRun: TestRun | undefined;
  try {
    return await runner.run(key, options, (session) => {
      testRun = new TestRun(session, seed, assignment, context);
      return whileCurrent(testRun, work);
    });
  } catch (error) {
    if (!(error instanceof UserError) || error.file) throw error;
    const file = testRun?.tree.currentFile ?? assignment.suite.tests[0];
    throw new UserError(error.message, `assignments/${assignment.slug}/${file.slice(2)}`);
  } finally {
    clearCurrent();
  }
}

/** Gives `fallback` if `work` breaks. One student's odd code must not stop a grade, or a class's. */
export async function contained<T>(
  { onCrash }: Pick<GradingContext, "onCrash">,
  what: string,
  work: () => Promise<T>,
  fallback: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    // This is about the assignment's own files, and would be the same for every student.
    if (error instanceof UserError) throw error;
    onCrash?.(what, error);
    return fallback();
  }
}
