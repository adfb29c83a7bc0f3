import type { RootContent } from "mdast";

/** An HTML element in a Markdown tree. Markdown and MDX both render a node that has this data. */
export function elementOf(
  tagName: string,
  properties: Record<string, string | boolean>,
  children: RootContent[] = [],
): RootContent {
  const data = { hName: tagName, hProperties: properties };
  return { type: "element", data, children } as unknown as RootContent;
}
