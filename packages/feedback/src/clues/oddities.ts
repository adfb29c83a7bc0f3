// What happened in the call that a reader of the code would not suspect.
import { clip, code, plural, say } from "@gridbook/common";
import { isRunaway, textOfValue, Thing, type Value } from "@gridbook/sandbox";
import { isFunction } from "@gridbook/source";
import {
  circumstances,
  type TracedFailure,
  exitOf,
  type TracedClue,
  clueAt,
} from "./traced-failure";
import { partsOf } from "./origin";

const isScanner = (value: Value): value is Thing =>
  value instanceof Thing && value.label === "Scanner" && value.at().entries.has("unread");

/** What a Scanner has not given out yet. */
export function unreadIn(value: Value, time?: number): string | undefined {
  const unread = isScanner(value) && value.at(time).entries.get("unread");
  return (typeof unread === "string" && unread.trim()) || undefined;
}

/** Catching an error can be the plan. So it is told only if it is a slip's error or a missing file, or the call never ends. */
export function swallowedError({ trace, failure }: TracedFailure): TracedClue | undefined {
  const isSlip = (error: Value): boolean =>
    /^(Type|Reference)Error|ENOENT/.test(textOfValue(error));
  const first = trace.catches.find(({ error }) => isRunaway(failure.kind) || isSlip(error));
  if (!first) return undefined;
  const { error, from, site } = first;
  const { length } = trace.catches.filter((each) => each.from.site === from.site);
  const unread =
    length > 1 && [...from.values.values()].map((value) => unreadIn(value)).find(Boolean);
  const rest = unread && ` All that time, ${JSON.stringify(clip(unread, 30))} stayed unread.`;
  const words = say`Line ${from.site.at} threw an error${length > 1 && ` ${plural(length, "time")}`}, and the catch on line ${site.at} took it. ${textOfValue(error).replace(/\.?$/, ".")}${rest}`;
  return clueAt("caught", words, from);
}

/** A Scanner was given with something in it, and the call never used it. */
export function unreadInput({ trace, call }: TracedFailure): TracedClue | undefined {
  const index = trace.given.findIndex(
    (value) => unreadIn(value, 0) && !trace.notes.some((note) => note.value === value),
  );
  const other = trace.notes.find(({ value }) => isScanner(value));
  if (index < 1 || !other || trace.isCut) return undefined;
  const [name, unread] = [
    code(call.paramAt(index - 1)),
    JSON.stringify(clip(unreadIn(trace.given[index])!, 30)),
  ];
  const words = say`${name} held ${unread}, and was never read. Line ${other.expression.at} uses another Scanner.`;
  return clueAt("unread", words, other.step, other.expression.at);
}

export function sameArrays({ trace }: TracedFailure): TracedClue | undefined {
  for (const note of trace.notes) {
    const { node, at } = note.expression;
    if (node.type !== "CallExpression") continue;
    const arrays = partsOf(note).filter(
      ({ value, expression }) =>
        expression.parent === node && value instanceof Thing && value.kind === "array",
    );
    const twins = arrays.filter((one) =>
      arrays.some(
        (other) => other.value === one.value && other.expression.code !== one.expression.code,
      ),
    );
    if (twins.length < 2) continue;
    const [first, second] = twins.map(({ expression }) => code(expression.code));
    const joining = trace.notes.findLast(
      ({ expression: { binds }, value, time }) =>
        time < note.time &&
        value === twins[0].value &&
        binds &&
        twins.some(({ expression }) => expression.reads === binds),
    );
    const since =
      joining && say` They have been since line ${joining.expression.at}, which copies no cells.`;
    const words = say`In the call on line ${at}, ${first} and ${second} are one and the same array.${since}`;
    return clueAt("alias", words, (joining ?? note).step, (joining ?? note).expression.at);
  }
  return undefined;
}

/** The result has one array as several of its rows, and that array was then changed. */
export function sameRows({ trace, failure }: TracedFailure): TracedClue | undefined {
  const result = failure.place?.name === "result" && exitOf(trace)?.exit!.value;
  if (!(result instanceof Thing) || result.kind !== "array") return undefined;
  const [first, second] = result.at().entries.values();
  if (!(first instanceof Thing) || first !== second) return undefined;
  const [made, changed] = [0, -1].map((at) => trace.authors.get(first.states.at(at)!));
  if (!made || !changed || made === changed) return undefined;
  const words = say`${code("result[0]")} and ${code("result[1]")} are one and the same ${first.kind}, made on line ${made.site.at}. What line ${changed.site.at} does to one shows in both.`;
  return clueAt("alias", words, made);
}

/** A write that made an argument longer, or gave it a key that is no index. */
export function strayWrite({ trace, failure, call }: TracedFailure): TracedClue | undefined {
  const index = call.before.findIndex((_, at) => call.paramAt(at) === failure.place?.name);
  const root = trace.given[index + 1];
  if (index < 0 || !(root instanceof Thing) || !["shape", "stray-key"].includes(failure.kind))
    return undefined;
  const rows = [...root.at(0).entries.values()];
  for (const step of trace.steps)
    for (const { thing, key, isWrite, isOutside } of step.touches) {
      if (!isWrite || !isOutside || (thing !== root && !rows.includes(thing))) continue;
      const name = `${failure.place!.name}${thing === root ? "" : `[${rows.indexOf(thing)}]`}[${key}]`;
      return clueAt(
        "cell",
        say`Line ${step.site.at} wrote ${code(name)}${circumstances(step)}. There was no such place before.`,
        step,
      );
    }
  return undefined;
}

/** The methods of the built-in collections that are called for what they do. */
const CHANGERS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear|forEach)$/;

/** A method that changes nothing was called as if it did: `text.trim();` */
export function lostValue({ trace }: TracedFailure): TracedClue | undefined {
  const note = trace.notes.find((each) => {
    const { node, parent } = each.expression;
    if (
      parent.type !== "ExpressionStatement" ||
      node.type !== "CallExpression" ||
      each.exits.length > 0
    )
      return false;
    const { callee } = node;
    if (
      callee.type !== "MemberExpression" ||
      callee.computed ||
      CHANGERS.test(Reflect.get(callee.property, "name"))
    )
      return false;
    const owner = partsOf(each).find(({ expression }) => expression.parent === callee)?.value;
    const isBuiltIn =
      owner instanceof Thing &&
      ["array ", "map Map", "set Set"].includes(`${owner.kind} ${owner.label}`);
    // A callback that was not followed, such as `println`, may be the whole point.
    const hasCallback =
      node.arguments.some(isFunction) ||
      partsOf(each).some(({ value }) => value instanceof Thing && value.kind === "function");
    return (isBuiltIn || typeof owner === "string") && !hasCallback;
  });
  if (!note) return undefined;
  const { at, code: text } = note.expression;
  const words = say`On line ${at}, ${code(text)} only gives a value, and changes nothing. That value is not kept.`;
  return clueAt("copy", words, note.step, at);
}
