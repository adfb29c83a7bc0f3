// Finds the mistakes in MDX that would otherwise show only as a page is rendered, with no line.
import { nearest } from "@gridbook/common";
import { type Document, errorIn } from "@gridbook/course/prose";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { componentsIn } from "./components";

/** Words that may start an expression, and the variables that MDX itself gives. */
const ALWAYS_KNOWN =
  /^(true|false|null|new|typeof|void|await|async|function|import|props|frontmatter)$/;

/** `provided` are the components that need no import, and `tasks` the names that a `<Task>` may have. */
export function checkMdx(
  tree: Root,
  document: Document,
  provided: string[],
  tasks: string[] = [],
): void {
  const moduleCode = tree.children.flatMap((node) => (node.type === "mdxjsEsm" ? node.value : []));
  const declared = new Set(moduleCode.join("\n").match(/[\w$]+/g));

  for (const { name, task, line } of componentsIn(tree)) {
    if (declared.has(name.split(".")[0])) continue;
    if (!provided.includes(name)) {
      const guess = nearest(name, provided);
      const advice = guess ? `Did you mean <${guess}>?` : "Import it at the top of this file.";
      throw errorIn(document, line, `There is no component <${name}>. ${advice}`);
    }
    if (name === "Task" && task !== undefined && !tasks.includes(task))
      throw errorIn(document, line, `No test is about ${task}. Name one of ${tasks.join(", ")}.`);
  }

  visit(tree, (node) => {
    if (node.type !== "mdxFlowExpression" && node.type !== "mdxTextExpression") return;
    const name = /^\s*([A-Za-z_$][\w$]*)(?![\w$]|\s*=>)/.exec(node.value)?.[1];
    if (!name || declared.has(name) || name in globalThis || ALWAYS_KNOWN.test(name)) return;
    const why = `In MDX, a { starts code, and nothing is named ${name}. For the sign itself, write \\{.`;
    throw errorIn(document, node.position?.start.line, why);
  });
}
