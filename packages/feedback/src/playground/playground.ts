// Runs a student's code for its own sake: for a demo, a terminal, or what it prints as it loads.
import {
  printable,
  say,
  textOf,
  type Location,
  type Message,
  type Problem,
} from "@gridbook/common";
import {
  contextFor,
  findFlaw,
  type GradingContext,
  isGrid,
  type Job,
  obstacleTo,
} from "@gridbook/grader/front-end";
import { callExport, type CallResult, type Engine, type Session } from "@gridbook/sandbox";
import { copyData, describeFault, LIMITS, messageOf, type Fault } from "@gridbook/sandbox";
import { isCodeFile, usesPage } from "@gridbook/source";
import { describeFlaw } from "../describe/grid";
import { notesOn } from "../notes";
import { placeOfRunaway, type StoppedCall } from "./runaway";
import { turnsOf, type Turn } from "./turns";

/** What came of a call. `ran` lists the units that ran, unless the `problem` already says where to look. */
export interface Called {
  returned: unknown;
  /** The arguments as the call left them. */
  args: unknown[];
  /** Why the result cannot be used: an error, a runaway, a grid that lost its shape. */
  problem?: string;
  isUnwritten?: boolean;
  ran?: string[];
}

/** What the statements outside every function did. */
export interface Loaded {
  printed: string;
  faults: Problem[];
}

type Trouble = Pick<Called, "problem" | "isUnwritten" | "ran">;

/** A long game is mostly one line again and again, so a run tries up to this many more of it. */
const MAX_AHEAD = 50;

/** More steps than a check gets, since a demo's grid may be larger and a terminal shows more prints. */
const UNGRADED_STEPS = 10 * LIMITS.steps;

const unwritten = (name: string): Trouble => ({
  problem: `Your ${name} is not written yet.`,
  isUnwritten: true,
});

/**
 * Makes an object and uses it. The first list has the constructor's arguments, and each later one a
 * member's name and its arguments, as in `[[], ["push", 1], ["size"]]`. Gives the result of each use.
 */
function useObject(Class: unknown, lists: unknown[]): unknown[] {
  const [first, ...uses] = lists as [unknown[], ...[string, ...unknown[]][]];
  const object = Reflect.construct(Class as never, first) as Record<string, unknown>;
  return uses.map(([key, ...args]) => {
    const member = object[key];
    return typeof member === "function" ? member.apply(object, args) : copyData(member);
  });
}

function shownOutput(text: string): string {
  const cut = text.length > LIMITS.outputCharacters ? "\n(Any more is left out.)" : "";
  return printable(text) + cut;
}

export class Playground {
  private readonly context: GradingContext;
  /** The turns that were run ahead, by the lines that lead to each. */
  private foreseen = new Map<string, Turn>();

  constructor(engine: Engine, job: Job) {
    this.context = contextFor(engine, job);
  }

  async syntaxErrors(): Promise<Problem[]> {
    const { problem, syntaxErrors } = this.context.runner.program;
    return this.named(problem ? [problem] : syntaxErrors);
  }

  /** Why an export cannot run at all, if that is so. */
  async obstacleTo(name: string): Promise<Message | undefined> {
    const obstacle = await obstacleTo(this.context, name);
    const declaredAt = this.context.runner.program.found.get(name)?.at;
    return this.named(obstacle && { at: declaredAt, ...obstacle });
  }

  /** What a report would note about the files, such as a statement that was skipped. */
  async notes(): Promise<Message[]> {
    return this.named(await notesOn(this.context));
  }

  async load(): Promise<Loaded> {
    const { runner, assignment } = this.context;
    const { program } = runner;
    if (program.problem) return { printed: "", faults: [] };
    const { skipped } = await runner.startup();
    const faults = program.statements.flatMap(({ index, at }) => {
      const fault = skipped.get(index);
      if (!fault || fault.kind === "syntax") return [];
      const words = say`The statement on line ${at} was skipped. ${describeFault(fault, program)}`;
      return { kind: "skipped", words, ...program.pointAt(at) } as Problem;
    });
    // Printing takes steps too, which a graded load is spared.
    const steps = assignment.loadSteps + UNGRADED_STEPS;
    const text = await runner.run("prints at load", { steps }, (session) => {
      session.modules.load({ playFrom: 0 });
      return session.loader.events.map(([, each]) => each).join("");
    });
    return { printed: shownOutput(text), faults: this.named(faults) };
  }

  /** One file of an author's own starter, run by itself. */
  async loadFile(file: string): Promise<Loaded> {
    const { runner, assignment } = this.context;
    const { program } = runner;
    // A page's script cannot run by itself. The preview shows what it prints.
    const isOfPage = assignment.hasDom && program.files.some(usesPage);
    if (program.problem || !isCodeFile(file) || isOfPage) return { printed: "", faults: [] };
    const steps = assignment.loadSteps + UNGRADED_STEPS;
    const { text, fault } = await runner.run(`prints of ${file}`, { steps }, (session) => {
      const { events, fault } = session.modules.play(`./${file}`, assignment.ownStarter?.scripts);
      return { text: events.map(([, each]) => each).join(""), fault };
    });
    const isFault = fault && fault.kind !== "syntax" && fault.kind !== "exit";
    const faults = isFault ? [messageOf(fault, program) as Problem] : [];
    return { printed: shownOutput(text), faults: this.named(faults) };
  }

  /** For a class, `args` are as `useObject` takes them. */
  async call(name: string, args: unknown[]): Promise<Called> {
    const isClass = this.context.assignment.exports.some(
      (each) => each.name === name && each.kind === "class",
    );
    const refused = await this.refusal(name);
    if (refused) return { returned: undefined, args, ...refused };
    const { fault, ...outcome } = await this.run(name, [name, args], (session) => {
      const {
        fault,
        returned,
        args: after,
      } = callExport(session, name, args, isClass ? useObject : undefined);
      const { called: ran } = session.mark;
      return { fault, returned: postable(returned), args: after.map(postable), ran };
    });
    if (fault) return { ...outcome, ran: undefined, ...this.explain(fault, outcome.ran) };
    const params = this.context.assignment.params[name];
    for (const [index, arg] of args.entries()) {
      const flaw = isGrid(arg) && findFlaw(outcome.args[index], arg);
      if (flaw)
        return {
          ...outcome,
          problem: `Your code went wrong. ${describeFlaw(params[index], flaw).message}`,
        };
    }
    return { ...outcome, problem: undefined };
  }

  /** The sandbox cannot pause for input, so the program runs again from the start for each turn. */
  async play(typed: string[]): Promise<Turn> {
    const program = this.context.assignment.exports.find(({ isProgram }) => isProgram);
    if (!program) throw new Error("This assignment has no program to play.");
    const { name } = program;
    const refused = await this.refusal(name);
    if (refused) return { events: [], problem: refused.problem };

    const key = JSON.stringify(typed);
    if (!this.foreseen.has(key)) await this.runAhead(name, typed);
    return this.foreseen.get(key) ?? (await this.turns(name, typed, typed.length))[0];
  }

  /** If the last line has been typed again and again, works out the turns for more of it in one run. */
  private async runAhead(name: string, typed: string[]): Promise<void> {
    const lastLine = typed[typed.length - 1];
    const streakStart = typed.findLastIndex((line) => line !== lastLine) + 1;
    const repeats = typed.length - streakStart - 1;
    if (repeats <= 0) return;
    const ahead = Array<string>(Math.min(2 * repeats, MAX_AHEAD)).fill(lastLine);
    const lines = [...typed, ...ahead];
    // The last turn is left out: a fault that loses the output cannot be put down to one line.
    const turns = (await this.turns(name, lines, typed.length)).slice(0, -1);
    const keyAt = (at: number): string => JSON.stringify(lines.slice(0, typed.length + at));
    this.foreseen = new Map(turns.map((turn, at) => [keyAt(at), turn]));
  }

  /** The turn that follows the first `playFrom` lines, and each one after it. */
  private async turns(name: string, lines: string[], playFrom: number): Promise<Turn[]> {
    const start = (session: Session, from = 0): CallResult => {
      session.modules.restart({ playFrom: from });
      session.type(lines);
      return callExport(session, name, [[]]);
    };
    let stop: StoppedCall | undefined;
    const turns = await this.run(name, lines, (session) => {
      const { events, fault } = start(session, playFrom);
      stop = fault && { fault, step: session.mark.step, linesRead: lines.length };
      const turns = turnsOf([...session.loader.events, ...events]);
      const last = turns[turns.length - 1];
      last.wantsInput = fault?.kind === "input";
      if (fault && !last.wantsInput && fault.kind !== "exit") {
        last.problem = this.explain(fault, session.mark.called).problem;
        // An interrupt knows only where the function starts, which is not where it loops.
        last.source = this.sourceAt(fault.kind === "loop" ? undefined : fault.at);
      }
      return turns;
    });
    const place =
      stop && (await placeOfRunaway(this.context.runner, stop, this.budgetOf(name), start));
    const last = turns.at(-1);
    if (place && last) {
      last.problem += `\n${textOf(this.named(place.words))}`;
      last.source = this.sourceAt(place.at);
    }
    return turns;
  }

  private sourceAt(at: Location | undefined): Turn["source"] {
    return this.named(this.context.runner.program.pointAt(at));
  }

  private named<T>(data: T): T {
    return this.context.runner.program.naming(data);
  }

  private run<T>(name: string, key: unknown, work: (session: Session) => T): Promise<T> {
    return this.context.runner.run(JSON.stringify(key), this.budgetOf(name), work);
  }

  private budgetOf(name: string): { steps: number } {
    const { checks = [] } =
      this.context.assignment.functions.find((each) => each.name === name) ?? {};
    return { steps: Math.max(UNGRADED_STEPS, ...checks.map((check) => check.steps)) };
  }

  private async refusal(name: string): Promise<Trouble | undefined> {
    const obstacle = await obstacleTo(this.context, name);
    if (obstacle?.kind === "not-started") return unwritten(name);
    const lead = obstacle?.kind === "missing" ? "" : `Your ${name} cannot run. `;
    return obstacle && { problem: lead + textOf(this.named(obstacle)) };
  }

  /** The fault may lie in any of the units that `ran`, so the words accuse none without proof. */
  private explain(fault: Fault, ran: string[]): Trouble {
    const { program } = this.context.runner;
    const stub = fault.isUnwritten && ran.findLast((unit) => program.found.get(unit)?.untouched);
    if (stub) return unwritten(stub);
    if (fault.syntaxError)
      return { problem: `Your code has a syntax error. ${textOf(this.named(fault.syntaxError))}` };
    const problem = `Your code went wrong. ${textOf(this.named(describeFault(fault, program)))}`;
    const [error] = program.syntaxErrors;
    // What was set aside may have declared the very name that is now missing.
    return error
      ? { problem: `${problem}\nMend your syntax error first. ${textOf(this.named(error))}` }
      : { problem, ran };
  }
}

/** Functions and instances stay in the sandbox, so a page gets undefined for what holds one. */
function postable(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return undefined;
  }
}
