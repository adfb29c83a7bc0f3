// The links and images of a lesson or a page that lead to files of the course. Only a file that is
// linked in this way is published, and so an image comes out on the same day as its page.
import { forEachReportingAll, nearest } from "@gridbook/common";
import type { Nodes, Parents, Root, RootContent } from "mdast";
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { unescape } from "node:querystring";
import { visit } from "unist-util-visit";
import { isClassRun } from "../assignment/listing";
import { relativeName } from "../disk/files";
import { findUp } from "../disk/find-up";
import { type Document, errorIn } from "./document";
import { editHtml } from "./html";

export interface Link {
  /** The full path of the file that it leads to. */
  file: string;
  /** Such as "#loops", or "". */
  suffix: string;
  line?: number;
}

/** Gives the address to use. With none, a link becomes its text, and an image its description. */
export type AddressOf = (link: Link) => string | undefined;

type Rewrite = (url: string, line?: number) => string | undefined;

const URL_ATTRIBUTES = ["href", "src", "poster", "data"];
/** It has a scheme, or starts from the host, or stays on the page. */
const NOT_RELATIVE = /^([a-z][a-z\d+.-]*:|[/#?]|$)/i;

/** Throws for a link to a file that is missing, or that students must not get. */
export function rewriteLinks(tree: Root, document: Document, addressOf: AddressOf): void {
  const rewrite: Rewrite = (url, line) => {
    const link = linkTo(url, document, line);
    return link ? addressOf(link) : url;
  };
  inlineReferences(tree);

  // A first pass changes nothing, so that every bad link is named at once.
  const found: [url: string, line?: number][] = [];
  rewriteUrls(tree, (url, line) => {
    found.push([url, line]);
    return url;
  });
  forEachReportingAll(found, ([url, line]) => rewrite(url, line));
  rewriteUrls(tree, rewrite);
}

/** Changes each relative address in a text that is being moved. With none, a link becomes its text. */
export function moveLinks(tree: Root, move: (written: string) => string | undefined): void {
  inlineReferences(tree);
  rewriteUrls(tree, (url) => {
    if (NOT_RELATIVE.test(url.trim())) return url;
    const [, written, suffix] = /^([^?#]*)([^]*)$/.exec(url.trim()) as string[];
    const moved = move(written);
    return moved === undefined ? undefined : moved + suffix;
  });
}

function rewriteUrls(tree: Root, rewrite: Rewrite): void {
  visit(tree, (node, index = 0, parent) => {
    const line = node.position?.start.line ?? 1;
    if (node.type === "html") {
      const attribute = (name: string, value: string, below: number): string | undefined =>
        rewriteAttribute(name, value, (url) => rewrite(url, line + below));
      node.value = editHtml(node.value, { attribute });
    }
    if (node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement")
      rewriteJsx(node, (url) => rewrite(url, line));
    if (node.type !== "link" && node.type !== "image") return undefined;

    const url = rewrite(node.url, line);
    if (url !== undefined) return void (node.url = url);
    const text: RootContent[] =
      node.type === "link" ? node.children : [{ type: "text", value: node.alt ?? "" }];
    (parent as Parents).children.splice(index, 1, ...(text as never[]));
    return index;
  });
}

/** Turns `[text][name]` into `[text](address)`, so that there is one kind of link to deal with. */
function inlineReferences(tree: Root): void {
  const targets = new Map<string, { url: string; title?: string | null }>();
  visit(tree, "definition", ({ identifier, url, title }, index = 0, parent) => {
    if (!targets.has(identifier)) targets.set(identifier, { url, title });
    parent?.children.splice(index, 1);
    return index;
  });
  visit(tree, (node: Nodes) => {
    if (node.type !== "linkReference" && node.type !== "imageReference") return;
    const type = node.type === "linkReference" ? "link" : "image";
    Object.assign(node, { type }, targets.get(node.identifier));
  });
}

function rewriteAttribute(name: string, value: string, rewrite: Rewrite): string | undefined {
  if (URL_ATTRIBUTES.includes(name)) return rewrite(value);
  if (name.toLowerCase() !== "srcset" || value.includes("data:")) return value;
  return value.replace(/(?<=^\s*|,\s*)[^\s,]+/g, (url) => rewrite(url) ?? "");
}

/** A component's properties are its own business, so only HTML elements are looked at. */
function rewriteJsx(element: MdxJsxFlowElement | MdxJsxTextElement, rewrite: Rewrite): void {
  if (!/^[a-z]/.test(element.name ?? "")) return;
  element.attributes = element.attributes.flatMap((attribute) => {
    if (attribute.type !== "mdxJsxAttribute" || typeof attribute.value !== "string")
      return attribute;
    const value = rewriteAttribute(attribute.name, attribute.value, rewrite);
    return value === undefined ? [] : { ...attribute, value };
  });
}

/** Undefined for an address that names no file, such as "https://…" or "../help/". */
export function linkTo(url: string, document: Document, line?: number): Link | undefined {
  if (NOT_RELATIVE.test(url.trim())) return undefined;
  const [, written, suffix] = /^([^?#]*)([^]*)$/.exec(url.trim()) as string[];
  const file = path.resolve(path.dirname(document.file), unescape(written));
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    const namesFile = !stats && /\.\w+$/.test(written);
    if (!namesFile) return undefined;
    throw errorIn(document, line, `There is no file ${written}. ${adviceOnMissing(file)}`);
  }
  const refusal = whyPrivate(file, document);
  if (refusal) throw errorIn(document, line, `${written} ${refusal}`);
  return { file, suffix, line };
}

function adviceOnMissing(file: string): string {
  const folder = path.dirname(file);
  const guess = existsSync(folder) && nearest(path.basename(file), readdirSync(folder));
  if (guess) return `Did you mean ${guess}?`;
  return "A link starts from this file's folder. One to another site starts with https://.";
}

function whyPrivate(file: string, document: Document): string | undefined {
  const isCourse = (folder: string): boolean =>
    ["pages", "assignments"].some((name) => document.file.startsWith(path.join(folder, name, "/")));
  const root = findUp(path.dirname(document.file), isCourse) ?? path.dirname(document.file);
  const parts = relativeName(realpathSync(root), realpathSync(file)).split("/");
  if (parts[0] === "..") return "is outside the course. Copy it in beside this file.";
  if (parts.some((part) => part.toLowerCase() === "staff"))
    return "is in a staff folder, and students never get what is there. Take the link out.";
  const isGrades = findUp(path.dirname(file), isClassRun)?.startsWith(root);
  return isGrades ? "was written by a class run, and is private. Take the link out." : undefined;
}
