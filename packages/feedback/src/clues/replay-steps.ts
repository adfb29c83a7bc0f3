// Turns a trace into the steps that a player shows. This file decides which pictures there are, and
// in what order. step-painter.ts draws each one.
import type { Step, Trace } from "@gridbook/sandbox";
import { PagePainter } from "../page/page-steps";
import type { StyleSheets } from "../page/safe-page";
import type { ReplayStep } from "../report/replay";
import { StepPainter } from "./step-painter";
import { callStackOf } from "./traced-failure";

/** The pictures of the steps whose numbers are within the ranges. */
export function replayStepsOf(
  trace: Trace,
  ranges: [from: number, to: number][],
  sheets: StyleSheets = {},
): ReplayStep[] {
  const pages = new PagePainter(trace, sheets);
  return trace.steps
    .filter(({ number }) => ranges.some(([from, to]) => number >= from && number <= to))
    .flatMap((step) => picturesOf(trace, step, pages));
}

/** A step's own picture, and then one more of each caller that it returns to. */
function picturesOf(trace: Trace, step: Step, pages: PagePainter): ReplayStep[] {
  const previous = stepNumbered(trace, step.number - 1);
  const lastShown = previous ? lastMomentShown(trace, previous) : step.time;
  const phase = callsInto(trace, step) ? "calling" : "whole";
  const pictures = [new StepPainter(trace, step, phase, lastShown).draw(pages)];

  let finished = step;
  for (const caller of callersResumedAfter(trace, step)) {
    const picture = new StepPainter(trace, caller, "resumed", finished.endTime).draw(pages);
    const endsTheRun = caller === trace.last && !trace.isCut;
    if (hasNews(picture) || endsTheRun) pictures.push(picture);
    finished = caller;
  }
  return pictures;
}

/** Steps are numbered from 1. */
const stepNumbered = ({ steps }: Trace, number: number): Step | undefined => steps[number - 1];

/** Whether the next step is inside a function that this one calls. */
const callsInto = (trace: Trace, step: Step): boolean =>
  stepNumbered(trace, step.number + 1)?.caller === step;

/** The time of the last picture that comes of a step. */
function lastMomentShown(trace: Trace, step: Step): number {
  if (callsInto(trace, step)) return step.time;
  return (callersResumedAfter(trace, step).at(-1) ?? step).endTime;
}

/** The callers of a step that finish before the next step begins, innermost first. */
function callersResumedAfter(trace: Trace, step: Step): Step[] {
  const stillWaiting = new Set(callStackOf(stepNumbered(trace, step.number + 1)?.caller));
  const finished = callStackOf(step.caller).filter((caller) => !stillWaiting.has(caller));
  // A caller that an error went through did nothing more, so there is nothing to show.
  return finished.filter(({ endTime }) => endTime > step.endTime);
}

function hasNews(picture: ReplayStep): boolean {
  const { frames, boxes, touches, condition, printed, typed, returned } = picture;
  const variables = frames.at(-1)?.variables ?? [];
  const hasChange = [...variables, ...boxes].some(({ isChanged }) => isChanged);
  const hasEvent = [condition, printed, typed, returned].some((each) => each !== undefined);
  const changesPage = Boolean(picture.page?.changed.length);
  return hasChange || hasEvent || changesPage || touches.length > 0;
}
