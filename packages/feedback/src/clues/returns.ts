// Clues about a value that was worked out, and never given back.
import { code, say } from "@gridbook/common";
import type { Note, Step } from "@gridbook/sandbox";
import { keyOf } from "@gridbook/source";
import { isWrite } from "./expressions";
import { circumstances } from "./phrases";
import { clueAt, exitOf, isArray, type TracedClue, type TracedFailure } from "./traced-failure";

const MAX_QUOTED = 50;
const NOTHING = /^(null|undefined|false|0|"(null)?"|\[\])$/;

/** The test wanted a value, and the function has no `return` on the way that it took. */
export function missingReturn({ trace, failure, call }: TracedFailure): TracedClue | undefined {
  const step = exitOf(trace);
  if (step?.exit?.site.kind !== "end" || !wantsResult(failure)) return undefined;
  const last = step.notes.at(-1);
  const isUnused =
    last?.expression.parent.type === "ExpressionStatement" && last.value !== undefined;
  if (isUnused && !isWrite(last) && methodOf(last) !== "push") {
    const words = say`Line ${step.site.at} works out ${code(last.expression.code, MAX_QUOTED)}, and nothing gives that back. The function ends there, with no ${code("return")}.`;
    return clueAt("return", words, step);
  }
  if (isPrint(last)) {
    const words = say`Line ${step.site.at} prints, and then the function ends with no ${code("return")}. To print a value does not give it back.`;
    return clueAt("return", words, step);
  }
  const { owner, unit, name } = call.callee;
  const { program } = call.log;
  const isInherited =
    owner !== undefined &&
    program.found.get(unit.owner)?.at !== undefined &&
    !program.definitionOf(unit);
  const which =
    isInherited &&
    say`${code(unit.owner)} has no ${code(name)} of its own, so the one that it inherits ran. `;
  const words = say`${which}It came to its end on line ${step.exit.site.at} without reaching a return. The last line that ran was ${step.site.at}${circumstances(step)}.`;
  return clueAt("end", words, step);
}

/** The test may have kept the result in a variable, and asked for the `typeof` of that. */
const wantsResult = ({ place, values }: TracedFailure["failure"]): boolean =>
  place?.name === "result" || values?.yours === '"undefined"';

/** The test wanted a value, and got `return;` or `return console.log(answer)`. */
export function emptyReturn({ trace, failure }: TracedFailure): TracedClue | undefined {
  const step = exitOf(trace);
  if (step?.exit?.site.kind !== "return" || step.exit.value !== undefined) return undefined;
  if (!wantsResult(failure)) return undefined;
  const { at } = step.site;
  if (isPrint(step.notes.at(-1))) {
    const words = say`Line ${at} returns what ${code("console.log")} gives, which is always undefined. Return the value itself.`;
    return clueAt("return", words, step);
  }
  if (!/^return\s*;?$/.test(step.site.code)) return undefined;
  const words = say`The ${code("return")} on line ${at} has nothing after it on that line, so it gives undefined.`;
  return clueAt("result", words, step);
}

/** The result is one of the arguments, and the test wants a new array. */
export function returnedArgument({ trace }: TracedFailure): TracedClue | undefined {
  const step = exitOf(trace);
  if (!step) return undefined;
  const note = trace.notes.find((each) => each.value === step.exit?.value && methodOf(each));
  const words = note
    ? say`On line ${note.expression.at}, ${code(methodOf(note) ?? "")} makes no copy. It gives back the very one that it works on.`
    : say`Line ${step.site.at} returns what the function was given. Nothing has made a copy of it.`;
  return clueAt("alias", words, note?.step ?? step, note?.expression.at);
}

/** The test wanted an error to be thrown, and the code has returned one, or a message in its place. */
export function returnedError({ trace, call }: TracedFailure): TracedClue | undefined {
  const exit = exitOf(trace);
  if (exit?.exit?.site.kind === "return" && call.returned instanceof Error) {
    const words = say`Line ${exit.site.at} gives the error back as a result. To raise it, write ${code("throw")} in the place of ${code("return")}.`;
    return clueAt("return", words, exit);
  }
  const note = trace.notes.findLast(isReturnedComplaint);
  if (!note) return undefined;
  const words = say`Line ${note.step.site.at} returns ${code(note.expression.code, MAX_QUOTED)}, and that raises no error. To raise one, write ${code("throw new Error(...)")}.`;
  return clueAt("return", words, note.step);
}

/** A sentence or an error's class, which one branch returns. */
function isReturnedComplaint({ expression: { node, parent, code }, value, step }: Note): boolean {
  if (parent.type !== "ReturnStatement" || step.site.parent === undefined) return false;
  const isSentence = node.type.endsWith("Literal") && /\w \w|error/i.test(String(value));
  return isSentence || /^\w*Error$/.test(code);
}

/** An `if` has singled out the empty input, and answers it with `0` where `null` is wanted, or the like. */
export function wrongKindOfNothing({ trace, failure }: TracedFailure): TracedClue | undefined {
  const step = exitOf(trace);
  const { yours = "", expected = "" } = failure.values ?? {};
  const around = trace.map.sites[step?.site.parent ?? -1];
  const asksIfEmpty = ({ expression, value, time, step: { site } }: Note): boolean =>
    site === around &&
    keyOf(expression.parent) === "length" &&
    isArray(value) &&
    value.at(time).size === 0;
  const isForEmptyInput =
    around?.kind === "if" && trace.notes.filter(isMemberObject).some(asksIfEmpty);
  if (!isForEmptyInput || !NOTHING.test(yours) || !NOTHING.test(expected)) return undefined;
  if (step?.exit?.site.kind !== "return" || failure.place?.name !== "result") return undefined;
  const words = say`Line ${step.site.at} is the answer for an empty array. To JavaScript, ${code(yours)} and ${code(expected)} are different things.`;
  return clueAt("return", words, step);
}

const isMemberObject = ({ expression }: Note): boolean =>
  expression.parent.type === "MemberExpression";

const isPrint = (note?: Note): boolean =>
  methodOf(note) === "log" && note?.expression.code.startsWith("console.log") === true;

function methodOf(note?: Note): string | undefined {
  const node = note?.expression.node;
  const isMethodCall = node?.type === "CallExpression" && node.callee.type === "MemberExpression";
  return isMethodCall ? keyOf(node.callee) : undefined;
}

/** A `return` in a callback of `forEach` ends only the callback. */
export function lostReturn({ trace, failure }: TracedFailure): TracedClue | undefined {
  if (failure.place?.name !== "result") return undefined;
  const forEachCalls = trace.notes.filter((note) => methodOf(note) === "forEach");
  const step = forEachCalls.flatMap(({ exits }) => exits).find(returnsValue);
  if (!step) return undefined;
  const words = say`The return on line ${step.site.at} leaves only the small function that forEach calls, and its value is lost.`;
  return clueAt("copy", words, step);
}

const returnsValue = ({ notes }: Step): boolean =>
  notes.at(-1)?.expression.parent.type === "ReturnStatement";

/** `map` and `reduce` need an answer at every turn, and their callback has given none. */
export function silentCallback({ trace }: TracedFailure): TracedClue | undefined {
  for (const note of trace.notes) {
    const method = methodOf(note);
    if (
      !/^(map|reduce)$/.test(method ?? "") ||
      note.expression.parent.type === "ExpressionStatement"
    )
      continue;
    const step = note.exits.find(({ exit }) => exit?.site.kind === "end");
    if (!step?.exit) continue;
    const effect = method === "map" ? "puts undefined in its list" : "carries on with undefined";
    const words = say`The function that ${code(method ?? "")} calls came to its end on line ${step.exit.site.at} without reaching a return, so ${code(method ?? "")} ${effect}.`;
    return clueAt("result", words, step);
  }
  return undefined;
}
