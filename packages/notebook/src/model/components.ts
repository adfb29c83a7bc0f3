// The components that an MDX text uses.
import type { Root } from "mdast";
import type {} from "mdast-util-mdx";
import { visit } from "unist-util-visit";

export interface ComponentUse {
  name: string;
  /** Its `name` property. */
  task?: string;
  line?: number;
}

export function componentsIn(tree: Root): ComponentUse[] {
  const uses: ComponentUse[] = [];
  visit(tree, (node) => {
    if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
    if (!node.name || !/^[A-Z]/.test(node.name)) return;
    const task = node.attributes.find((each) => "name" in each && each.name === "name")?.value;
    const line = node.position?.start.line;
    uses.push({ name: node.name, task: typeof task === "string" ? task : undefined, line });
  });
  return uses;
}
