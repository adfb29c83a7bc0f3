// A course's site as it stands at one moment: its data, its files, and the text of each page.
import { forEachReportingAll } from "@gridbook/common";
import type { Course } from "@gridbook/course/calendar";
import { describeLateRule } from "@gridbook/course/late";
import { shownPath } from "@gridbook/course/load";
import {
  type AddressOf,
  dropComments,
  errorIn,
  linkTo,
  rewriteLinks,
  takeTitle,
} from "@gridbook/course/prose";
import { otherPointsOf } from "@gridbook/feedback/report";
import type { Root } from "mdast";
import { existsSync } from "node:fs";
import path from "node:path";
import type { NotebookData } from "../browser/cells";
import { Addresses } from "./addresses";
import { componentsIn } from "./components";
import { markExamples } from "./examples";
import type { LoadedLesson } from "./lesson";
import type { Look } from "./look";
import { checkMdx } from "./mdx";
import type { Entry, LessonData, PageData, SiteData } from "./site-data";
import { placeSlots } from "./slots";
import { fallbackTitleOf, type Source, treeOf } from "./sources";
import { groupsOf } from "./term";

const LESSON_COMPONENTS = ["Beyond", "Credit", "GroundRules", "Helpers", "Task", "Terminal"];
const PAGE_COMPONENTS = ["Lessons"];

export interface SiteParts {
  course: Course;
  look: Look;
  base: string;
  /** What the site has, and what a build leaves out. */
  shown: Source[];
  leftOut: Source[];
  /** By id, why the built site will not have something. */
  withheld: Map<string, string | undefined>;
  lessons: Map<string, LoadedLesson>;
  /** Each assignment's folder whose files must stay out. */
  closedFolders: string[];
}

export class Site {
  readonly data: SiteData;
  private readonly addresses: Addresses;

  /** Throws if any page has a mistake. */
  constructor(private readonly parts: SiteParts) {
    const { course, look, shown } = parts;
    const addresses = new Addresses(parts.base);
    this.addresses = addresses;
    this.data = {
      title: look.title,
      href: addresses.ofPage(""),
      helpHref: addresses.ofPage("help"),
      pages: {},
      lessons: {},
      groups: groupsOf(shown, course),
      hasExamples: false,
      readings: this.notebookOf("", "Your edits to examples in readings"),
    };
    forEachReportingAll(shown, (source) => this.add(source));

    const notebooks = Object.values(this.data.lessons).map(({ notebook }) => notebook);
    addresses.publishText("all.notebooks.json", JSON.stringify([...notebooks, this.data.readings]));
    addresses.files.set(look.icon.name, look.icon.contents);
  }

  get look(): Look {
    return this.parts.look;
  }

  /** What Astro does not make, by its path in the site. */
  get files(): Addresses["files"] {
    return this.addresses.files;
  }

  /** Whether a build must not import a file. */
  isClosed(file: string): boolean {
    const { closedFolders, leftOut } = this.parts;
    const isInside = (folder: string): boolean => path.resolve(file).startsWith(folder + path.sep);
    return (
      closedFolders.some(isInside) ||
      leftOut.some(({ document }) => document.file === path.resolve(file))
    );
  }

  /** The stylesheets of the lessons' demos are found in these. */
  get demoFolders(): string[] {
    const folders = this.parts.shown.flatMap(({ folder }) =>
      folder ? path.join(folder.path, "demo") : [],
    );
    return folders.filter(existsSync);
  }

  /**
   * Edits the tree that Astro has parsed. Astro reads every file as UTF-8, so Markdown is parsed
   * again from the decoded text.
   */
  transform(tree: Root, file: string, parse: (text: string) => Root): void {
    const source = this.parts.shown.find(({ document }) => document.file === path.resolve(file));
    if (!source) return;
    if (!source.document.isMdx) tree.children = parse(source.document.body).children;
    this.prepare(tree, source);
    if (source.folder) placeSlots(tree, this.data.lessons[source.id]);
    else markExamples(tree);
  }

  /** What pages and lessons share. Gives the title, if it was a heading. */
  private prepare(tree: Root, source: Source): string | undefined {
    dropComments(tree);
    const title = source.frontMatter.title === undefined ? takeTitle(tree) : undefined;
    rewriteLinks(tree, source.document, this.addressesFrom(source));
    return title;
  }

  private add(source: Source): void {
    const { id, document, frontMatter } = source;
    const tree = treeOf(document);
    const heading = this.prepare(tree, source);
    const entry: Entry = {
      id,
      href: this.addresses.ofPage(id),
      title: frontMatter.title || heading || fallbackTitleOf(source) || this.data.title,
      file: document.file,
      withheld: this.parts.withheld.get(id),
    };
    const lesson = this.parts.lessons.get(id);
    if (lesson) {
      checkMdx(
        tree,
        document,
        LESSON_COMPONENTS,
        lesson.tasks.map(({ name }) => name),
      );
      this.data.lessons[id] = this.lessonOf(entry, source, lesson);
    } else {
      checkMdx(tree, document, PAGE_COMPONENTS);
      this.data.pages[id] = this.pageOf(entry, source, tree);
      this.data.hasExamples ||= this.data.pages[id].hasExamples;
    }
  }

  private pageOf(entry: Entry, source: Source, tree: Root): PageData {
    const { description, summary, hero } = source.frontMatter;
    const line = source.document.frontMatter.lineOf(["hero", "actions"]);
    const actions = hero?.actions?.flatMap(({ text, link }) => {
      const target = linkTo(link, source.document, line);
      const address = target ? this.addressesFrom(source)(target) : link;
      return address === undefined ? [] : { text, link: address };
    });
    return {
      ...entry,
      description: description ?? summary,
      hero: hero && { ...hero, actions },
      hasExamples: markExamples(tree) > 0,
      hasLessons: componentsIn(tree).some(({ name }) => name === "Lessons"),
    };
  }

  private lessonOf(
    entry: Entry,
    { frontMatter, document }: Source,
    lesson: LoadedLesson,
  ): LessonData {
    const { assignment, cells, pages, tasks, contents, features, given = [] } = lesson;
    const { dates, lateRules } = this.parts.course;
    const late = lateRules.get(entry.id);
    const { cover } = frontMatter;
    const checksUrl = this.addresses.publishText(`${entry.id}.json`, JSON.stringify(assignment));
    return {
      ...entry,
      summary: assignment.summary,
      cover,
      contents,
      due: dates.get(entry.id)?.due,
      terms: [...(late ? [describeLateRule(late)] : []), ...otherPointsOf(assignment)],
      files: assignment.files,
      given,
      tasks,
      features: {
        ...features,
        // A web page may look like a grid, and have no arrays of booleans.
        hasGrids: features.hasGrids || (cover !== undefined && !assignment.hasDom),
        hasDemos: document.isMdx && /\sclient:\w/.test(document.body),
      },
      notebook: { ...this.notebookOf(entry.id, entry.title), checksUrl, cells, pages },
    };
  }

  private notebookOf(slug: string, title: string): NotebookData {
    const { addresses } = this;
    const urls = { workerUrl: addresses.worker, languageUrl: addresses.language, checksUrl: "" };
    return { slug, title, href: addresses.ofPage(slug), ...urls, cells: [] };
  }

  /** A link to a page that is not out yet is only its text. */
  private addressesFrom({ document }: Source): AddressOf {
    const { shown, leftOut } = this.parts;
    return ({ file, suffix, line }) => {
      const isTarget = (source: Source): boolean => source.document.file === file;
      const page = shown.find(isTarget);
      if (page) return this.addresses.ofPage(page.id) + suffix;
      if (leftOut.some(isTarget)) return undefined;
      if (this.isClosed(file))
        throw errorIn(
          document,
          line,
          `${shownPath(file)} belongs to an assignment that is not released yet. Give this page a copy of its own.`,
        );
      return this.addresses.publishFile(file) + suffix;
    };
  }
}
