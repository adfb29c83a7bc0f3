import { UserError, type Runner } from "@gridbook/sandbox";
import type { Assignment, Check, Rubric, Sources } from "./assignment";
import type { Explained } from "./explain/failed";
import { runTest } from "./suite/run";
import { clearStage, onStage, Stage } from "./suite/stage";

/** One go at one check, with some units replaced by the reference's or with none. */
export interface Attempt extends Partial<Explained> {
  replaced: string[];
  /** The units that ran during calls, that the test itself called, and that ran at load. */
  called: string[];
  asked: string[];
  calledAtLoad: string[];
}

/** What it takes to run the tests on one file. */
export interface Rig<A = Assignment> {
  assignment: A;
  runner: Runner;
  seed: number;
}

/** Runs `work` with a fresh sandbox behind it. A fault of the author's names the test file. */
export async function withStage<T>(
  { assignment, runner, seed }: Rig<Sources & Pick<Rubric, "parts" | "params">>,
  key: string,
  options: Parameters<Runner["run"]>[1],
  work: (stage: Stage) => T,
): Promise<T> {
  try {
    return await runner.run(key, options, (session) =>
      onStage(new Stage(session, seed, assignment), work),
    );
  } catch (error) {
    if (!(error instanceof UserError) || error.message.startsWith("assignments/")) throw error;
    const file = `assignments/${assignment.slug}/${assignment.suite.entry.slice(2)}`;
    throw new UserError(`${file}: ${error.message}`);
  } finally {
    clearStage();
  }
}

export async function attemptCheck(
  rig: Rig,
  name: string,
  check: Check,
  replaced: string[],
): Promise<Attempt> {
  const missing = rig.runner.program.parts.get(name)?.missing;
  if (missing) {
    const failure = { kind: "missing", message: missing } as const;
    return { replaced, called: [], asked: [], calledAtLoad: [], failure };
  }
  return withStage(rig, check.id, { ...check, replaced }, (stage) => {
    const explained = runTest(rig.assignment, stage, check.path, check.isInOrder);
    const { called, asked, calledAtLoad } = stage.session.mark;
    return { replaced, called, asked, calledAtLoad, ...explained };
  });
}
