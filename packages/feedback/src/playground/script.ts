// Writes one of a test's calls as code that a student can run and change.
import type { Call, StandInEffect } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import { codeWith } from "../describe/call-code";
import { castOf, Variables } from "../describe/story";
import { isTable } from "../describe/table";
import { literalOf } from "./literal";

/** The comment that gives a scratch cell one line of input. */
export const INPUT = "// input:";

/** A value and all that plain data holds inside it. */
function contentsOf(value: unknown): unknown[] {
  const found = new Set([value]);
  for (const each of found) {
    if (typeof each !== "object" || each === null || remoteName(each) !== undefined) continue;
    const isCollection = each instanceof Map || each instanceof Set;
    for (const item of isCollection ? each : Object.values(each)) found.add(item);
  }
  return [...found];
}

/** Undefined for a whole script, or if the call needs an object that no call can be seen to have made. */
export function scriptOf(last: Call): string | undefined {
  if (last.callee.isScript || last.callee.form === "load") return undefined;
  const calls = last.log.historyOf(last);
  const importName = (value: unknown): string | undefined => last.log.importNameOf(value);
  const isObject = (value: unknown): boolean =>
    remoteName(value) !== undefined && !importName(value);
  const { earlier, cast } = castOf(calls, last, isObject, ({ before }) => contentsOf(before));
  const names = new Variables(
    isObject,
    calls.map(({ callee }) => callee.name),
  );
  const nameOf = (value: unknown): string | undefined => names.get(value) ?? importName(value);

  const lines = [...last.input.standIns].map(([name, effect]) => standInOf(name, effect));
  for (const call of [...earlier, last]) {
    const needed = [call.callee.owner, ...contentsOf(call.before)].filter(isObject);
    if (!needed.every((value) => names.has(value))) return undefined;
    const args = call.args.map((arg, index) => {
      const code = nameOf(arg) ?? literalOf(call.before[index], nameOf);
      const isData = typeof arg === "object" && arg !== null && remoteName(arg) === undefined;
      if (call !== last || !isData || names.has(arg) || call.callee.isProgram) return code;
      // In a variable, what the call does to it can be seen.
      const variable = names.add(arg, call.paramAt(index).replace(/\W/g, ""));
      lines.push(`const ${variable} = ${code};`);
      return variable;
    });
    const text = codeWith(call, nameOf, args);
    // The kit's classes are minified, so what was called says more than what it made.
    const type = call.callee.form === "new" ? call.callee.name : undefined;
    lines.push(`${call === last ? "" : names.declare(call, cast, type)}${text};`);
  }
  return [...lines, ...last.input.typed.map((line) => `${INPUT} ${line}`.trimEnd())].join("\n");
}

const write = (value: unknown): string => literalOf(value, () => undefined);

/** Statements that leave `name` holding what `after` holds. */
function fillingOf(name: string, after: unknown): string[] {
  if (Array.isArray(after)) return after.map((item, at) => `${name}[${at}] = ${write(item)};`);
  if (after instanceof Set) return [...after].map((item) => `${name}.add(${write(item)});`);
  if (after instanceof Map)
    return [...after].map(([key, item]) => `${name}.set(${write(key)}, ${write(item)});`);
  return [`Object.assign(${name}, ${write(after)});`];
}

function nounFor(value: unknown): string {
  if (isTable(value)) return "grid";
  return Array.isArray(value) ? "list" : "given";
}

/** Code that replaces one of the student's functions, as the check does. */
function standInOf(name: string, effect: StandInEffect): string {
  const lead = `// The check puts one like this in the place of your ${name}.\n${name} = `;
  if (typeof effect === "string") return `${lead}${effect};`;
  const changed = new Map(effect.changed);
  const params = Array.from({ length: Math.max(-1, ...changed.keys()) + 1 }, (_, at) => {
    const noun = nounFor(changed.get(at));
    return at > 0 ? `${noun}${at + 1}` : noun;
  });
  const body = effect.changed.flatMap(([at, after]) => fillingOf(params[at], after));
  if (effect.returned !== undefined) body.push(`return ${write(effect.returned)};`);
  const indented = body.map((line) => `\n${line}`.replaceAll("\n", "\n  ")).join("");
  return `${lead}(${params.join(", ")}) => {${indented}${indented && "\n"}};`;
}
