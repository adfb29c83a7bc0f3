import type { Measures } from "@gridbook/grader/front-end";
import { parseBody, readDocument, takeTitle } from "../prose/document";
import { type AssignmentFolder } from "./folder";
import { titleOf } from "./title";

/** The lesson's title and summary. */
export function readHeading(folder: AssignmentFolder): Pick<Measures, "title" | "summary"> {
  if (folder.lesson === undefined) return { title: titleOf(folder.slug), summary: "" };
  const document = readDocument(folder.lessonFile);
  const { frontMatter } = document;
  // As plain Markdown it cannot fail to parse, and a slip in a demo must not stop a grade.
  const title = frontMatter.peek("title") || takeTitle(parseBody({ ...document, isMdx: false }));
  const summary = frontMatter.peek("summary") ?? "";
  return { title: String(title || titleOf(folder.slug)), summary: String(summary) };
}
