// Puts a lesson's cells into its text, as empty elements that the lesson's page fills in.
import type { Heading, Root, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { componentsIn } from "./components";
import type { LessonData } from "./site-data";
import { elementOf } from "./element";

export type SlotKind = "rules" | "helpers" | "contract" | "cell" | "terminal";

const slot = (kind: SlotKind, name = ""): RootContent => elementOf("gridbook-slot", { kind, name });

const heading = (depth: Heading["depth"], value: string): Heading => ({
  type: "heading",
  depth,
  children: [{ type: "text", value }],
});

/** An MDX lesson may place some or all by itself, with `<Task>` and its kin. */
export function placeSlots(
  tree: Root,
  { tasks, features }: Pick<LessonData, "tasks" | "features">,
): void {
  const components = componentsIn(tree);
  const uses = (name: string): boolean => components.some((each) => each.name === name);
  const placed = components.filter(({ name }) => name === "Task").map(({ task }) => task);
  const names = tasks.map(({ name }) => name).filter((name) => !placed.includes(name));

  const namesByHeading = new Map<Heading, string[]>();
  for (const name of names) {
    let found = features.hasFileCells ? headingForFile(name, tree) : headingFor(name, tree);
    if (!found) {
      found = heading(2, name);
      tree.children.push(found);
    }
    namesByHeading.set(found, [...(namesByHeading.get(found) ?? []), name]);
  }
  const first = tree.children.find((node): node is Heading => namesByHeading.has(node as Heading));
  for (const [found, own] of namesByHeading) fillSection(tree, found, own, namesByHeading);
  if (!first || placed.length > 0) return;

  const opening: RootContent[] = [];
  if (!uses("GroundRules")) opening.push(heading(first.depth, "Before you start"), slot("rules"));
  if (!uses("Helpers") && !features.hasFileCells) opening.push(slot("helpers"));
  tree.children.splice(tree.children.indexOf(first), 0, ...opening);
  if (features.hasProgram && !uses("Terminal"))
    tree.children.push(heading(2, "Run your program"), slot("terminal"));
}

/** The contract comes first, then the author's text, and then the cell. */
function fillSection(
  { children }: Root,
  own: Heading,
  names: string[],
  all: Map<Heading, string[]>,
): void {
  const start = children.indexOf(own) + 1;
  const endsSection = (node: RootContent, index: number): boolean =>
    index >= start && node.type === "heading" && (node.depth <= own.depth || all.has(node));
  const next = children.findIndex(endsSection);
  const end = next < 0 ? children.length : next;
  children.splice(end, 0, ...names.map((name) => slot("cell", name)));
  children.splice(start, 0, ...names.map((name) => slot("contract", name)));
}

function headingForFile(file: string, tree: Root): Heading | undefined {
  const headings = tree.children.filter((node) => node.type === "heading");
  const says = (node: Heading): boolean =>
    toString(node)
      .split(/[^\w./-]+/)
      .some((word) => `/${file}`.endsWith(`/${word.replace(/^\.\/|\.$/g, "")}`));
  return headings.find(says);
}

/** A name such as `sum` is also a word, so a heading that has it as code is taken before one that only says it. */
function headingFor(name: string, tree: Root): Heading | undefined {
  const headings = tree.children.filter((node) => node.type === "heading");
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const says = (text: string): boolean => wordsOf(text).includes(name);

  const isOnlyName = (node: Heading): boolean =>
    wordsOf(toString(node).split("(")[0]).join() === name;
  const hasAsCode = (node: Heading): boolean =>
    node.children.some((child) => child.type === "inlineCode" && says(child.value.split("(")[0]));
  const hasAsWord = (node: Heading): boolean => says(toString(node));
  return headings.find(isOnlyName) ?? headings.find(hasAsCode) ?? headings.find(hasAsWord);
}
