// Runs a few lines of the student's own beside their file. Nothing here is graded.
import { printable } from "@gridbook/common";
import {
  describeFault,
  Program,
  Runner,
  type Engine,
  type Fault,
  type Session,
  type Trace,
  type TraceRequest,
} from "@gridbook/sandbox";
import { excerptOf, SCRATCH, withScratch, type Problem } from "@gridbook/source";
import { underTracer } from "../attempt";
import { framesOf } from "../clues/frames";
import type { Job } from "../grading";
import type { Replay } from "../replay";
import type { Drawing, Tried } from "../report";
import { drawingOf } from "./drawing";
import { INPUT } from "./script";

const MAX_STEPS = 20_000;
/** What a replay keeps of a long run. */
const [OPENING, ENDING] = [1000, 150];

export class Scratch {
  private readonly runner: Runner | Problem;
  private readonly budget: { steps: number; totalSteps: number };

  /** The lines of `code` are numbered on from the file's, after one empty line. */
  constructor(
    engine: Engine,
    { assignment, source, seed, stalls }: Job,
    private readonly code: string,
  ) {
    const { modules, loadSteps, functions } = assignment;
    // Here every print is wanted, not only those of functions whose job is printing.
    const parts = assignment.parts.map((part) => ({ ...part, prints: true }));
    const joined = withScratch(source, code);
    const program = typeof joined === "string" ? Program.compile(joined, parts) : joined;
    this.runner =
      program instanceof Program
        ? new Runner(engine, program, { parts, seed, modules }, loadSteps, stalls)
        : program;
    const checks = functions.flatMap((each) => each.checks);
    this.budget = {
      steps: Math.max(...checks.map(({ steps }) => steps)),
      totalSteps: Math.max(...checks.map(({ totalSteps }) => totalSteps)),
    };
  }

  async run(): Promise<Tried> {
    const { runner } = this;
    if (!(runner instanceof Runner)) return { events: [], values: [], problem: runner };
    return runner.run(`try ${this.code}`, this.budget, (session) => {
      const { events, fault, returned } = this.call(session);
      const shown = events.map(([kind, text]): Tried["events"][number] => [kind, printable(text)]);
      if (fault?.kind === "exit") return { events: shown, values: [] };
      if (fault) return { events: shown, values: [], problem: this.problemOf(fault, session) };
      const [value, variables] = (returned ?? []) as [unknown, object?];
      const values: Drawing[] =
        value === undefined
          ? Object.entries(variables ?? {}).map(([name, each]) => drawingOf(name, each))
          : [drawingOf("", value)];
      return { events: shown, values };
    });
  }

  /** Undefined if no line ran. */
  async replay(): Promise<Replay | undefined> {
    const { runner } = this;
    if (!(runner instanceof Runner)) return undefined;
    const { step, problem } = await runner.run(`try ${this.code}`, this.budget, (session) => {
      const { fault } = this.call(session);
      const isThrown = fault?.kind === "error" || fault?.kind === "thrown";
      return { step: session.mark.step, problem: isThrown && this.problemOf(fault, session) };
    });
    const trace = (request: Omit<TraceRequest, "over">): Promise<Trace> =>
      runner.run(
        `trace ${this.code}`,
        { ...underTracer(this.budget), tracing: { ...request, step, passing: [] } },
        (session) => (this.call(session), session.trace()),
      );
    const outline = await trace({ maxSteps: MAX_STEPS });
    const { length } = outline.steps;
    if (length === 0) return undefined;
    const windows: [number, number][] = [[1, OPENING]];
    if (!outline.isCut) windows.push([length - ENDING, length]);
    const detailed = await trace({ windows, maxSteps: outline.isCut ? OPENING + 1 : length });
    const steps = framesOf(detailed, windows).map((each) => ({
      ...each,
      calls: each.calls.map((name) => (name === SCRATCH ? "Try it" : name)),
      // That is how the cell's value and variables come out, and no return of the student's.
      returned: each.calls.length > 1 ? each.returned : undefined,
    }));
    const key = problem && !outline.isCut && { step: steps.length - 1, text: problem.message };
    const { isCut } = outline;
    return { call: "Try it", steps, length, isCut, key: key || undefined, steppedOver: [] };
  }

  private call(session: Session): ReturnType<Session["call"]> {
    const typed = this.code.split("\n").filter((line) => line.trimStart().startsWith(INPUT));
    session.type(typed.map((line) => line.trimStart().slice(INPUT.length).replace(/^ /, "")));
    return session.call(SCRATCH, []);
  }

  private problemOf(fault: Fault, { program }: Session): NonNullable<Tried["problem"]> {
    if (fault.kind === "input")
      return {
        message: `It is waiting for input. To type a line, add a comment such as "${INPUT} 1" to this cell.`,
      };
    // The line of an interrupt is where the function starts, not where its loop is.
    const line = fault.kind === "loop" ? undefined : fault.line;
    const source = program.source.split(`export function ${SCRATCH}`)[0];
    const lines = [...source.split("\n"), ...this.code.split("\n")].join("\n");
    return {
      message: printable(describeFault(fault, program.source)),
      excerpt: line ? excerptOf(lines, line) : undefined,
    };
  }
}
