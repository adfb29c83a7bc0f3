import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { editHtml } from "./html";

/** An author's comments are notes to self, and may hold an answer. Students get none of them. */
export function dropComments(tree: Root): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type === "html") node.value = editHtml(node.value, { dropsComments: true });
    const isExpression = node.type === "mdxFlowExpression" || node.type === "mdxTextExpression";
    if (!isExpression || node.data?.estree?.body.length !== 0) return undefined;
    parent?.children.splice(index, 1);
    return index;
  });
}
