// Finds the loop in which ungraded code was stopped, by running it again with a trace. The interrupt
// that stopped it knows only which function it was in.
import { code, say, type Location, type Message, type Words } from "@gridbook/common";
import type { Budget, Fault, Runner, Session, Trace } from "@gridbook/sandbox";
import { isFunction, locationOf, SCRATCH, walk, type Program } from "@gridbook/source";
import { loopClue } from "../clues/loops";

const MAX_STEPS = 20_000;
const LOOPING: Fault["kind"][] = ["loop", "clock", "memory", "flood"];

/** A call that was stopped. */
export interface StoppedCall {
  fault: Fault;
  /** Which of its sandbox's operations it was, and how many lines it had read. */
  step: number;
  linesRead: number;
}

export type RunawayPlace = Pick<Message, "words" | "at">;

/** A sentence to follow the fault's own, if it is a runaway that can be placed. `repeat` makes the call again. */
export async function placeOfRunaway(
  runner: Runner,
  { fault, step, linesRead }: StoppedCall,
  budget: Partial<Budget>,
  repeat: (session: Session) => unknown,
): Promise<RunawayPlace | undefined> {
  if (!LOOPING.includes(fault.kind)) return undefined;
  const { program } = runner;
  const tracing = { maxSteps: MAX_STEPS, step, passing: [] };
  // The trace is written inside the sandbox, where student code can garble it.
  const trace = await runner
    .run("runaway", { ...budget, tracing }, (session) => {
      repeat(session);
      return session.trace();
    })
    .catch(() => undefined);
  const stoppedIn = fault.at && functionAt(program, fault.at);
  const loop = trace && loopClue({ trace });
  if (
    trace &&
    loop?.step.site.kind === "loop" &&
    isLast(trace, loop.step.number, linesRead, stoppedIn)
  )
    return { words: say`${inside(functionAt(program, loop.at))}${loop.words}`, at: loop.at };
  if (!stoppedIn?.name) return undefined;
  const { name, at } = stoppedIn;
  return { words: say`It was stopped in ${code(name)}, which starts on line ${at}.`, at };
}

/** A trace holds only the start of a long run, so the loop at its end may be one that did finish. */
function isLast(
  { steps }: Trace,
  from: number,
  linesRead: number,
  stoppedIn?: EnclosingFunction,
): boolean {
  const typed = steps.flatMap(({ texts }) => texts).filter(({ kind }) => kind === "typed");
  return (
    typed.length === linesRead &&
    (!stoppedIn || steps.slice(from - 1).some(({ site }) => holds(stoppedIn, site.at)))
  );
}

/** A function or a method. A scratch cell has no name. */
interface EnclosingFunction {
  name?: string;
  at: Location;
  lastLine: number;
}

const holds = ({ at, lastLine }: EnclosingFunction, { file, line }: Location): boolean =>
  at.file === file && at.line <= line && line <= lastLine;

const inside = (owner?: EnclosingFunction): Words =>
  owner?.name ? say`In ${code(owner.name)}: ` : [];

/** The outermost one, since a callback has no name. */
function functionAt(program: Program, at: Location): EnclosingFunction | undefined {
  const file = program.fileNamed(at.file);
  if (!file) return undefined;
  let found: EnclosingFunction | undefined;
  walk(file.tree, (node, parent = file.tree) => {
    if (!isFunction(node)) return undefined;
    // A method is named by its key, and an arrow function by the variable that it is given to.
    const id = node.id ?? Reflect.get(parent, "key") ?? Reflect.get(parent, "id");
    const candidate = {
      name: id?.name === SCRATCH ? undefined : id?.name,
      at: { ...at, line: locationOf(node).line },
      lastLine: locationOf(node, "end").line,
    };
    if (holds(candidate, at)) found ??= candidate;
    return "skip";
  });
  return found;
}
