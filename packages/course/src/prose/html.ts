// Edits the raw HTML in a Markdown file, and leaves all else as it was typed.
import { type DefaultTreeAdapterMap, parseFragment } from "parse5";
import { replaceSpans } from "../outline/spans";

type Node = DefaultTreeAdapterMap["node"];

export interface HtmlEdits {
  /** Gives an attribute's new value, or undefined to remove it. `line` counts from 0. */
  attribute?: (name: string, value: string, line: number) => string | undefined;
  dropsComments?: boolean;
}

function descendantsOf(node: Node): Node[] {
  const children: Node[] = "childNodes" in node ? node.childNodes : [];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

const quoted = (value: string): string =>
  `"${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

export function editHtml(html: string, { attribute, dropsComments }: HtmlEdits): string {
  // By where each starts, since the parser repeats a tag that was left open.
  const spans = new Map<number, { start: number; end: number; text: string }>();
  const replace = (place: { startOffset: number; endOffset: number }, text: string): unknown =>
    spans.set(place.startOffset, { start: place.startOffset, end: place.endOffset, text });

  for (const node of descendantsOf(parseFragment(html, { sourceCodeLocationInfo: true }))) {
    if (node.nodeName === "#comment" && dropsComments && node.sourceCodeLocation)
      replace(node.sourceCodeLocation, "");
    if (!("attrs" in node) || !attribute) continue;
    for (const { name, value } of node.attrs) {
      const place = node.sourceCodeLocation?.attrs?.[name];
      if (!place) continue;
      const edited = attribute(name, value, place.startLine - 1);
      if (edited !== value) replace(place, edited === undefined ? "" : `${name}=${quoted(edited)}`);
    }
  }
  return replaceSpans(html, [...spans.values()]);
}
