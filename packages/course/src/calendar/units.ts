// The shape of a term: its weeks or units, each with its pages and lessons in order.
import { nearest } from "@gridbook/common";
import * as z from "zod";
import { pageIdOf } from "../prose/page-files";
import { block, line, scalar, time } from "./fields";
import type { Moment } from "./time";

export interface Unit {
  title: string;
  /** Nothing in the unit comes out before this. */
  release?: Moment;
  /** Assignments by their slugs, and pages by their paths in the site. */
  contents: string[];
}

const UNITS_FORM = 'Start each unit on a line of its own, as in "- title: Week 1".';
const CONTENTS_FORM = "List the unit's pages and assignments, as in contents: [loops, vowels].";

/** People also write a page or an assignment by its path in the course. */
const idOf = (typed: string): string =>
  pageIdOf(typed.replace(/^(\.\/)?(pages|assignments)\//, "").replace(/\/$/, ""));

export function unitsSchema(ids: string[], zone: string | undefined): z.ZodType<Unit[]> {
  const listable = ids.filter(Boolean);
  const item = scalar(
    (text) => listable.find((id) => id === text) ?? listable.find((id) => id === idOf(text)),
    (text) => {
      const guess = nearest(idOf(text), listable);
      const advice = guess ? `Did you mean ${guess}?` : "Make it first, or take it off the list.";
      return `There is no page or assignment "${text}". ${advice}`;
    },
  );
  const unit = block({
    title: line("title"),
    release: time("start", zone),
    contents: z.preprocess((value) => value || [], z.array(item, CONTENTS_FORM)),
  })
    .refine(({ title }) => title !== undefined, "Give this unit a title.")
    .transform(({ title = "", release, contents = [] }) => ({ title, release, contents }));
  return z.preprocess((value) => value || [], z.array(unit, UNITS_FORM).superRefine(refuseRepeats));
}

function refuseRepeats(units: Unit[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [unit, { contents }] of units.entries()) {
    for (const [place, id] of contents.entries()) {
      const message = `${id} is listed twice. Keep it in one place.`;
      if (seen.has(id))
        context.addIssue({ code: "custom", path: [unit, "contents", place], message });
      seen.add(id);
    }
  }
}
