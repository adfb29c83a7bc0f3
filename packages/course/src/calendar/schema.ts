// What course.yaml may hold, and what to say when it holds something else.
import { nearest } from "@gridbook/common";
import * as z from "zod";
import { block, describeBadTime, line, scalar, textOf, time } from "./fields";
import type { LateRule } from "./late";
import { type Moment, parseTime } from "./time";
import { isTimeZone, ZONE_EXAMPLE } from "./time-zone";
import { type Unit, unitsSchema } from "./units";

export const LANGUAGES = ["javascript", "typescript"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface AssignmentTerms {
  release?: Moment;
  due?: Moment;
  rubric?: Record<string, number>;
  late?: LateRule;
}

export interface CourseFile {
  title?: string;
  timeZone?: string;
  language?: Language;
  logo?: string;
  colour?: string;
  /** The other spelling of `colour`. */
  color?: string;
  units?: Unit[];
  assignments?: Record<string, AssignmentTerms | undefined>;
}

const language = scalar(
  (text) => LANGUAGES.find((each) => each === text.toLowerCase()),
  (text) => `"${text}" is not a language that Gridbook has. Write javascript or typescript.`,
);

const colour = scalar(
  (text) => /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[0].replace(/^#?/, "#"),
  () =>
    'Write the colour in hex and in quotes, such as "#1f6feb". Without quotes, # starts a comment.',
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
export function courseSchema(
  slugs: string[],
  pageIds: string[],
  zone: string | undefined,
): z.ZodType<CourseFile> {
  const terms = assignment(zone);
  const bySlug = Object.fromEntries(slugs.map((slug) => [slug, terms]));
  const course = block({
    title: line("title"),
    timeZone,
    language,
    logo: line("logo's path"),
    colour,
    color: colour,
    units: unitsSchema([...slugs, ...pageIds], zone),
    assignments: block(bySlug, "assignment"),
  });
  return course.superRefine(({ units = [], assignments = {} }, context) => {
    for (const [index, { release, contents }] of units.entries()) {
      const early = contents.find((id) => isBefore(assignments[id]?.due, release));
      const message = `${early} would be due before this release. Correct one of the two dates.`;
      if (early) context.addIssue({ code: "custom", path: ["units", index, "release"], message });
    }
  });
}
