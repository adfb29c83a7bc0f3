// Runs a few lines for their own sake, and shows what they print and give. Nothing here is graded.
import { printable, say, type Message, type Problem } from "@gridbook/common";
import {
  callExport,
  type CallResult,
  type Fault,
  messageOf,
  OF_PAGE,
  type Runner,
  type Session,
  type Trace,
} from "@gridbook/sandbox";
import { excerptOf, SCRATCH } from "@gridbook/source";
import { replayStepsOf } from "../clues/replay-steps";
import { htmlOf, safePageOf } from "../page/safe-page";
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

/** A page shows a tab as one, and someone who prints it wants to see that. */
const printableWithTabs = (text: string): string => text.split("\t").map(printable).join("\t");

/** Undefined if the code has put nothing on a page. */
function pictureOf({ pages }: Session): string | undefined {
  const root = pages?.snapshot()?.root;
  const page = root && safePageOf(root, {});
  return page?.body.children.length ? htmlOf(page) : undefined;
}

export interface SnippetPlan {
  /** Its program has the snippet as the export `SCRATCH`. */
  runner: Runner;
  /** Why it cannot run, if that is so. */
  problem?: Problem;
  code: string;
  /** The file that it was added to, and that file's text with the code after it. */
  file: string;
  shown: string;
  budget: { steps: number; totalSteps: number };
  /** What the player calls it. */
  title: string;
}

export class Snippet {
  constructor(private readonly plan: SnippetPlan) {}

  async run(): Promise<Tried> {
    const { runner, problem, code, budget } = this.plan;
    if (problem) return { events: [], values: [], problem };
    let stop: StoppedCall | undefined;
    const tried = await runner.run(`try ${code}`, budget, (session): Tried => {
      const { events, fault, returned } = this.call(session);
      stop = fault && {
        fault,
        step: session.mark.step,
        linesRead: events.filter(([kind]) => kind === "typed").length,
      };
      const shown = events.map(([kind, text]): Tried["events"][number] => [
        kind,
        printableWithTabs(text),
      ]);
      const page = pictureOf(session);
      if (fault?.kind === "exit") return { events: shown, values: [] };
      if (fault) return { events: shown, values: [], problem: this.problemOf(fault), page };
      const [value, variables] = (returned ?? []) as [unknown, object?];
      const draw = (label: string, each: unknown): Drawing => {
        const text = OF_PAGE.has(each as object) && session.pages?.labelOf(each);
        return text ? { label, text: printable(text) } : drawingOf(label, each);
      };
      const values =
        value === undefined
          ? Object.entries(variables ?? {}).map(([name, each]) => draw(name, each))
          : [draw("", value)];
      const errors = session.pages?.events.filter((event) => event.type === "error") ?? [];
      const problem = errors.length > 0 ? this.problemOf(errors[0].fault) : undefined;
      return { events: shown, values, page, problem };
    });
    if (!stop) return tried;
    const place = await placeOfRunaway(runner, stop, budget, (again) => this.call(again));
    return place ? { ...tried, problem: this.problemOf(stop.fault, place) } : tried;
  }

  /** Undefined if no line ran. */
  async replay(): Promise<Replay | undefined> {
    const { runner, code, budget, title } = this.plan;
    if (this.plan.problem) return undefined;
    const { step, problem } = await runner.run(`try ${code}`, budget, (session) => {
      const { fault } = this.call(session);
      const isThrown = fault?.kind === "error" || fault?.kind === "thrown";
      return { step: session.mark.step, problem: isThrown && this.problemOf(fault) };
    });
    const trace = await runner.run(
      `trace ${code}`,
      { ...budget, tracing: { maxSteps: MAX_STEPS, step, passing: [] } },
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
        frame.name === SCRATCH ? { ...frame, name: title } : frame,
      ),
    }));
    const key = problem && !isCut && { step: steps.length - 1, words: problem.words };
    return runner.program.naming({
      call: title,
      steps,
      length,
      isCut,
      key: key || undefined,
      steppedOver: [],
    });
  }

  private call(session: Session): CallResult {
    const typed = this.plan.code.split("\n").filter((line) => line.trimStart().startsWith(INPUT));
    session.type(typed.map((line) => line.trimStart().slice(INPUT.length).replace(/^ /, "")));
    return callExport(session, SCRATCH, []);
  }

  private problemOf(fault: Fault, place?: RunawayPlace): Message {
    if (fault.kind === "input") {
      const words = say`It is waiting for input. To type a line, add a comment such as "${INPUT} 1" to this cell.`;
      return { kind: fault.kind, words };
    }
    const { program } = this.plan.runner;
    const plain = messageOf(fault, program);
    const message = place
      ? { ...plain, ...program.pointAt(place.at), words: say`${plain.words} ${place.words}` }
      : plain;
    const { at } = message;
    if (at?.file !== this.plan.file) return program.naming(message);
    // The excerpt is from the cell as it was written, without its wrapper.
    return program.naming({ ...message, excerpt: excerptOf(this.plan.shown, at.line) });
  }
}
