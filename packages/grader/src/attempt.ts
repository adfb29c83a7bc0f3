import { UserError } from "@gridbook/common";
import { Stopped, type Runner, type RunOptions } from "@gridbook/sandbox";
import type { Assignment, Check, Rubric, Sources } from "./assignment";
import type { Call } from "./explain/call";
import type { Explained } from "./explain/failed";
import { testFileOf } from "./hidden";
import { passesOf } from "./passes";
import type { Failure, Printed } from "./report";
import { runTest } from "./suite/run";
import { clearStage, onStage, Stage } from "./suite/stage";

/** One go at one check, with some units replaced by the reference's or with none. */
export interface Attempt extends Partial<Explained> {
  replaced: string[];
  /** The units that ran during calls, that the test itself called, and that ran at load. */
  called: string[];
  asked: string[];
  calledAtLoad: string[];
  /** The latest call of what the check is about, if the failure showed only in a later one. */
  suspect?: Call;
  printed?: Printed;
}

/** What it takes to run the tests on one file. */
export interface Rig<A = Assignment> {
  assignment: A;
  runner: Runner;
  seed: number;
  isInstrumented?: boolean;
}

/** Runs `work` with a fresh sandbox behind it. A fault of the author's names the test file. */
export async function withStage<T>(
  { assignment, runner, seed }: Rig<Sources & Pick<Rubric, "parts" | "params">>,
  key: string,
  options: RunOptions,
  work: (stage: Stage) => T,
): Promise<T> {
  try {
    return await runner.run(key, options, (session) =>
      onStage(new Stage(session, seed, assignment), work),
    );
  } catch (error) {
    if (!(error instanceof UserError) || error.message.startsWith("assignments/")) throw error;
    const file = `assignments/${assignment.slug}/${testFileOf(assignment.suite).slice(2)}`;
    throw new UserError(`${file}: ${error.message}`);
  } finally {
    clearStage();
  }
}

/** Instrumented code takes more steps, traced or not. */
const SLOWDOWN = 20;

export function underTracer({
  steps,
  totalSteps,
}: Pick<Check, "steps" | "totalSteps">): RunOptions {
  const tracing = { step: 0, passing: [], maxSteps: 0 };
  return { steps: steps * SLOWDOWN, totalSteps: totalSteps * SLOWDOWN, tracing };
}

export async function attemptCheck(
  rig: Rig,
  name: string,
  check: Check,
  replaced: string[],
): Promise<Attempt> {
  const { program } = rig.runner;
  const missing = program.parts.get(name)?.missing;
  const unrun = (failure: Failure): Attempt => ({
    replaced,
    called: [],
    asked: [],
    calledAtLoad: [],
    failure,
  });
  const broken = [name, ...check.subjects].map((unit) => program.syntaxErrorIn(unit)).find(Boolean);
  if (broken) return unrun({ kind: "syntax", ...broken });
  if (missing) return unrun({ kind: "missing", message: missing });

  const passes = passesOf(rig.assignment);
  const known = await passes.find(rig, check, replaced);
  if (known) return known;
  try {
    const options = { ...check, replaced, ...(rig.isInstrumented && underTracer(check)) };
    const [attempt, used] = await withStage(rig, check.id, options, (stage) => {
      const attempt = attemptOn(stage, rig.assignment, check, replaced);
      const { needs, used } = stage.session;
      // Near a limit, the rest of the file may tip the balance.
      const isClear = needs.steps < check.steps / 2 && needs.totalSteps < check.totalSteps / 2;
      return [attempt, !attempt.failure && isClear && [...used]] as const;
    });
    if (used) await passes.add(rig, check, attempt, used);
    return attempt;
  } catch (error) {
    if (error instanceof Stopped) return unrun({ kind: "loop", message: error.message });
    throw error;
  }
}

function attemptOn(stage: Stage, sources: Sources, check: Check, replaced: string[]): Attempt {
  const explained = runTest(sources, stage, check.path, check.isInOrder);
  const { calls, session } = stage;
  const { called, asked, calledAtLoad } = session.mark;
  const attempt = { replaced, called, asked, calledAtLoad };
  if (!explained) return { ...attempt, printed: calls.find((call) => call.logged())?.logged() };
  const { call } = explained;
  const isAbout = ({ callee }: Call): boolean => check.subjects.includes(callee.unit);
  const showsLate = call && !call.outcome.fault && !isAbout(call);
  const suspect = showsLate ? calls.slice(0, calls.indexOf(call)).findLast(isAbout) : undefined;
  return { ...attempt, ...explained, suspect };
}
