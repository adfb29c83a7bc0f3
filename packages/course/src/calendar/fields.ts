// The parts from which the schemas of course.yaml and of a page's front matter are made. Every value
// arrives as the text that was typed.
import { nearest } from "@gridbook/common";
import * as z from "zod";
import { type Edge, type Moment, parseTime, TIME_EXAMPLE } from "./time";

export const textOf = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

/** A value that `read` makes of one line of text. It gives undefined for a text that is no good. */
export function scalar<T>(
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
export function block<Shape extends z.ZodRawShape>(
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

export const line = (name: string): z.ZodType<string> =>
  scalar(
    (text) => text || undefined,
    () => `Write the ${name} as one line of text, or delete this line.`,
  );

export const describeBadTime = (text: string): string =>
  `"${text}" is not a date. Write a real one as 2027-02-28, or with a time as ${TIME_EXAMPLE}.`;

export function time(edge: Edge, zone: string | undefined): z.ZodType<Moment> {
  return scalar((text) => parseTime(text, edge, zone), describeBadTime);
}
