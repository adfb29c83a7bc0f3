// Reads course.yaml. None of this depends on where the code is, so the site can bundle it.
import { userError } from "@gridbook/common";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathsIn } from "../disk/files";
import { shownPath } from "../disk/invocation";
import type { LateRule } from "./late";
import { type CourseFile, courseSchema } from "./schema";
import type { Dates } from "./time";
import { isTimeZone } from "./time-zone";
import { YamlFile } from "./yaml-file";

export type { Dates };

export interface Course {
  title?: string;
  /** The zone of every time without an offset. `requireTimeZone` asks for it where it is needed. */
  timeZone?: string;
  /** By slug. */
  dates: Map<string, Dates>;
  /** By slug, the points of each item that is marked by hand. */
  rubrics: Map<string, Record<string, number>>;
  lateRules: Map<string, LateRule>;
}

export const courseFileOf = (assignmentsFolder: string): string =>
  path.join(assignmentsFolder, "course.yaml");

/** The slugs whose release is still to come. */
export function unreleasedIn({ dates }: Course, now = Date.now()): string[] {
  return [...dates].flatMap(([slug, { release }]) => (release && release.ms > now ? slug : []));
}

/** Throws, with the line to add, if a time has no offset and the course has no `timeZone`. */
export function readCourse(assignmentsFolder: string): Course {
  return courseFrom(readCourseFile(assignmentsFolder));
}

/** For commands that use no date, and so must not ask for a time zone. */
export function readRubrics(assignmentsFolder: string): Course["rubrics"] {
  return courseFrom(readCourseFile(assignmentsFolder, "UTC")).rubrics;
}

function readCourseFile(assignmentsFolder: string, defaultZone?: string): CourseFile {
  const file = courseFileOf(assignmentsFolder);
  if (!existsSync(file)) {
    refuseMisplacedFile(assignmentsFolder);
    return {};
  }
  const yaml = new YamlFile(file);
  const slugs = slugsIn(assignmentsFolder);
  // A first pass reports any mistake, such as a misspelt timeZone, before the zone is asked for.
  const { timeZone = defaultZone } = yaml.parse(courseSchema(slugs, zoneToCheckBy(yaml)));
  return yaml.parse(courseSchema(slugs, timeZone));
}

function zoneToCheckBy(yaml: YamlFile): string {
  const written = String(yaml.peek("timeZone")).trim();
  return isTimeZone(written) ? written : "UTC";
}

function courseFrom({ title, timeZone, assignments = {} }: CourseFile): Course {
  const course: Course = {
    title,
    timeZone,
    dates: new Map(),
    rubrics: new Map(),
    lateRules: new Map(),
  };
  for (const [slug, terms = {}] of Object.entries(assignments)) {
    const { rubric, late, ...dates } = terms;
    course.dates.set(slug, dates);
    if (rubric) course.rubrics.set(slug, rubric);
    if (late) course.lateRules.set(slug, late);
  }
  return course;
}

/** To pass over a misplaced file would publish every lesson. */
function refuseMisplacedFile(assignmentsFolder: string): void {
  const nearby = [assignmentsFolder, path.dirname(assignmentsFolder)].flatMap(pathsIn);
  const stray = nearby.find((each) => /^course\.ya?ml(\.txt)?$/i.test(path.basename(each)));
  if (stray)
    throw userError`${shownPath(stray)} is not read. Move it to ${shownPath(courseFileOf(assignmentsFolder))}.`;
}

function slugsIn(assignmentsFolder: string): string[] {
  return readdirSync(assignmentsFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .filter((name) => name !== "node_modules" && !name.startsWith("."));
}
