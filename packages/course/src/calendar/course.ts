// Reads course.yaml. None of this depends on where the code is, so the site can bundle it.
import { decodeText, nearest, userError } from "@gridbook/common";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isMap, isScalar, LineCounter, parseDocument, type ParsedNode } from "yaml";
import { pathsIn } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { parseTime, TIME_EXAMPLE, type Moment } from "./time";

export interface Dates {
  release?: Moment;
  due?: Moment;
}

export interface Course {
  title?: string;
  /** By slug. */
  dates: Map<string, Dates>;
}

type Node = ParsedNode | null;

export const courseFileOf = (assignmentsFolder: string): string =>
  path.join(assignmentsFolder, "course.yaml");

/** The slugs whose release is still to come. */
export function unreleasedIn({ dates }: Course, now = Date.now()): string[] {
  return [...dates].flatMap(([slug, { release }]) => (release && release.ms > now ? slug : []));
}

export function readCourse(assignmentsFolder: string): Course {
  const file = courseFileOf(assignmentsFolder);
  const course: Course = { dates: new Map() };
  const names = readdirSync(assignmentsFolder, { withFileTypes: true });
  // To pass over a misplaced file would publish every lesson.
  const stray = [assignmentsFolder, path.dirname(assignmentsFolder)]
    .flatMap(pathsIn)
    .find((each) => /^course\.ya?ml(\.txt)?$/i.test(path.basename(each)));
  if (!existsSync(file) && stray)
    throw userError`${shownPath(stray)} is not read. Move it to ${shownPath(file)}.`;
  if (!existsSync(file)) return course;

  const lineCounter = new LineCounter();
  // The failsafe schema leaves every value as the text that was typed.
  const options = { schema: "failsafe", lineCounter, prettyErrors: false };
  const { contents, errors } = parseDocument(decodeText(readFileSync(file)), options);
  const refuse = (offset: number, why: string): never => {
    throw userError`${shownPath(file)}, line ${lineCounter.linePos(offset).line}: ${why}`;
  };
  if (errors.length > 0)
    refuse(
      errors[0].pos[0],
      `${errors[0].message}. Give each key once, indent with spaces, and put quotes round a text that has a colon in it.`,
    );

  function entriesOf(node: Node, known: string[], kind: string): [string, Node, number][] {
    if (!node || (isScalar(node) && !node.value)) return [];
    if (!isMap(node))
      return refuse(
        node.range[0],
        `Give each ${kind} a line of its own, such as "${known[0]}: …".`,
      );
    return node.items.map(({ key, value }) => {
      const name = String(key);
      if (known.includes(name)) return [name, value, key.range[0]];
      const guess = nearest(name, known);
      const advice = guess
        ? `Did you mean ${guess}?`
        : `Use ${known.join(" or ")}, or check its indentation.`;
      return refuse(key.range[0], `There is no ${kind} "${name}" here. ${advice}`);
    });
  }
  const textOf = (node: Node): string => (isScalar(node) ? String(node.value).trim() : "");

  function datesOf(node: Node): Dates {
    const dates: Dates = {};
    for (const [key, value, at] of entriesOf(node, ["release", "due"], "key")) {
      dates[key as keyof Dates] =
        parseTime(textOf(value), key === "due" ? "end" : "start") ??
        refuse(
          at,
          `"${textOf(value)}" is not a date. Write a real one as 2027-02-28, or with a time as ${TIME_EXAMPLE}.`,
        );
      if (dates.release && dates.due && dates.due.ms < dates.release.ms)
        refuse(at, "It would be due before its release. Correct one of the two dates.");
    }
    return dates;
  }

  const slugs = names
    .filter((each) => each.isDirectory() && each.name !== "node_modules" && each.name[0] !== ".")
    .map(({ name }) => name);
  for (const [key, value, at] of entriesOf(contents, ["title", "assignments"], "key")) {
    if (key === "title")
      course.title =
        textOf(value) || refuse(at, "Write the title as one line of text, or delete this line.");
    else
      for (const [slug, dates] of entriesOf(value, slugs, "assignment"))
        course.dates.set(slug, datesOf(dates));
  }
  return course;
}
