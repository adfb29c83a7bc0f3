// What course.yaml may hold, and what to say when it holds something else. Every value arrives as
// the text that was typed.
import { nearest } from "@gridbook/common";
import * as z from "zod";
import type { LateRule } from "./late";
import { type Edge, type Moment, parseTime, TIME_EXAMPLE } from "./time";
import { isTimeZone, ZONE_EXAMPLE } from "./time-zone";

export interface AssignmentTerms {
  release?: Moment;
  due?: Moment;
  rubric?: Record<string, number>;
  late?: LateRule;
}

export interface CourseFile {
  title?: string;
  timeZone?: string;
  assignments?: Record<string, AssignmentTerms | undefined>;
}

const textOf = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

/** A value that `read` makes of one line of text. It gives undefined for a text that is no good. */
function scalar<T>(
  read: (text: string) => T | undefined,
  complain: (text: string) => string,
): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    const text = textOf(value);
    const result = read(text);
    if (result !== undefined) return result;
    context.addIssue(complain(text));
    return z.NEVER;
  });
}

/** A block of keys, each of which is optional. `kind` is what a message calls one. */
function block<Shape extends z.ZodRawShape>(
  shape: Shape,
  kind = "key",
): z.ZodType<Partial<z.output<z.ZodObject<Shape>>>> {
  const known = Object.keys(shape);
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? describeUnknownKey(issue.keys[0], known, kind)
      : `Give each ${kind} a line of its own, such as "${known[0]}: …".`;
  const keys = z.strictObject(shape, { error }).partial();
  // A key with nothing under it yet is an empty block.
  return z.preprocess((value) => value || {}, keys) as z.ZodType<z.output<z.ZodObject<Shape>>>;
}

function describeUnknownKey(name: string, known: string[], kind: string): string {
  const guess = nearest(name, known);
  const advice = guess
    ? `Did you mean ${guess}?`
    : `Use ${known.join(" or ")}, or check its indentation.`;
  return `There is no ${kind} "${name}" here. ${advice}`;
}

const title = scalar(
  (text) => text || undefined,
  () => "Write the title as one line of text, or delete this line.",
);

const timeZone = scalar(
  (text) => (isTimeZone(text) ? text : undefined),
  (text) => {
    const place = text.length > 4 && nearest(text, Intl.supportedValuesOf("timeZone"));
    const advice = place
      ? `Did you mean ${place}?`
      : `Write a region and a city, such as ${ZONE_EXAMPLE} or Europe/Berlin, or write UTC.`;
    return `"${text}" is not the name of a time zone. ${advice}`;
  },
);

const RUBRIC_FORM = 'Give each item of the rubric a line of its own, such as "Style: 10".';
const POINTS = /^\d{1,4}(\.\d\d?)?$/;

const rubric = z.record(z.string(), z.unknown(), RUBRIC_FORM).transform((items, context) => {
  const points = new Map<string, number>();
  for (const [key, value] of Object.entries(items)) {
    const name = key.trim();
    const text = textOf(value);
    const message = faultOfRubricItem(name, text, [...points.keys()]);
    if (message) context.addIssue({ code: "custom", path: [key], message });
    points.set(name, Number(text));
  }
  if (points.size === 0) context.addIssue(RUBRIC_FORM);
  return Object.fromEntries(points);
});

function faultOfRubricItem(name: string, points: string, earlier: string[]): string | undefined {
  if (!name || earlier.some((each) => each.toLowerCase() === name.toLowerCase()))
    return "Give each item of the rubric a name of its own.";
  if (!POINTS.test(points) || Number(points) === 0)
    return `"${points}" cannot be the points of ${name}. Write a plain number above 0, such as 10.`;
  return undefined;
}

const percentage = scalar(
  (text) => {
    const percent = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);
    return percent <= 100 ? percent : undefined;
  },
  (text) => `"${text}" is not a share. Write one with its sign, such as 10%.`,
);

const DURATION = /^(?<count>\d+(?:\.\d+)?) ?(?<unit>m(in(ute)?s?)?|h((ou)?rs?)?|d(ays?)?)$/;
const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 1440 };

const minutes = scalar(
  (text) => {
    const parts = DURATION.exec(text.toLowerCase())?.groups;
    return parts && Number(parts.count) * MINUTES_IN[parts.unit[0]];
  },
  (text) => `"${text}" is not a length of time. Write one such as 15 minutes, or 2 hours.`,
);

const describeBadTime = (text: string): string =>
  `"${text}" is not a date. Write a real one as 2027-02-28, or with a time as ${TIME_EXAMPLE}.`;

function time(edge: Edge, zone: string | undefined): z.ZodType<Moment> {
  return scalar((text) => parseTime(text, edge, zone), describeBadTime);
}

function lateRule(zone: string | undefined): z.ZodType<LateRule> {
  const lastDay = scalar<Moment | number>(
    (text) => (/^\d{1,3}( days?)?$/.test(text) ? parseInt(text) : parseTime(text, "end", zone)),
    describeBadTime,
  );
  return block({ perDay: percentage, grace: minutes, lastDay })
    .refine(
      (rule) => Object.keys(rule).length > 0,
      'Say what late work costs, as in "perDay: 10%".',
    )
    .transform((rule) => ({
      perDay: rule.perDay ?? 0,
      graceMinutes: rule.grace ?? 0,
      lastDay: rule.lastDay,
    }));
}

function assignment(zone: string | undefined): z.ZodType<AssignmentTerms> {
  const terms = block({
    release: time("start", zone),
    due: time("end", zone),
    rubric,
    late: lateRule(zone),
  });
  return terms
    .refine(({ release, due }) => !isBefore(due, release), {
      path: ["release"],
      message: "It would be due before its release. Correct one of the two dates.",
    })
    .refine(({ late, due }) => typeof late?.lastDay !== "object" || !isBefore(late.lastDay, due), {
      path: ["late", "lastDay"],
      message: "Its last day would be before it is due. Correct one of the two dates.",
    });
}

const isBefore = (a?: Moment, b?: Moment): boolean => Boolean(a && b && a.ms < b.ms);

/** Times without an offset are read in `zone`. With no zone, parsing such a time throws. */
export function courseSchema(slugs: string[], zone: string | undefined): z.ZodType<CourseFile> {
  const terms = assignment(zone);
  const bySlug = Object.fromEntries(slugs.map((slug) => [slug, terms]));
  return block({ title, timeZone, assignments: block(bySlug, "assignment") });
}
