import { userError } from "@gridbook/common";
import type { Measures } from "@gridbook/grader/front-end";
import path from "node:path";
import { parse } from "yaml";
import { shownPath } from "../disk/invocation";

/** "Tic Tac Toe" for "tic-tac-toe". */
export const titleOf = (slug: string): string =>
  slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** The title and the summary in the lesson's front matter. */
export function readHeading(folder: string, frontMatter = ""): Pick<Measures, "title" | "summary"> {
  try {
    const { title = titleOf(path.basename(folder)), summary = "" } = parse(frontMatter) ?? {};
    return { title: String(title), summary: String(summary) };
  } catch (error) {
    const reason = (error as Error).message.split("\n")[0].replace(/:$/, "");
    throw userError`The front matter of ${shownPath(path.join(folder, "spec.mdx"))} cannot be read: ${reason}. Put quotes round a text that has a colon in it.`;
  }
}
