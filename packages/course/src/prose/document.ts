// A lesson's or a page's file: its front matter, and its Markdown or MDX.
import { userError, type UserError } from "@gridbook/common";
import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { mdxFromMarkdown } from "mdast-util-mdx";
import { toString } from "mdast-util-to-string";
import { gfm } from "micromark-extension-gfm";
import { mdxjs } from "micromark-extension-mdxjs";
import { YamlFile } from "../calendar/yaml-file";
import { shownPath } from "../disk/invocation";
import { readTypedText } from "../disk/typed-text";

/** In both texts, the other part is blank lines, so that each line has its number in the file. */
export interface Document {
  file: string;
  isMdx: boolean;
  frontMatter: YamlFile;
  body: string;
}

const FRONT_MATTER = /^(\s*---[ \t]*\n)([^]*?\n)??---[ \t]*(\n|$)/;

const blanked = (text: string): string => text.replace(/[^\n]/g, "");

export function readDocument(file: string): Document {
  const text = readTypedText(file);
  const [block = "", opening = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const frontMatter = new YamlFile(file, blanked(opening) + yaml);
  const body = blanked(block) + text.slice(block.length);
  return { file, isMdx: file.endsWith(".mdx"), frontMatter, body };
}

export function errorIn({ file }: Document, line: number | undefined, why: string): UserError {
  return userError`${shownPath(file)}, line ${line ?? 1}: ${why}`;
}

/** Only MDX can fail to parse. */
export function parseBody(document: Document): Root {
  const { body, isMdx } = document;
  const extensions = isMdx ? [gfm(), mdxjs()] : [gfm()];
  const mdastExtensions = [gfmFromMarkdown(), mdxFromMarkdown()];
  try {
    return fromMarkdown(body, { extensions, mdastExtensions });
  } catch (error) {
    const { line, reason } = error as { line?: number; reason?: string };
    if (reason === undefined) throw error;
    // For a tag that is never closed, the place is only in the words.
    const place = line ?? Number(/\((\d+):\d+/.exec(reason)?.[1] ?? 1);
    const advice =
      "In MDX, a < or a { starts code, so write \\< or \\{ for the sign. A file with no demo can be plain Markdown: rename it to end in .md.";
    throw errorIn(document, place, `${reason}. ${advice}`);
  }
}

/** A file with no title in its front matter has it in its first `# heading`. This takes that out. */
export function takeTitle(tree: Root): string | undefined {
  const first = tree.children.find((node) => node.type === "heading");
  if (first?.depth !== 1) return undefined;
  tree.children.splice(tree.children.indexOf(first), 1);
  return toString(first, { includeHtml: false }).trim();
}
