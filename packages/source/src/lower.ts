// Tests run to their end in one go, so they cannot use the engine's own promises. This turns their
// async functions into generators, for a driver with promises of its own. No line moves.
import { parse } from "acorn";
import MagicString from "magic-string";
import { type FunctionNode, isFunction, walk, type AnyNode } from "./tree";

/** The name by which lowered code knows its driver. */
export const DRIVER = "$async$";
const AWAIT = `${DRIVER}.got(yield ${DRIVER}.wait(`;
const RUN = `${DRIVER}.run(function*(){`;

export function lowered(code: string): string {
  if (!/\basync\b/.test(code)) return code;
  const text = new MagicString(code);
  const tree = parse(code, { ecmaVersion: 2025, allowReturnOutsideFunction: true });
  walk(tree, (node, parent) => {
    if (isFunction(node) && node.async && parent) lowerFunction(node, parent, code, text);
    if (node.type === "AwaitExpression") {
      text.update(node.start, node.start + "await".length, AWAIT);
      text.prependLeft(node.end, "))");
    }
    if (node.type === "ForOfStatement" && node.await) {
      const target = code.slice(node.left.start, node.left.end);
      text.update(node.start, node.right.start, `for(const $turn$ of ${DRIVER}.each(`);
      text.prependLeft(node.right.end, ")");
      text.prependRight(node.body.start, `{if(yield $turn$.isDone)break;${target}=$turn$.value;`);
      text.prependLeft(node.end, "}");
    }
  });
  return text.toString();
}

function lowerFunction(node: FunctionNode, parent: AnyNode, code: string, text: MagicString): void {
  const isMethod = parent.type === "MethodDefinition" || ("method" in parent && parent.method);
  const start = isMethod ? parent.start : node.start;
  const keywords = /async(\s+function)?\s*\*?/.exec(code.slice(start));
  if (!keywords) return;
  const { 0: words, index } = keywords;
  text.update(start + index, start + index + words.length, words.replace(/async|\*/g, " "));
  const opening = node.generator ? RUN.replace("run", "iterate") : RUN;
  if (node.body.type === "BlockStatement") {
    text.appendLeft(node.body.start + 1, `return ${opening}`);
    text.prependLeft(node.end, ").call(this)}");
  } else {
    text.appendLeft(code.lastIndexOf("=>", node.body.start) + 2, `${opening}return(`);
    text.prependLeft(node.end, ")}).call(this)");
  }
}

/** Lowered code, as code that runs with no driver. */
export const raised = (code: string): string =>
  code.replaceAll(AWAIT, "(await (").replaceAll(RUN, "(async function () {");
