// Reads a course for its site. This is the entry of dist/model.cjs, which the integration loads.
import { userError } from "@gridbook/common";
import { readCourse, unreleasedIn } from "@gridbook/course/calendar";
import { courseFilePlaces } from "@gridbook/course/course-file";
import { refuseLeaksIn } from "@gridbook/course/leaks";
import { type AssignmentFolder, shownPath, slugsIn } from "@gridbook/course/load";
import { pagesFolderOf } from "@gridbook/course/prose";
import path from "node:path";
import { type LoadedLesson, loadLesson } from "./lesson";
import { type Look, type LookDefaults, lookOf } from "./look";
import { Site } from "./site";
import { findSources, type Source, withholdingOf } from "./sources";

export type { Look, LookDefaults, Site };

export interface ReadOptions {
  base: string;
  /** The preview shows what is not released yet. */
  isPreview: boolean;
  report: (progress: string) => void;
}

/** By folder. It outlasts a restart of the preview, which follows a change of the course's looks. */
const loaded = new Map<string, LoadedLesson>();

export class CourseReader {
  readonly assignments: string;
  readonly pages: string;
  readonly settingsFiles: string[];

  constructor(
    private readonly root: string,
    private readonly defaults: LookDefaults,
  ) {
    this.assignments = path.join(root, "assignments");
    this.pages = pagesFolderOf(this.assignments);
    this.settingsFiles = courseFilePlaces(this.assignments);
  }

  look(): Look {
    return lookOf(this.root, readCourse(this.assignments), this.defaults);
  }

  /** Call this when a file has changed. */
  forget(file: string): void {
    for (const folder of loaded.keys())
      if (file.startsWith(folder + path.sep)) loaded.delete(folder);
  }

  async read({ base, isPreview, report }: ReadOptions): Promise<Site> {
    const course = readCourse(this.assignments);
    const sources = findSources(this.assignments, course);
    // Read once, so that a release in the middle of a build cannot give half a lesson.
    const now = Date.now();
    const withheld = new Map(sources.map((source) => [source.id, withholdingOf(source, now)]));
    const isShown = ({ id }: Source): boolean => isPreview || !withheld.get(id);
    const shown = sources.filter(isShown);
    const leftOut = sources.filter((source) => !isShown(source));
    for (const { id } of leftOut) report(`${id} is left out ${withheld.get(id)}.`);

    for (const slug of slugsIn(this.assignments).filter((each) => !withheld.has(each)))
      report(`${slug} has no spec.md, so the site has no lesson for it.`);

    const folders = shown.flatMap(({ folder }) => folder ?? []);
    const lessons = new Map<string, LoadedLesson>();
    // In turn, since there is one sandbox to measure them in.
    for (const [index, folder] of folders.entries()) {
      forgetOtherRubric(folder, course.rubrics.get(folder.slug));
      if (!loaded.has(folder.path))
        report(`Checking lesson ${index + 1} of ${folders.length}: ${folder.slug}`);
      lessons.set(folder.slug, await lessonIn(folder, isPreview));
    }

    const closed = isPreview ? [] : unreleasedIn(course, now);
    const closedFolders = closed.map((slug) => path.join(this.assignments, slug));
    const look = lookOf(this.root, course, this.defaults);
    return new Site({ course, look, base, shown, leftOut, withheld, lessons, closedFolders });
  }

  refuseLeaksIn(output: string): void {
    refuseLeaksIn(output, this.assignments);
  }
}

/** The rubric is the one part of course.yaml that a loaded assignment holds. */
function forgetOtherRubric(folder: AssignmentFolder, rubric?: Record<string, number>): void {
  const last = loaded.get(folder.path)?.assignment.rubric;
  if (JSON.stringify(last) !== JSON.stringify(rubric)) loaded.delete(folder.path);
}

async function lessonIn(folder: AssignmentFolder, isPreview: boolean): Promise<LoadedLesson> {
  const { model } = folder;
  if (!model)
    throw userError`${shownPath(folder.lessonFile)} has no solution to make its cells from. Put one in ${shownPath(folder.referencePlace)}.`;
  const lesson = loaded.get(folder.path) ?? (await loadLesson(folder, model, isPreview));
  loaded.set(folder.path, lesson);
  return lesson;
}
