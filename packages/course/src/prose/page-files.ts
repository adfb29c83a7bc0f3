// Finds a course's pages: the Markdown files in `pages/`.
import { userError } from "@gridbook/common";
import { existsSync } from "node:fs";
import path from "node:path";
import { listFolder } from "../assignment/listing";
import { shownPath } from "../disk/invocation";

const LIKE_MARKDOWN = /\.(mdx?|markdown)(\.txt)?$/i;

/** Drafts start with "_", as in Astro. */
const isPrivate = (name: string): boolean => /(^|\/)(_|staff\/)/.test(name);

export const pagesFolderOf = (assignmentsFolder: string): string =>
  path.join(path.dirname(assignmentsFolder), "pages");

/** Each page's file, by its path in the site: "week-1/loops" for pages/week-1/loops.md, and "" for the home page. */
export function findPages(assignmentsFolder: string): Map<string, string> {
  const folder = pagesFolderOf(assignmentsFolder);
  const pages = new Map<string, string>();
  if (!existsSync(folder)) return pages;
  for (const name of listFolder(folder).files) {
    if (!LIKE_MARKDOWN.test(name) || isPrivate(name)) continue;
    const file = path.join(folder, name);
    if (!/\.mdx?$/.test(name))
      throw userError`${shownPath(file)} is not read as a page. Rename it to end in .md.`;
    const id = pageIdOf(name);
    const twin = pages.get(id);
    if (twin)
      throw userError`${shownPath(twin)} and ${shownPath(file)} would have the same address. Rename one of them.`;
    if (/[#?%\\]/.test(name))
      throw userError`${shownPath(file)} cannot be a web address. Rename it, with no #, ?, % or \\.`;
    pages.set(id, file);
  }
  return pages;
}

/** `name` is a path from the pages folder. */
export const pageIdOf = (name: string): string =>
  name.replace(/\.mdx?$/, "").replace(/(^|\/)index$/, "");
