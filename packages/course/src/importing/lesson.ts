// Makes a lesson of a project's README.
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import path from "node:path";
import { unescape } from "node:querystring";
import { relativeName } from "../disk/files";
import { parseBody, readDocument } from "../prose/document";
import { moveLinks } from "../prose/links";
import type { Project } from "./project";

export interface Lesson {
  text: string;
  /** The addresses that led to no file that students get. Each link has become its text. */
  unlinked: string[];
}

export function findReadme({ files, folder }: Project): string | undefined {
  const beside = files.filter((file) => path.dirname(file) === folder);
  const named = (pattern: RegExp): string | undefined =>
    beside.find((file) => pattern.test(path.basename(file)));
  return (
    named(/^readme\.(md|markdown)$/i) ?? named(/^(instructions|assignment|task|exercise)\.md$/i)
  );
}

/** `root` becomes the assignment's folder, and `linkable` are the files that are copied there. */
export function lessonFrom(
  project: Project,
  readme: string,
  root: string,
  linkable: string[],
): Lesson {
  const tree = parseBody(readDocument(readme));
  const unlinked: string[] = [];
  let hasMoved = false;
  moveLinks(tree, (written) => {
    const file = path.resolve(path.dirname(readme), unescape(written));
    if (!linkable.includes(file)) {
      unlinked.push(written);
      return undefined;
    }
    const name = relativeName(root, file);
    if (path.posix.normalize(unescape(written)) === name) return written;
    hasMoved = true;
    return encodeURI(name);
  });
  // Where no link has to change, the author's own text stays just as it is.
  const isChanged = hasMoved || unlinked.length > 0;
  const text = isChanged
    ? toMarkdown(tree, { extensions: [gfmToMarkdown()], bullet: "-" })
    : project.textOf(readme);
  return { text, unlinked: [...new Set(unlinked)] };
}
