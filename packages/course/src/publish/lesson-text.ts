// A lesson as plain Markdown with its images, for a student who has a handout and no browser.
import type { Code, Paragraph, Root, RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx";
import { toMarkdown } from "mdast-util-to-markdown";
import { readFileSync } from "node:fs";
import { visit } from "unist-util-visit";
import { filesWithRole, type FolderWithRoles } from "../assignment/roles";
import { type Files, relativeName } from "../disk/files";
import { dropComments } from "../prose/comments";
import { parseBody, readDocument, takeTitle } from "../prose/document";
import { type AddressOf, rewriteLinks } from "../prose/links";

type Element = MdxJsxFlowElement | MdxJsxTextElement;

/** These are about the page itself, and say nothing to someone who works in an editor. */
const PAGE_ONLY = ["GroundRules", "Helpers"];

/** By their paths in the assignment's folder. There are none if it has no lesson. */
export function lessonFiles(folder: FolderWithRoles): Files {
  if (folder.lesson === undefined) return {};
  const document = readDocument(folder.lessonFile);
  const tree = parseBody(document);
  const files: Files = {};

  const addressOf: AddressOf = ({ file, suffix }) => {
    if (file === folder.lessonFile) return suffix || undefined;
    const name = relativeName(folder.path, file);
    // A handout has the assignment's folder, and none of the course's pages.
    if (name.startsWith("../")) return undefined;
    if (folder.roles.get(name) === "staff") files[name] = readFileSync(file);
    return encodeURI(name) + suffix;
  };
  dropComments(tree);
  rewriteLinks(tree, document, addressOf);
  flattenMdx(tree);
  if (document.frontMatter.peek("title") === undefined) takeTitle(tree);
  tree.children.unshift(...openingOf(folder));

  const isTaken = folder.roles.get("README.md") === "given" || "README.md" in files;
  const text = toMarkdown(tree, { extensions: [gfmToMarkdown()], bullet: "-" });
  return { [isTaken ? "LESSON.md" : "README.md"]: text, ...files };
}

const noteOf = (value: string): Paragraph => ({
  type: "paragraph",
  children: [{ type: "emphasis", children: [{ type: "text", value }] }],
});

function openingOf(folder: FolderWithRoles): RootContent[] {
  const { title, slug } = folder.assignment;
  const work = filesWithRole(folder, "student").join(", ");
  const where = folder.hasOwnStarter ? "" : ", where each part has its contract in a comment";
  const check = ` To check it, type "node gridbook grade ${slug}" in the course's folder.`;
  const note = `Do your work in ${work}${where}.${folder.testFiles.length > 0 ? check : ""}`;
  return [{ type: "heading", depth: 1, children: [{ type: "text", value: title }] }, noteOf(note)];
}

/** Leaves only Markdown: a component gives way to its text, and code is dropped. */
function flattenMdx(tree: Root): void {
  visit(tree, (node, index = 0, parent) => {
    if (!node.type.startsWith("mdx")) return undefined;
    const replacement = "attributes" in node ? markdownFor(node) : [];
    parent?.children.splice(index, 1, ...(replacement as never[]));
    return index;
  });
}

function markdownFor(element: Element): RootContent[] {
  const { name, children, type } = element;
  const textOf = (key: string): string | undefined => {
    const found = element.attributes.find((each) => "name" in each && each.name === key);
    return typeof found?.value === "string" ? found.value : undefined;
  };
  const src = textOf("src");
  const href = textOf("href");
  const rows = textOf("rows");
  if (name === "img" && src) return [{ type: "image", url: src, alt: textOf("alt") }];
  if (name === "a" && href) return [{ type: "link", url: href, children: children as never }];

  const isBlock = type === "mdxJsxFlowElement";
  const isComponent = /^[A-Z]/.test(name ?? "");
  if (children.length > 0 || !isBlock || !isComponent) return children;
  if (name === "Task" || PAGE_ONLY.includes(name ?? "")) return [];
  if (rows) return [drawingOf(textOf("label") ?? "", rows)];
  return [noteOf("On the course's site, there is something to try here.")];
}

function drawingOf(label: string, rows: string): Code {
  const lines = rows.split("/").map((row) => row.trim());
  return { type: "code", lang: "text", value: [label, ...lines].join("\n").trim() };
}
