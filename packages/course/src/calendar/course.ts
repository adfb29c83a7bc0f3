// Reads course.yaml. None of this depends on where the code is, so the site can bundle it.
import { decodeText, nearest, userError } from "@gridbook/common";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isMap, isScalar, LineCounter, parseDocument, type ParsedNode } from "yaml";
import { pathsIn } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { type LateRule, minutesIn } from "./late";
import { parseTime, TIME_EXAMPLE, type Dates, type Moment } from "./time";

export type { Dates };

export interface Course {
  title?: string;
  /** By slug. */
  dates: Map<string, Dates>;
  /** By slug, the points of each item that is marked by hand. */
  rubrics: Map<string, Record<string, number>>;
  lateRules: Map<string, LateRule>;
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
  const course: Course = { dates: new Map(), rubrics: new Map(), lateRules: new Map() };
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
  // Text that is pasted from a page or a word processor has spaces that YAML does not know.
  const text = decodeText(readFileSync(file))
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "");
  const { contents, errors } = parseDocument(text, options);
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

  const timeOf = (node: Node, at: number, edge: "start" | "end"): Moment =>
    parseTime(textOf(node), edge) ??
    refuse(
      at,
      `"${textOf(node)}" is not a date. Write a real one as 2027-02-28, or with a time as ${TIME_EXAMPLE}.`,
    );

  function rubricOf(node: Node, at: number): Record<string, number> {
    if (!isMap(node) || node.items.length === 0)
      return refuse(at, 'Give each item of the rubric a line of its own, such as "Style: 10".');
    const seen = new Set<string>();
    const items = node.items.map(({ key, value }) => {
      const [name, points] = [textOf(key), textOf(value)];
      if (!name || seen.has(name.toLowerCase()))
        refuse(key.range[0], "Give each item of the rubric a name of its own.");
      if (!/^\d{1,4}(\.\d\d?)?$/.test(points) || Number(points) === 0)
        refuse(
          key.range[0],
          `"${points}" cannot be the points of ${name}. Write a plain number above 0, such as 10.`,
        );
      seen.add(name.toLowerCase());
      return [name, Number(points)];
    });
    return Object.fromEntries(items);
  }

  function lateRuleOf(node: Node, at: number): LateRule {
    const rule: LateRule = { perDay: 0, graceMinutes: 0 };
    const entries = entriesOf(node, ["perDay", "grace", "lastDay"], "key");
    if (entries.length === 0) refuse(at, 'Say what late work costs, as in "perDay: 10%".');
    for (const [key, value, at] of entries) {
      const text = textOf(value);
      const share = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);
      if (key === "perDay")
        rule.perDay =
          share <= 100
            ? share
            : refuse(at, `"${text}" is not a share. Write one with its sign, such as 10%.`);
      else if (key === "grace")
        rule.graceMinutes =
          minutesIn(text) ??
          refuse(
            at,
            `"${text}" is not a length of time. Write one such as 15 minutes, or 2 hours.`,
          );
      else
        rule.lastDay = /^\d{1,3}( days?)?$/.test(text) ? parseInt(text) : timeOf(value, at, "end");
    }
    return rule;
  }

  function readAssignment(slug: string, node: Node): void {
    const dates: Dates = {};
    for (const [key, value, at] of entriesOf(node, ["release", "due", "rubric", "late"], "key")) {
      if (key === "rubric") course.rubrics.set(slug, rubricOf(value, at));
      else if (key === "late") course.lateRules.set(slug, lateRuleOf(value, at));
      else dates[key as keyof Dates] = timeOf(value, at, key === "due" ? "end" : "start");
      const [{ release, due }, last] = [dates, course.lateRules.get(slug)?.lastDay];
      if (release && due && due.ms < release.ms)
        refuse(at, "It would be due before its release. Correct one of the two dates.");
      if (due && typeof last === "object" && last.ms < due.ms)
        refuse(at, "Its last day would be before it is due. Correct one of the two dates.");
    }
    course.dates.set(slug, dates);
  }

  const slugs = names
    .filter((each) => each.isDirectory() && each.name !== "node_modules" && each.name[0] !== ".")
    .map(({ name }) => name);
  for (const [key, value, at] of entriesOf(contents, ["title", "assignments"], "key")) {
    if (key === "title")
      course.title =
        textOf(value) || refuse(at, "Write the title as one line of text, or delete this line.");
    else
      for (const [slug, node] of entriesOf(value, slugs, "assignment")) readAssignment(slug, node);
  }
  return course;
}
