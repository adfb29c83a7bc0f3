// Applies the course's late rule on Gradescope. It goes by the times in submission_metadata.json and
// never by the clock, because a regrade runs long after the work came.
import { plural } from "@gridbook/common";
import type { GradescopeLateRule } from "@gridbook/course/gradescope";
import { type LateCost, lateCost, lateDeduction } from "@gridbook/course/late";
import { momentAt } from "@gridbook/course/time";
import type { Assignment } from "@gridbook/grader/front-end";
import type { GradescopeResults } from "../render/gradescope";

/** The fields that matter here. Every time is in ISO 8601, with an offset. */
export interface SubmissionMetadata {
  created_at?: string;
  assignment?: { due_date?: string | null };
  /** Each member of the group. Their own `assignment` has their due date, after any extension. */
  users?: { assignment?: { due_date?: string | null } | null }[];
  previous_submissions?: {
    submission_time: string;
    score?: number | string | null;
    autograder_error?: boolean;
  }[];
}

const MINUTE_MS = 60_000;

export function withLateRule(
  results: GradescopeResults,
  { rule, timeZone, classDue }: GradescopeLateRule,
  metadata: SubmissionMetadata = {},
  { heldBack, rubric }: Assignment,
): GradescopeResults {
  const due = dueDateIn(metadata) ?? classDue;
  const handedIn = Date.parse(metadata.created_at ?? "");
  if (due === undefined || Number.isNaN(handedIn)) {
    const missing = due === undefined ? "no due date" : "no time for this submission";
    return withLead(results, `The late rule was not applied, because Gradescope gave ${missing}.`);
  }

  const costAt = (time: number): LateCost | undefined =>
    lateCost({ due, handedIn: time, rule, timeZone });
  const cost = costAt(handedIn);
  if (!cost || cost.percent === 0) return results;

  const inWords = (time: number): string => momentAt(time, timeZone).text;
  const lateness = `This is ${plural(cost.days, "day")} late: it was due on ${inWords(due)}, and came on ${inWords(handedIn)}.`;
  if (cost.percent === 100) {
    // Gradescope counts the latest submission, which must not wipe out one that came in time.
    const earlier = gradedEarlier(metadata).find(({ time }) => (costAt(time)?.percent ?? 0) < 100);
    const tooLate = `${lateness} That is too late to earn points`;
    if (!earlier) return { ...withLead(results, `${tooLate}.`), score: 0 };
    const kept = `${tooLate}, so you keep the score of your submission of ${inWords(earlier.time)}.`;
    return { ...withLead(results, kept), score: earlier.score };
  }

  const deduction = lateDeduction(results.score, cost);
  const score = Math.round((results.score - deduction) * 100) / 100;
  // Students read this at once, and the sum would give away what the hidden checks earned.
  const sum = heldBack ? "" : `: ${results.score} − ${deduction} = ${score}`;
  const byHand = rubric ? " The same share comes off the points that are marked by hand." : "";
  const price = `At ${cost.perDay}% a day, ${cost.percent}% of your score is taken off${sum}.`;
  return { ...withLead(results, `${lateness} ${price}${byHand}`), score };
}

/** A group gets one score, so it has the latest of its members' due dates. */
function dueDateIn({ assignment, users = [] }: SubmissionMetadata): number | undefined {
  const ownDates = users.map((user) => user.assignment?.due_date ?? assignment?.due_date);
  const dates = ownDates.length > 0 ? ownDates : [assignment?.due_date];
  const times = dates.map((date) => Date.parse(date ?? "")).filter(Number.isFinite);
  if (times.length === 0) return undefined;
  // As in a class run, work is on time until the due minute has ended.
  const startOfMinute = Math.floor(Math.max(...times) / MINUTE_MS) * MINUTE_MS;
  return startOfMinute + MINUTE_MS - 1;
}

/** The latest first. Each score has had its own deduction. */
function gradedEarlier(metadata: SubmissionMetadata): { time: number; score: number }[] {
  const graded = (metadata.previous_submissions ?? [])
    .filter(({ autograder_error }) => !autograder_error)
    .map(({ submission_time, score }) => ({
      time: Date.parse(submission_time),
      score: Number(score ?? NaN),
    }));
  return graded
    .filter(({ time, score }) => Number.isFinite(time) && Number.isFinite(score))
    .sort((a, b) => b.time - a.time);
}

function withLead(results: GradescopeResults, lead: string): GradescopeResults {
  return { ...results, output: `${lead}\n\n${results.output}` };
}
