// Finds a course's pages and lessons, and reads the text of each.
import { userError } from "@gridbook/common";
import type { Course } from "@gridbook/course/calendar";
import {
  type AssignmentFolder,
  readAssignmentFolder,
  shownPath,
  slugsIn,
  titleOf,
} from "@gridbook/course/load";
import {
  type Document,
  errorIn,
  findPages,
  type FrontMatter,
  parseBody,
  readDocument,
  readFrontMatter,
} from "@gridbook/course/prose";
import { laterOf, type Moment } from "@gridbook/course/time";
import type { Root } from "mdast";
import path from "node:path";

/** A page, or with a `folder` a lesson. */
export interface Source {
  id: string;
  document: Document;
  frontMatter: FrontMatter;
  release?: Moment;
  folder?: AssignmentFolder;
}

/** A course may have its own of each. They are from the bundle, which lies in dist. */
const DEFAULT_PAGES = { "": "index.md", help: "help.mdx" };
const DEFAULTS_FOLDER = path.join(__dirname, "../src/astro/defaults");

export function findSources(assignmentsFolder: string, course: Course): Source[] {
  const pages = findPages(assignmentsFolder);
  for (const [id, name] of Object.entries(DEFAULT_PAGES))
    if (!pages.has(id)) pages.set(id, path.join(DEFAULTS_FOLDER, name));

  const sources = [...pages].map(([id, file]) => readPage(id, file, course));
  for (const slug of slugsIn(assignmentsFolder)) {
    const folder = readAssignmentFolder(path.join(assignmentsFolder, slug));
    if (folder.lesson === undefined) continue;
    const page = pages.get(slug);
    if (page)
      throw userError`${shownPath(page)} and ${shownPath(folder.lessonFile)} would have the same address. Rename one of them.`;
    sources.push(readLesson(folder, course));
  }
  return sources;
}

function readPage(id: string, file: string, { units, timeZone }: Course): Source {
  const document = readDocument(file);
  const frontMatter = readFrontMatter(document, timeZone);
  if (id in DEFAULT_PAGES)
    refuseWithholding(document, frontMatter, "This page is always in the site. Delete this line.");
  const unit = units.find(({ contents }) => contents.includes(id));
  return { id, document, frontMatter, release: laterOf(frontMatter.release, unit?.release) };
}

function readLesson(folder: AssignmentFolder, { dates, timeZone }: Course): Source {
  const document = readDocument(folder.lessonFile);
  const frontMatter = readFrontMatter(document, timeZone);
  const advice = `A handout would not see this. To hold the assignment back, give ${folder.slug} a release in course.yaml, and delete this line.`;
  refuseWithholding(document, frontMatter, advice);
  return {
    id: folder.slug,
    document,
    frontMatter,
    release: dates.get(folder.slug)?.release,
    folder,
  };
}

function refuseWithholding(document: Document, frontMatter: FrontMatter, why: string): void {
  const key = (["release", "draft"] as const).find((each) => frontMatter[each]);
  if (key) throw errorIn(document, document.frontMatter.lineOf([key]), why);
}

/** Why the built site does not have it, if that is so. */
export function withholdingOf({ frontMatter, release }: Source, now: number): string | undefined {
  if (frontMatter.draft) return "while it is a draft";
  return release && release.ms > now ? `until ${release.text}` : undefined;
}

export const fallbackTitleOf = ({ id }: Source): string => titleOf(path.posix.basename(id));

const parsed = new Map<string, { body: string; tree: Root }>();

/** A tree of the caller's own. The preview reads every page after each edit, and parses only one. */
export function treeOf(document: Document): Root {
  const { file, body } = document;
  const last = parsed.get(file);
  const tree = last?.body === body ? last.tree : parseBody(document);
  parsed.set(file, { body, tree });
  return structuredClone(tree);
}
