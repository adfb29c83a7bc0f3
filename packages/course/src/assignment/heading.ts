import { userError } from "@gridbook/common";
import type { Measures } from "@gridbook/grader/front-end";
import { parse } from "yaml";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder } from "./folder";

/** "Tic Tac Toe" for "tic-tac-toe". */
export const titleOf = (slug: string): string =>
  slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** The title and the summary in the lesson's front matter. */
export function readHeading(folder: AssignmentFolder): Pick<Measures, "title" | "summary"> {
  try {
    const { title = titleOf(folder.slug), summary = "" } = parse(folder.frontMatter ?? "") ?? {};
    return { title: String(title), summary: String(summary) };
  } catch (error) {
    const reason = (error as Error).message.split("\n")[0].replace(/:$/, "");
    throw userError`The front matter of ${shownPath(folder.lessonFile)} cannot be read: ${reason}. Put quotes round a text that has a colon in it.`;
  }
}
