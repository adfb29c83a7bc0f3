// Reads course.yaml. None of this depends on where the code is, so the site can bundle it.
import { existsSync, readdirSync } from "node:fs";
import { findPages } from "../prose/page-files";
import { findCourseFile, refuseMisnamedCourseFile } from "./course-file";
import type { LateRule } from "./late";
import { type CourseFile, courseSchema, type Language } from "./schema";
import { type Dates, laterOf } from "./time";
import { isTimeZone } from "./time-zone";
import type { Unit } from "./units";
import { YamlFile } from "./yaml-file";

export type { Dates, Language, Unit };

export interface Course {
  title?: string;
  /** The zone of every time without an offset. `requireTimeZone` asks for it where it is needed. */
  timeZone?: string;
  /** That of a new assignment. */
  language?: Language;
  /** A path from the top of the course. */
  logo?: string;
  /** In hex, with its "#". */
  colour?: string;
  units: Unit[];
  /** By slug. A release is never before that of the assignment's unit. */
  dates: Map<string, Dates>;
  /** By slug, the points of each item that is marked by hand. */
  rubrics: Map<string, Record<string, number>>;
  lateRules: Map<string, LateRule>;
}

/** The slugs whose release is still to come. */
export function unreleasedIn({ dates }: Course, now = Date.now()): string[] {
  return [...dates].flatMap(([slug, { release }]) => (release && release.ms > now ? slug : []));
}

/** Throws, with the line to add, if a time has no offset and the course has no `timeZone`. */
export function readCourse(assignmentsFolder: string): Course {
  return courseFrom(readCourseFile(assignmentsFolder));
}

/** Needs no time zone. */
export function readLanguage(assignmentsFolder: string): Language {
  return readCourseFile(assignmentsFolder, "UTC").language ?? "typescript";
}

/** For commands that use no date, and so must not ask for a time zone. */
export function readRubrics(assignmentsFolder: string): Course["rubrics"] {
  return courseFrom(readCourseFile(assignmentsFolder, "UTC")).rubrics;
}

function readCourseFile(assignmentsFolder: string, defaultZone?: string): CourseFile {
  const file = findCourseFile(assignmentsFolder);
  if (!file) {
    refuseMisnamedCourseFile(assignmentsFolder);
    return {};
  }
  const yaml = new YamlFile(file);
  const slugs = folderNamesIn(assignmentsFolder);
  const pageIds = [...findPages(assignmentsFolder).keys()];
  // A first pass reports any mistake, such as a misspelt timeZone, before the zone is asked for.
  const { timeZone = defaultZone } = yaml.parse(courseSchema(slugs, pageIds, zoneToCheckBy(yaml)));
  const settings = yaml.parse(courseSchema(slugs, pageIds, timeZone));
  return withUnitReleases(settings, slugs);
}

function withUnitReleases(settings: CourseFile, slugs: string[]): CourseFile {
  const assignments = { ...settings.assignments };
  for (const { release, contents } of settings.units ?? []) {
    if (!release) continue;
    for (const slug of contents.filter((id) => slugs.includes(id))) {
      const terms = assignments[slug];
      assignments[slug] = { ...terms, release: laterOf(terms?.release, release) };
    }
  }
  return { ...settings, assignments };
}

function zoneToCheckBy(yaml: YamlFile): string {
  const written = String(yaml.peek("timeZone")).trim();
  return isTimeZone(written) ? written : "UTC";
}

function courseFrom({ assignments = {}, units = [], color, ...settings }: CourseFile): Course {
  const course: Course = {
    colour: color,
    ...settings,
    units,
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

function folderNamesIn(assignmentsFolder: string): string[] {
  if (!existsSync(assignmentsFolder)) return [];
  return readdirSync(assignmentsFolder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .filter((name) => name !== "node_modules" && !name.startsWith("."));
}
