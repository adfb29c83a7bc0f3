// A call on an object means little without the calls that made the object what it is.
import { remoteName } from "@gridbook/sandbox";
import type { Call, Scene } from "./call";

const MAX_LINES = 10;

export const madeBy = ({ returned }: Call, isObject: (value: unknown) => boolean): unknown[] =>
  (Array.isArray(returned) ? returned.slice(0, 5) : [returned]).filter(isObject);

/** The objects that a call depends on, and the earlier calls that made or changed them. */
export function castOf(
  calls: Call[],
  last: Call,
  isObject: (value: unknown) => boolean,
  argumentsOf = (call: Call): unknown[] => call.args,
): { earlier: Call[]; cast: Set<unknown> } {
  const usedBy = (call: Call): unknown[] =>
    [call.callee.owner ?? call.callee.target, ...argumentsOf(call)].filter(isObject);
  const cast = new Set(usedBy(last));
  const earlier: Call[] = [];
  for (const call of cast.size > 0 ? calls.slice(0, calls.indexOf(last)).reverse() : []) {
    const changes = call.callee.form === "read" ? [] : usedBy(call);
    if (![...changes, ...madeBy(call, isObject)].some((value) => cast.has(value))) continue;
    earlier.unshift(call);
    for (const value of usedBy(call)) cast.add(value);
  }
  return { earlier, cast };
}

/** A name for a variable that holds one of the student's objects. */
export function stemOf(value: unknown, type = remoteName(value)!): string {
  const stem = type.replace(/\W/g, "").replace(/^./, (first) => first.toLowerCase());
  return stem || (typeof value === "function" ? "f" : "result");
}

/** `isGiven` tells the values that no call of the test made, such as exports. */
export function storyOf(
  calls: Call[],
  last: Call,
  isGiven: (value: unknown) => boolean,
): ReturnType<Scene["storyOf"]> {
  const isObject = (value: unknown): boolean => remoteName(value) !== undefined && !isGiven(value);
  const { earlier, cast } = castOf(calls, last, isObject);

  const names = new Map<unknown, string>();
  const christen = (value: unknown): string => {
    const base = stemOf(value);
    let name = base;
    for (let count = 2; [...names.values()].includes(name); count++) name = base + count;
    names.set(value, name);
    return name;
  };
  const nameOf = (value: unknown): string | undefined => names.get(value);
  const setup = earlier.map((call) => {
    const text = call.text(nameOf, false);
    const made = madeBy(call, isObject).filter((value) => !names.has(value));
    if (!made.some((value) => cast.has(value))) return text;
    const list = made.map(christen).join(", ");
    return `const ${Array.isArray(call.returned) ? `[${list}]` : list} = ${text}`;
  });
  const extra = setup.length - MAX_LINES;
  if (extra > 1) setup.splice(MAX_LINES / 2, extra, `// ${extra} more calls`);
  return { setup, nameOf };
}
