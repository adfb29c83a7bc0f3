// What it takes to run tests, or anything else, on one submission.
import { say, UserError, type Message, type Problem } from "@gridbook/common";
import { describeFault, type Engine, Runner, type RunOptions } from "@gridbook/sandbox";
import { Program, type Unit } from "@gridbook/source";
import { type Assignment, type Job, type Measures, type Sources } from "./assignment";
import { testFileOf } from "./hidden";
import type { Recording } from "./suite/snapshots";
import { offeredIn } from "./offered";
import { clearStage, onStage, Stage } from "./suite/stage";

export interface Rig<A = Assignment> {
  assignment: A;
  runner: Runner;
  seed: number;
  isInstrumented?: boolean;
  /** Set while the tests first run on the reference, when what they do may be refused. */
  isMeasuring?: boolean;
  /** Set while snapshots are recorded from the reference. */
  recording?: Recording;
  /** Is told when a hint or a clue breaks, which must never cost a grade. */
  onCrash?: (what: string, error: unknown) => void;
}

export function rigFor(
  engine: Engine,
  job: Job,
  onCrash?: Rig["onCrash"],
  libraries?: Record<string, string>,
): Rig {
  const { assignment, submission, seed, reference, stalls, isInstrumented } = job;
  const { exports, loadSteps } = assignment;
  const program = new Program(submission, exports);
  const runner = new Runner(
    engine,
    program,
    { ...offeredIn(assignment, submission), seed, reference, libraries },
    loadSteps,
    stalls,
  );
  return { assignment, runner, seed, isInstrumented, onCrash };
}

/** Why nothing can run, if that is so. */
export async function problemOf({ runner }: Rig): Promise<Problem | undefined> {
  const { program } = runner;
  const fault = !program.problem && (await runner.startup()).fault;
  if (!fault) return program.problem;
  const words = say`The file could not be loaded. ${describeFault(fault, program)}`;
  const at = fault.at ?? { file: program.files[0].name, line: 1 };
  return { kind: "unloaded", words, ...program.pointAt(at) } as Problem;
}

/** Why an export, or one of these units, cannot be tried at all. */
export async function obstacleTo(
  rig: Rig,
  name: string,
  units?: Unit[],
): Promise<Message | undefined> {
  const { program } = rig.runner;
  const unit = program.unwrittenIn(name, units);
  const unwritten = unit && { kind: "not-started", words: say`${unit.name} is not written yet.` };
  return (await problemOf(rig)) ?? unwritten ?? program.flawIn(name, units);
}

/** Runs `work` with a fresh sandbox behind it. A fault of the author's names the test file. */
export async function withStage<T>(
  { assignment, runner, seed, isMeasuring, recording }: Rig<Sources & Pick<Measures, "params">>,
  key: string,
  options: RunOptions,
  work: (stage: Stage) => T,
): Promise<T> {
  try {
    return await runner.run(key, options, (session) =>
      onStage(new Stage(session, seed, assignment.params, recording), work, isMeasuring),
    );
  } catch (error) {
    if (!(error instanceof UserError) || error.file) throw error;
    throw new UserError(
      error.message,
      `assignments/${assignment.slug}/${testFileOf(assignment.suite).slice(2)}`,
    );
  } finally {
    clearStage();
  }
}
