import { describeFault, Stopped } from "@gridbook/sandbox";
import { isAbout, type Check, type Sources } from "./assignment";
import type { Call } from "./explain/call";
import type { Explained } from "./explain/failed";
import type { Failure, Printed } from "./report";
import { underTracer, withStage, type Rig } from "./rig";
import { runTest } from "./suite/run";
import type { Stage } from "./suite/stage";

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
  /** On a pass that is well within its budgets, the exports that it used. */
  used?: string[];
}

export async function attemptCheck(
  rig: Rig,
  name: string,
  check: Check,
  replaced: string[],
): Promise<Attempt> {
  const unrun = (failure: Failure): Attempt => ({
    replaced,
    called: [],
    asked: [],
    calledAtLoad: [],
    failure,
  });
  const flaw = rig.runner.program.flawIn(name, check.subjects);
  if (flaw) return unrun(flaw);
  try {
    const options = { ...check, replaced, ...(rig.isInstrumented && underTracer(check)) };
    return await withStage(rig, check.id, options, (stage) =>
      attemptOn(stage, rig.assignment, check, replaced),
    );
  } catch (error) {
    if (error instanceof Stopped) return unrun({ kind: "loop", words: describeFault(error.fault) });
    throw error;
  }
}

function attemptOn(stage: Stage, sources: Sources, check: Check, replaced: string[]): Attempt {
  const explained = runTest(sources, stage, check.path, check.isInOrder);
  const { calls, session } = stage;
  const { called, asked, calledAtLoad } = session.mark;
  const attempt = { replaced, called, asked, calledAtLoad };
  if (!explained) {
    const { needs, used } = session;
    // Near a limit, the rest of the file may tip the balance.
    const isClear = needs.steps < check.steps / 2 && needs.totalSteps < check.totalSteps / 2;
    const printed = calls.find((call) => call.logged())?.logged();
    return { ...attempt, printed, used: isClear ? [...used] : undefined };
  }
  const { call } = explained;
  const isSubject = ({ callee }: Call): boolean => isAbout(check, callee.unit.name);
  const showsLate = call && !call.outcome.fault && !isSubject(call);
  const suspect = showsLate ? calls.slice(0, calls.indexOf(call)).findLast(isSubject) : undefined;
  return { ...attempt, ...explained, suspect };
}
