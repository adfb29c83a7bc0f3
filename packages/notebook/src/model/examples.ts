// Marks the code blocks of a page that can be run, and gives each its buttons.
import { type Block, parseBlock } from "@gridbook/source";
import type { Code, Root, RootContent } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { elementOf } from "./element";

const LANGUAGES = new Map<string, Block["language"]>([
  ["js", "js"],
  ["javascript", "js"],
  ["mjs", "js"],
  ["cjs", "js"],
  ["ts", "ts"],
  ["typescript", "ts"],
]);

/** Undefined for a fragment that does not parse, a block with no statement, and one that is marked `static`. */
function blockOf({ lang, meta, value }: Code): Block | undefined {
  const language = LANGUAGES.get(lang?.toLowerCase() ?? "");
  if (!language || /(^|\s)static(\s|$)/.test(meta ?? "")) return undefined;
  const block = { text: value, language };
  const parsed = parseBlock(block);
  return "tree" in parsed && parsed.tree.body.length > 0 ? block : undefined;
}

/** Gives how many there are. */
export function markExamples(tree: Root): number {
  let count = 0;
  visit(tree, "code", (node, index = 0, parent) => {
    const block = blockOf(node);
    if (!block || !parent) return undefined;
    count++;
    const properties = {
      class: "example",
      "data-code": block.text,
      "data-language": block.language,
    };
    parent.children[index] = elementOf("div", properties, [node, controlsOf(count)]);
    return SKIP;
  });
  return count;
}

/** They are plain HTML, so that a page loads no editor and no sandbox until one is pressed. */
function controlsOf(number: number): RootContent {
  const text = (value: string): RootContent[] => [{ type: "text", value }];
  const button = (label: string, className: string): RootContent => {
    const properties = {
      type: "button",
      class: className,
      "data-action": label.toLowerCase(),
      "aria-label": `${label} example ${number}`,
    };
    return elementOf("button", properties, text(label));
  };
  const properties = { class: "controls not-content needs-script", "data-pagefind-ignore": true };
  return elementOf("div", properties, [
    button("Run", "primary"),
    button("Edit", "edit"),
    elementOf("span", { class: "caption number" }, text(`Example ${number}`)),
  ]);
}
