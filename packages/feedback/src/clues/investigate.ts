// Runs a failed check again on instrumented code, to get a trace of the call that matters. The clues
// and the step-by-step replay are both made from that trace.
import { clipped, isSameLine, type Location, say } from "@gridbook/common";
import {
  type Attempt,
  type Call,
  type Check,
  type GradingContext,
  isEqual,
  rerun,
  styleSheetsOf,
} from "@gridbook/grader/front-end";
import { describeFault, isRunaway, type Step, Stopped, type Trace } from "@gridbook/sandbox";
import { lintFindingsIn } from "@gridbook/source";
import { codeAlone, faultFailureOf } from "../describe/call";
import type { Replay } from "../report/replay";
import type { Clue, Failure } from "../report/report";
import { cluesFrom } from "./clues";
import { writeToInput } from "./oddities";
import { firstWrongPrint } from "./output";
import { replayStepsOf } from "./replay-steps";
import { isOn, type TracedClue, type TracedFailure } from "./traced-failure";
import { stepForWrongCell } from "./wrong-part";

const MAX_STEPS = 20_000;
/** A call that never ends only repeats itself, so a shorter trace tells as much. */
const MAX_RUNAWAY_STEPS = 1500;
/** Each step that changes a page copies it. */
const MAX_PAGE_STEPS = 5000;
const MANY_CALLS = 50;

/** A replay of a long run keeps its start, and the steps round the one that matters. */
const STEPS_AT_START = 60;
const STEPS_BEFORE_KEY = 150;
const STEPS_AFTER_KEY = 60;

export class Investigation {
  /** `passing` names the helpers that pass their own checks. The trace steps over them. */
  constructor(
    private readonly context: GradingContext,
    private readonly check: Check,
    readonly attempt: Attempt,
    readonly passing: string[],
  ) {}

  /** The clues, and the failure with its error on the line where it really happened. */
  async findClues(): Promise<{ clues?: Clue[]; failure?: Failure }> {
    const { failure, call } = this.attempt;
    if (!failure || this.isOfWholePage || !this.isWorthTracing(failure)) return { failure };
    try {
      const traced = await this.traceFailure();
      if (!traced) return { failure };
      const whichCall = traced.call !== call && say`In ${{ code: codeAlone(traced.call) }}: `;
      const clues = cluesFrom(traced, this.context.runner.program).map(({ kind, words, at }) => ({
        kind,
        words: say`${whichCall}${words}`,
        at,
      }));
      return {
        clues: clues.length > 0 ? clues : undefined,
        failure: this.relocated(failure, traced),
      };
    } catch (error) {
      // The trace is written inside the sandbox, where student code can garble it. The verdict stands.
      this.context.onCrash?.(`A clue for "${this.check.id}"`, error);
      return { failure };
    }
  }

  /** For a check that goes better by itself: the write with which an earlier call spoilt its input. */
  async findSpoiler(): Promise<Clue | undefined> {
    const { call } = this.attempt;
    const history = call?.log.historyOf(call).filter(({ step }) => step < call.step) ?? [];
    const isSpoiler = (earlier: Call): boolean =>
      earlier.args.some((arg, index) => {
        const place = Object(arg) === arg ? (call?.args.indexOf(arg) ?? -1) : -1;
        return place >= 0 && !isEqual(earlier.before[index], call?.before[place]);
      });
    const spoiler = history.findLast(isSpoiler);
    const trace = spoiler && (await this.trace(spoiler, MAX_STEPS));
    const clue =
      trace && writeToInput({ trace, call: spoiler, failure: { kind: "other", words: [] } });
    if (!clue) return undefined;
    const words = say`An earlier call of ${{ code: spoiler.callee.name }} had the same input. ${clue.words}`;
    return { kind: clue.kind, at: clue.at, words };
  }

  /** The replay marks the line of `lead`. With no lead, it opens where the failure first shows. */
  async replay(lead?: Clue): Promise<Replay | undefined> {
    if (this.isOfWholePage) return this.replayPage(lead);
    const traced = await this.traceFailure().catch(() => undefined);
    if (!traced?.trace.steps.length) return undefined;
    const { trace, call } = traced;
    const clues = cluesFrom(traced, this.context.runner.program);
    const shown = stepWhereFailureShows(traced, clues);
    const marked = lead && stepOnLine(traced, clues, lead.at, shown);
    const reportedCall = call === this.attempt.call ? this.attempt.failure?.call : undefined;
    const title = reportedCall ?? codeAlone(call);
    return this.replayOf(trace, title, marked ?? shown, marked && lead);
  }

  /** A page's failure has no one call, unless the test called a function itself or code ran away. */
  private get isOfWholePage(): boolean {
    const { failure, call } = this.attempt;
    if (!failure?.page || isRunaway(failure.kind)) return false;
    return !call || call.callee.form === "page" || call.callee.form === "load";
  }

  /** All that ran in the test, from the loading of the page on. It opens on the test's last action. */
  private async replayPage(lead?: Clue): Promise<Replay | undefined> {
    const { context, check, attempt, passing } = this;
    if (!attempt.plan) return undefined;
    const tracing = { maxSteps: MAX_PAGE_STEPS, step: 1, goesOn: true, passing };
    const options = { replaced: attempt.replaced, tracing };
    const trace = await rerun(context, `${check.id}: trace`, attempt.plan(), options, (testRun) =>
      testRun.session.trace(),
    ).catch(() => undefined);
    if (!trace?.steps.length) return undefined;

    const { steps, actions } = trace;
    const onLine = lead ? steps.filter((step) => isOn(step, lead.at)) : [];
    // A line that looks elements up may run many times, and find nothing only in some.
    const marked =
      onLine.findLast(({ notes }) => notes.some(({ value }) => value === null)) ?? onLine.at(-1);
    const lastAction = actions.at(-1)?.time ?? Infinity;
    const opening = steps.find(({ time }) => time > lastAction) ?? steps[steps.length - 1];
    const replay = this.replayOf(trace, "the page", marked ?? opening, marked && lead);
    const index = replay.steps.findIndex(({ number }) => number === opening.number);
    return { ...replay, opening: index < 0 ? replay.opening : index };
  }

  /** With a `lead`, the `key` step is marked as its line. Otherwise the replay only opens there. */
  private replayOf(trace: Trace, call: string, key: Step, lead?: Clue): Replay {
    const { assignment, runner } = this.context;
    const ranges: [number, number][] = [
      [1, STEPS_AT_START],
      [key.number - STEPS_BEFORE_KEY, key.number + STEPS_AFTER_KEY],
    ];
    const sheets = styleSheetsOf(assignment, runner.program.submission);
    const steps = replayStepsOf(trace, ranges, sheets);
    const keyIndex = steps.findIndex(({ number }) => number === key.number);
    return {
      call,
      steps,
      length: trace.steps.length,
      isCut: trace.isCut,
      key: lead && { step: keyIndex, words: lead.words },
      opening: lead ? undefined : keyIndex,
      steppedOver: this.passing.filter((unit) => this.attempt.called.includes(unit)),
    };
  }

  /** A verdict on many calls together has no one value to follow. Only a lint finding could show. */
  private isWorthTracing({ kind }: Failure): boolean {
    const { call } = this.attempt;
    const isOfManyCalls =
      kind === "other" && !call?.outcome.fault && (call?.step ?? 0) > MANY_CALLS;
    return !isOfManyCalls || this.context.runner.program.files.flatMap(lintFindingsIn).length > 0;
  }

  private async traceFailure(): Promise<TracedFailure | undefined> {
    const { failure, call: lastCall, suspect: call = callBehind(lastCall) } = this.attempt;
    if (!failure || !call || failure.kind === "syntax" || failure.kind === "promise")
      return undefined;
    const trace = await this.trace(call, isRunaway(failure.kind) ? MAX_RUNAWAY_STEPS : MAX_STEPS);
    if (!trace) return undefined;
    if (call === lastCall) return { trace, call, failure };

    // What the failure says of the last call's result is not true of an earlier call.
    const { words, place, trail } = failure;
    const object = call.callee.form === "new" ? call.returned : call.callee.owner;
    const { form, owner, name } = lastCall?.callee ?? {};
    if (!lastCall || form !== "read" || owner !== object || place?.name !== "result")
      return { trace, call, failure: { kind: "other", words } };
    const ofField = { ...place, name: `this.${name}` };
    return { trace, call, field: name, failure: { kind: "other", words, place: ofField, trail } };
  }

  private async trace(call: Call, maxSteps: number): Promise<Trace | undefined> {
    const { context, check, attempt, passing } = this;
    if (!attempt.plan) return undefined;
    const options = { replaced: attempt.replaced, tracing: { maxSteps, step: call.step, passing } };
    try {
      return await rerun(context, `${check.id}: trace`, attempt.plan(), options, (testRun) => {
        const trace = testRun.session.trace();
        const again = testRun.log.historyOf().find(({ step }) => step === call.step);
        // A trace of a call that went another way this time would explain the wrong thing.
        // If either run was cut short, only the calls can be compared, and not their outcomes.
        const wasCutShort = trace.isCut || isRunaway(call.outcome.fault?.kind ?? "");
        const isSame = wasCutShort
          ? again && codeAlone(again) === codeAlone(call)
          : again?.gist === call.gist;
        return isSame ? trace : undefined;
      });
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    }
  }

  /** For an error, QuickJS may name the next line, or one inside a helper that is not at fault. */
  private relocated(failure: Failure, { trace, call }: TracedFailure): Failure {
    const { last, within, isCut } = trace;
    const { fault } = call.outcome;
    if (!last || isCut || fault?.kind !== "error" || failure !== faultFailureOf(call))
      return failure;
    if (!within && fault.at && isOn(last, fault.at)) return failure;

    const { at } = last.site;
    const { program } = this.context.runner;
    const words = within
      ? say`Line ${at} calls ${within.routine.name}, which passes its own checks, and that stopped with an error. ${fault.text}`
      : describeFault({ ...fault, at }, program);
    return { ...failure, words: clipped(words), ...program.pointAt(at) };
  }
}

/** To read a plain field runs no code, so the call to look into is the one before. */
function callBehind(last?: Call): Call | undefined {
  if (last?.callee.form !== "read" || last.outcome.fault) return last;
  if (last.log.program.definitionOf(last.callee.unit)?.isGetter) return last;
  const earlier = last.log.historyOf(last).filter(({ step }) => step < last.step);
  return earlier.findLast(({ callee }) => callee.form === "call" || callee.form === "new") ?? last;
}

function stepWhereFailureShows(traced: TracedFailure, clues: TracedClue[]): Step {
  const { steps } = traced.trace;
  return (
    clues.at(-1)?.step ??
    firstWrongPrint(traced)?.step ??
    stepForWrongCell(traced) ??
    steps[steps.length - 1]
  );
}

/** A line may run many times. This finds the run that has most to do with the failure. */
function stepOnLine(
  traced: TracedFailure,
  clues: TracedClue[],
  line: Location,
  shown: Step,
): Step | undefined {
  const runs = traced.trace.steps.filter((step) => isOn(step, line));
  return (
    clues.find(({ at }) => isSameLine(at, line))?.step ??
    stepForWrongCell(traced, (step) => isOn(step, line)) ??
    runs.findLast(({ number }) => number <= shown.number) ??
    runs[0]
  );
}
