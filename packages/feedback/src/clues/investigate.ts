// Runs a failed check again on instrumented code, as far as the call that matters.
import { clipped, isSameLine, type Location, say } from "@gridbook/common";
import { type Attempt, type Check, type GradingContext, rerun } from "@gridbook/grader/front-end";
import {
  describeFault,
  isRunaway,
  type Step,
  Stopped,
  type Trace,
  type TraceRequest,
} from "@gridbook/sandbox";
import { lintFindingsIn } from "@gridbook/source";
import { codeAlone, faultFailureOf } from "../describe/call";
import type { Replay } from "../report/replay";
import type { Clue, Failure } from "../report/report";
import { cluesFrom } from "./clues";
import { type TracedFailure, isOn } from "./traced-failure";
import { replayStepsOf } from "./replay-steps";
import { firstWrongPrint } from "./output";
import { turnFor } from "./values";

const MAX_STEPS = 20_000;
const MAX_RUNAWAY_STEPS = 1500;
const MANY_CALLS = 50;
/** What a replay keeps of a long run: its start, and the steps before and after the key one. */
const [OPENING, BEFORE, AFTER] = [60, 150, 60];

/** The run of a line that bears on the wrong value: in its cell's own turn, or else the last before it was seen. */
function turnOn(traced: TracedFailure, at: Location, seen: Step): Step | undefined {
  const runs = traced.trace.steps.filter((step) => isOn(step, at));
  return (
    turnFor(traced, (step) => isOn(step, at)) ??
    runs.findLast(({ number }) => number <= seen.number) ??
    runs[0]
  );
}

export class Investigation {
  /** `passing` are the units to step over. */
  constructor(
    private readonly context: GradingContext,
    private readonly check: Check,
    readonly attempt: Attempt,
    readonly passing: string[],
  ) {}

  /** The clues, and the failure with its error on the line where it really happened. */
  async findings(): Promise<{ clues?: Clue[]; failure: Failure }> {
    const plain = { failure: this.attempt.failure! };
    // A verdict on many calls together has no one value to follow.
    const isOfMany =
      plain.failure.kind === "other" &&
      !this.attempt.call?.outcome.fault &&
      (this.attempt.call?.step ?? 0) > MANY_CALLS;
    if (isOfMany && this.context.runner.program.files.flatMap(lintFindingsIn).length === 0)
      return plain;
    try {
      const traced = await this.traced();
      return traced ? this.findingsFrom(traced) : plain;
    } catch (error) {
      // The trace is written inside the sandbox, where student code can garble it. The verdict stands.
      this.context.onCrash?.(`A clue for "${this.check.id}"`, error);
      return plain;
    }
  }

  private findingsFrom(traced: TracedFailure): { clues?: Clue[]; failure: Failure } {
    const lead = traced.call !== this.attempt.call && say`In ${{ code: codeAlone(traced.call) }}: `;
    const clues = cluesFrom(traced, this.context.runner.program).map(({ kind, words, at }) => ({
      kind,
      words: say`${lead}${words}`,
      at,
    }));
    return { clues: clues.length > 0 ? clues : undefined, failure: this.relocated(traced) };
  }

  /** The marker goes to the line of `lead`, if there is one. */
  async replay(lead?: Clue): Promise<Replay | undefined> {
    const traced = await this.traced().catch(() => undefined);
    if (!traced?.trace.steps.length) return undefined;
    const { trace, call } = traced;
    const findings = cluesFrom(traced, this.context.runner.program);
    const seen =
      findings.at(-1)?.step ??
      firstWrongPrint(traced)?.step ??
      turnFor(traced) ??
      trace.steps.at(-1)!;
    const marked =
      lead &&
      (findings.find(({ at }) => isSameLine(at, lead.at))?.step ?? turnOn(traced, lead.at, seen));
    const key = (marked ?? seen).number;
    const steps = replayStepsOf(trace, [
      [1, OPENING],
      [key - BEFORE, key + AFTER],
    ]);
    const opening = steps.findIndex(({ number }) => number === key);
    return {
      call: call === this.attempt.call ? this.attempt.failure!.call! : codeAlone(call),
      steps,
      length: trace.steps.length,
      isCut: trace.isCut,
      key: marked && { step: opening, words: lead.words },
      opening: marked ? undefined : opening,
      steppedOver: this.passing.filter((unit) => this.attempt.called.includes(unit)),
    };
  }

  private async traced(): Promise<TracedFailure | undefined> {
    const { failure, call, suspect = call } = this.attempt;
    if (!failure || !suspect || failure.kind === "syntax" || failure.kind === "promise")
      return undefined;
    const trace = await this.trace({
      maxSteps: isRunaway(failure.kind) ? MAX_RUNAWAY_STEPS : MAX_STEPS,
    });
    // What the failure says of the last call's result is not about an earlier call.
    return (
      trace && {
        trace,
        call: suspect,
        failure: suspect === call ? failure : { kind: "other", words: [] },
      }
    );
  }

  private async trace(request: Omit<TraceRequest, "over">): Promise<Trace | undefined> {
    const { context, check, attempt, passing } = this;
    const call = attempt.suspect ?? attempt.call!;
    const tracing = { ...request, step: call.step, passing };
    const options = { replaced: attempt.replaced, tracing };
    try {
      return await rerun(context, `${check.id}: trace`, attempt.plan!(), options, (testRun) => {
        const trace = testRun.session.trace();
        const again = testRun.log.historyOf().find(({ step }) => step === call.step);
        // A replay that went another way would be a story about something else.
        const isSame =
          trace.isCut || isRunaway(call.outcome.fault?.kind ?? "")
            ? again && codeAlone(again) === codeAlone(call)
            : again?.gist === call.gist;
        return isSame ? trace : undefined;
      });
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    }
  }

  /** QuickJS may name the next line, or one inside a helper that is not at fault. */
  private relocated({ trace: { last, within, isCut }, call }: TracedFailure): Failure {
    const failure = this.attempt.failure!;
    const { fault } = call.outcome;
    if (!last || isCut || fault?.kind !== "error" || failure !== faultFailureOf(call))
      return failure;
    const { at, lastLine } = last.site;
    const isThere =
      fault.at?.file === at.file && fault.at.line >= at.line && fault.at.line <= lastLine;
    if (!within && isThere) return failure;
    const { program } = this.context.runner;
    const words = within
      ? say`Line ${at} calls ${within.routine.name}, which passes its own checks, and that stopped with an error. ${fault.text}`
      : describeFault({ ...fault, at }, program);
    return { ...failure, words: clipped(words), ...program.pointAt(at) };
  }
}
