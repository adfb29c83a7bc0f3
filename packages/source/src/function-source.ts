// Gives a test the text of a student's function as it was typed. What runs in the sandbox has
// Gridbook's own calls in it, which a test such as `not.toContain("return")` must not see.
import type { Program } from "./program";
import { isClass, isFunction, walk } from "./tree";

/**
 * Linking and tracing only insert text, and keep every line. So the function is the longest of the
 * student's that `running` holds in order, on as many lines. The reference's functions match none.
 */
export function sourceOfFunction(program: Program, running: string): string | undefined {
  const lineCount = running.split("\n").length;
  const candidates = functionTextsIn(program)
    .filter((text) => text.split("\n").length === lineCount)
    .sort((a, b) => b.length - a.length);
  // Private names may have been made ordinary ones.
  return candidates.find((text) => isSubsequence(text.replaceAll("#", ""), running));
}

function functionTextsIn({ files }: Program): string[] {
  const texts: string[] = [];
  for (const { tree, code } of files) {
    walk(tree, (node, parent) => {
      if (!isFunction(node) && !isClass(node)) return;
      const isMethod =
        parent?.type === "MethodDefinition" ||
        (parent?.type === "Property" && (parent.method || parent.kind !== "init"));
      const text = code.slice(isMethod ? parent.start : node.start, node.end);
      texts.push(text.replace(/^static\s+/, ""));
    });
  }
  return texts;
}

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  for (const character of part) {
    at = whole.indexOf(character, at) + 1;
    if (at === 0) return false;
  }
  return true;
}
