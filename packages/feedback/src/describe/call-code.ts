// Writes a call from the log as the code that made it.
import { clip, show } from "@gridbook/common";
import { type Call, isGrid } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import { raised } from "@gridbook/source";
import { isTable } from "./table";

/** Gives the variable that holds one of the test's objects. */
export type NameOf = (value: unknown) => string | undefined;

const MAX_ARGUMENT = 160;
const SHORT_ARROW = /^[^\n]{0,30}=>[^\n]{1,50}$/;

/** With `isDrawn` false, a grid is written out, since no picture of it will follow. */
export function codeOf(call: Call, nameOf: NameOf, isDrawn = true): string {
  const args = call.before.map((arg, index) => {
    const named = shortCallbackIn(arg) ?? nameOf(arg);
    if (named !== undefined) return named;
    const hasPicture = isDrawn && (isGrid(arg) || isTable(arg));
    const hasNoLiteral = typeof arg === "function" || remoteName(arg) !== undefined;
    if (hasPicture || hasNoLiteral) return call.paramAt(index);
    return clip(show(arg, MAX_ARGUMENT), MAX_ARGUMENT);
  });
  return codeWith(call, nameOf, args);
}

/** A short callback of the test's is part of the question, so it is shown as it was written. */
function shortCallbackIn(arg: unknown): string | undefined {
  if (typeof arg !== "function" || remoteName(arg) !== undefined) return undefined;
  const code = raised(String(arg));
  // Compiling has put a module's name, such as `_kit.`, before each import.
  return SHORT_ARROW.test(code) ? code.replace(/\b_\w+\./g, "").replace(/ +/g, " ") : undefined;
}

/** Given the code of its arguments. */
export function codeWith(call: Call, nameOf: NameOf, args: string[]): string {
  const { name, form, owner, target, isAsync, isScript } = call.callee;
  if (isScript) return "your program";
  if (form === "page") return name;
  if (form === "load") return `loading ${name}`;
  const ownerCode = (): string =>
    nameOf(owner) ?? remoteName(owner) ?? clip(show(call.ownerBefore, MAX_ARGUMENT), MAX_ARGUMENT);
  const dot = name.startsWith("[") ? "" : ".";
  const member = owner ? `${ownerCode()}${dot}${name}` : name;
  if (form === "read") return member;
  if (form === "write") return `${member} = ${args[0]}`;
  const wait = isAsync && call.promise ? "await " : "";
  const callee = owner ? member : nameOf(target) || name;
  return `${wait}${form === "new" ? "new " : ""}${callee}(${args.join(", ")})`;
}
