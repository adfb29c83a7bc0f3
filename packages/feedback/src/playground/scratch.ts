// Runs a few lines of the student's own beside their file. Nothing here is graded.
import { printable, say, type Message, type Problem } from "@gridbook/common";
import { checksOf, contextFor, type Job } from "@gridbook/grader/front-end";
import {
  callExport,
  type CallResult,
  type Engine,
  type Fault,
  messageOf,
  type Runner,
  type Session,
  type Trace,
} from "@gridbook/sandbox";
import { excerptOf, SCRATCH, withScratch } from "@gridbook/source";
import { replayStepsOf } from "../clues/replay-steps";
import type { Replay } from "../report/replay";
import type { Drawing, Tried } from "../report/report";
import { drawingOf } from "./drawing";
import { placeOfRunaway, type RunawayPlace, type StoppedCall } from "./runaway";
import { INPUT } from "./script";

const MAX_STEPS = 20_000;
/** What a replay keeps of a long run. */
const STEPS_AT_START = 1000;
const STEPS_AT_END = 150;

/** A cell is wrapped in a function, whose `return` the student did not write and should not see. */
function hideWrapper({ steps }: Trace): void {
  const last = steps.findLast(({ caller }) => !caller);
  if (!last) return;
  last.exit = undefined;
  if (last === steps.at(-1) && last.site.code.startsWith("[undefined,{")) steps.pop();
}

export class Scratch {
  private readonly runner: Runner;
  private readonly problem?: Problem;
  /** The file and then the cell, as the student sees them. */
  private readonly shown: string;
  private readonly budget: { steps: number; totalSteps: number };

  /** The lines of `code` are numbered on from those of `file`, after one empty line. */
  constructor(
    engine: Engine,
    job: Job,
    private readonly code: string,
    private readonly file = job.assignment.files[0],
  ) {
    const text = job.submission[file];
    const joined = withScratch({ name: file, text }, code);
    // Here every print is wanted, not only those of functions whose job is printing.
    const exports = job.assignment.exports.map((each) => ({ ...each, prints: true }));
    const submission = { ...job.submission, [file]: typeof joined === "string" ? joined : text };
    const assignment = { ...job.assignment, exports };
    this.runner = contextFor(engine, { ...job, assignment, submission }).runner;
    this.problem =
      typeof joined === "string" ? this.runner.program.problem : this.runner.program.naming(joined);
    this.shown = `${text}\n${code}`;
    const checks = checksOf(job.assignment);
    this.budget = {
      steps: Math.max(...checks.map(({ steps }) => steps)),
      totalSteps: Math.max(...checks.map(({ totalSteps }) => totalSteps)),
    };
  }

  async run(): Promise<Tried> {
    const { runner, problem } = this;
    if (problem) return { events: [], values: [], problem };
    let stop: StoppedCall | undefined;
    const tried = await runner.run(`try ${this.code}`, this.budget, (session): Tried => {
      const { events, fault, returned } = this.call(session);
      stop = fault && {
        fault,
        step: session.mark.step,
        linesRead: events.filter(([kind]) => kind === "typed").length,
      };
      const shown = events.map(([kind, text]): Tried["events"][number] => [kind, printable(text)]);
      if (fault?.kind === "exit") return { events: shown, values: [] };
      if (fault) return { events: shown, values: [], problem: this.problemOf(fault) };
      const [value, variables] = (returned ?? []) as [unknown, object?];
      const values: Drawing[] =
        value === undefined
          ? Object.entries(variables ?? {}).map(([name, each]) => drawingOf(name, each))
          : [drawingOf("", value)];
      return { events: shown, values };
    });
    if (!stop) return tried;
    const place = await placeOfRunaway(runner, stop, this.budget, (again) => this.call(again));
    return place ? { ...tried, problem: this.problemOf(stop.fault, place) } : tried;
  }

  /** Undefined if no line ran. */
  async replay(): Promise<Replay | undefined> {
    const { runner } = this;
    if (this.problem) return undefined;
    const { step, problem } = await runner.run(`try ${this.code}`, this.budget, (session) => {
      const { fault } = this.call(session);
      const isThrown = fault?.kind === "error" || fault?.kind === "thrown";
      return { step: session.mark.step, problem: isThrown && this.problemOf(fault) };
    });
    const trace = await runner.run(
      `trace ${this.code}`,
      { ...this.budget, tracing: { maxSteps: MAX_STEPS, step, passing: [] } },
      (session) => {
        this.call(session);
        return session.trace();
      },
    );
    hideWrapper(trace);
    const { length } = trace.steps;
    const { isCut } = trace;
    if (length === 0) return undefined;
    const windows: [number, number][] = [[1, STEPS_AT_START]];
    if (!isCut) windows.push([length - STEPS_AT_END, length]);
    const steps = replayStepsOf(trace, windows).map((each) => ({
      ...each,
      frames: each.frames.map((frame) =>
        frame.name === SCRATCH ? { ...frame, name: "Try it" } : frame,
      ),
    }));
    const key = problem && !isCut && { step: steps.length - 1, words: problem.words };
    return runner.program.naming({
      call: "Try it",
      steps,
      length,
      isCut,
      key: key || undefined,
      steppedOver: [],
    });
  }

  private call(session: Session): CallResult {
    const typed = this.code.split("\n").filter((line) => line.trimStart().startsWith(INPUT));
    session.type(typed.map((line) => line.trimStart().slice(INPUT.length).replace(/^ /, "")));
    return callExport(session, SCRATCH, []);
  }

  private problemOf(fault: Fault, place?: RunawayPlace): Message {
    if (fault.kind === "input") {
      const words = say`It is waiting for input. To type a line, add a comment such as "${INPUT} 1" to this cell.`;
      return { kind: fault.kind, words };
    }
    const { program } = this.runner;
    const plain = messageOf(fault, program);
    const message = place
      ? { ...plain, ...program.pointAt(place.at), words: say`${plain.words} ${place.words}` }
      : plain;
    const { at } = message;
    if (at?.file !== this.file) return program.naming(message);
    // The excerpt is from the cell as it was written, without its wrapper.
    return program.naming({ ...message, excerpt: excerptOf(this.shown, at.line) });
  }
}
