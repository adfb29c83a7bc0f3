// Writes part of a page as a few lines of HTML, for a reader.
import { clip, printable } from "@gridbook/common";
import type { PageElement, PageSnapshot } from "@gridbook/sandbox";
import { VOID } from "./safe-page";
import { childElementsOf, elementsIn } from "./tree";

const MAX_LINES = 14;
const MAX_WIDTH = 72;
const MAX_VALUE = 40;
/** Of a longer run of siblings, only the first are shown. */
const MAX_SIBLINGS = 6;

const UNSEEN = ["script", "style"];

/** Of the snapshot's target, or else of its body. */
export function markupOf({ root, target }: PageSnapshot): string {
  const all = elementsIn(root);
  const part = all.find(({ id }) => id === target) ?? all.find(({ tag }) => tag === "body") ?? root;
  // Each try opens fewer levels, until all fits.
  for (let depth = 6; ; depth--) {
    const [first, ...rest] = linesOf(part, depth);
    const lines = [...unfolded(first), ...rest];
    if (lines.length <= MAX_LINES || depth === 1)
      return printable(lines.map((line) => clip(line, MAX_WIDTH)).join("\n"));
  }
}

/** The element's own tag is what matters most, so a long one gets a line for each attribute. */
const unfolded = (line: string): string[] =>
  line.length > MAX_WIDTH ? line.replace(/ (?=[\w-]+=")/g, "\n  ").split("\n") : [line];

const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

function linesOf(node: PageElement | string, depth: number): string[] {
  if (typeof node === "string") return [squeezed(node)];
  const { tag, attributes } = node;
  const written = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${clip(squeezed(value), MAX_VALUE)}"`,
  );
  const start = `<${tag}${written.join("")}>`;
  const end = `</${tag}>`;
  if (VOID.has(tag)) return [start];

  const children = node.children.filter((child) =>
    typeof child === "string" ? squeezed(child) : !UNSEEN.includes(child.tag),
  );
  if (childElementsOf({ ...node, children }).length === 0)
    return [`${start}${clip(squeezed(children.join("")), MAX_WIDTH)}${end}`];
  if (depth === 0) return [`${start}…${end}`];

  const shown = children.length > MAX_SIBLINGS + 1 ? children.slice(0, MAX_SIBLINGS) : children;
  const inner = shown.flatMap((child) => linesOf(child, depth - 1));
  if (shown !== children) inner.push(`<!-- ${children.length - shown.length} more -->`);
  return [start, ...inner.map((line) => `  ${line}`), end];
}
