// A failure should name the value that its test gave to `expect`. Only the test's text can say which
// that is, since two numbers that are equal look alike. So each such argument is marked with its code.
import { parse } from "acorn";
import MagicString from "magic-string";
import { type AnyNode, keyOf, walk } from "./tree";

/** The function that marked code calls, with a mark and then the value. It gives the value back. */
export const ASKED = "$asked$";

export interface Asked {
  code: string;
  /** The function or the member that it ends in: `litres` for `pot.litres`, or for `typeof pot.litres`. */
  name?: string;
  /** "held" is a variable or a plain call, which may hand on any call's result. */
  form: "held" | "member" | "typeof" | "computed";
}

function askedFor(node: AnyNode, code: string): Asked {
  if (node.type === "AwaitExpression") return askedFor(node.argument, code);
  if (node.type === "ChainExpression") return askedFor(node.expression, code);
  if (node.type === "UnaryExpression" && node.operator === "typeof")
    return { ...askedFor(node.argument, code), form: "typeof" };
  const isCall = node.type === "CallExpression" || node.type === "NewExpression";
  const target = isCall ? node.callee : node;
  if (target.type === "Identifier")
    return { code, name: isCall ? target.name : undefined, form: "held" };
  if (target.type !== "MemberExpression") return { code, form: isCall ? "held" : "computed" };
  // An item of a list may be a result that the test has kept there.
  return target.computed ? { code, form: "held" } : { code, name: keyOf(target), form: "member" };
}

/** `code` is JavaScript. No line moves. */
export function withAskedMarked(code: string, sourceType: "script" | "module"): string {
  if (!/\bexpect\s*\(/.test(code)) return code;
  const text = new MagicString(code);
  const options = { ecmaVersion: 2025, sourceType, allowReturnOutsideFunction: true } as const;
  walk(parse(code, options), (node) => {
    if (node.type !== "CallExpression" || Reflect.get(node.callee, "name") !== "expect") return;
    const [argument] = node.arguments;
    if (!argument || /Function|Spread|Sequence/.test(argument.type)) return;
    const written = code.slice(argument.start, argument.end).replace(/\s*\n\s*/g, " ");
    // Later steps look for imports and awaits by their text, and must not find them in here.
    const asked = encodeURIComponent(JSON.stringify(askedFor(argument, written)));
    text.prependRight(argument.start, `${ASKED}("${asked}",`);
    text.appendLeft(argument.end, ")");
  });
  return text.toString();
}

export const askedFrom = (mark: string): Asked => JSON.parse(decodeURIComponent(mark));
