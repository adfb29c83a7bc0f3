// Clues for a missing `await`: a promise that was used as its value, or that nothing waited for.
import { code, isSameLine, say, type Words } from "@gridbook/common";
import { type Note, Thing } from "@gridbook/sandbox";
import { isFunction, keyOf } from "@gridbook/source";
import { clueAt, type TracedClue, type TracedFailure } from "./traced-failure";

const CHAINING_METHODS = /^(then|catch|finally)$/;
/** The methods of an array that have no use for a promise from their callback. */
const IMPATIENT_METHODS = /^(forEach|filter|some|every|find)$/;
const MAX_QUOTE_LENGTH = 60;

export function missingAwait(traced: TracedFailure): TracedClue | undefined {
  const promises = traced.trace.notes.filter(
    ({ value }) => value instanceof Thing && value.label === "a Promise",
  );
  return (
    usedAsValue(promises) ??
    dropped(promises, traced) ??
    asyncCallback(traced) ??
    passedOn(promises, traced) ??
    leftInResult(promises, traced)
  );
}

/** `const total = load() + 1;` */
function usedAsValue(promises: Note[]): TracedClue | undefined {
  const use = promises.find(isTakenForValue);
  if (!use) return undefined;
  const source = sourceOf(use, promises);
  const { at } = use.expression;
  const line = isSameLine(at, source.expression.at) ? "that line" : say`line ${at}`;
  return askForAwait(source, say`and ${line} uses it as if it were the value`);
}

/** `save();` in a function that is itself asynchronous. */
function dropped(promises: Note[], { call }: TracedFailure): TracedClue | undefined {
  const use = promises.find(isDropped);
  if (!use || !call.promise) return undefined;
  return askForAwait(sourceOf(use, promises), say`and the code goes on without waiting for it`);
}

/** `names.forEach(async (name) => ...)` */
function asyncCallback({ trace }: TracedFailure): TracedClue | undefined {
  for (const { expression, step } of trace.notes) {
    const { at, node } = expression;
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") continue;
    const method = keyOf(node.callee) ?? "";
    const [callback] = node.arguments;
    if (!IMPATIENT_METHODS.test(method) || !isFunction(callback) || !callback.async) continue;
    const words = say`On line ${at}, ${code(method)} is given an async function, and does not wait for it. A ${code("for...of")} loop with ${code("await")} in it does.`;
    return clueAt("await", words, step, at);
  }
  return undefined;
}

/** `parse(load())`. It can be right to pass a promise, so this is said only after an error. */
function passedOn(promises: Note[], { trace, failure }: TracedFailure): TracedClue | undefined {
  const use = promises.find((note) => isArgument(note) && !isEverAwaited(note, promises));
  const hadError = failure.kind === "error" || trace.catches.length > 0;
  if (!use || !hadError) return undefined;
  const consequence = say`and line ${use.expression.at} passes that on, where an error follows`;
  return askForAwait(sourceOf(use, promises), consequence);
}

/** The wrong result, or the wrong output, has a promise in it. */
function leftInResult(promises: Note[], { failure }: TracedFailure): TracedClue | undefined {
  const use = promises.find((note) => !isEverAwaited(note, promises) && !isReturned(note));
  const shown = JSON.stringify([failure.values?.yours, failure.transcript?.yours, failure.words]);
  if (!use || !/a Promise|\[object Promise\]/.test(shown)) return undefined;
  return askForAwait(sourceOf(use, promises), say`which is never awaited`);
}

/** By `return`, or as the whole body of an arrow function. Whoever called may then wait for it. */
const isReturned = ({ expression: { parent } }: Note): boolean =>
  parent.type === "ReturnStatement" || parent.type === "ArrowFunctionExpression";

/** The expression that first gave this promise, which is where the `await` belongs. */
const sourceOf = (use: Note, promises: Note[]): Note =>
  promises.find(({ value }) => value === use.value) ?? use;

function askForAwait({ expression, step }: Note, consequence: Words): TracedClue {
  const words = say`On line ${expression.at}, ${code(expression.code, MAX_QUOTE_LENGTH)} gives a Promise, ${consequence}. Is ${code("await")} missing before it?`;
  return clueAt("await", words, step, expression.at);
}

/** By `await`, or by a method such as `then`. */
const isEverAwaited = (promise: Note, promises: Note[]): boolean =>
  promises.some(
    ({ value, expression }) =>
      value === promise.value && /^(Await|Member)Expression$/.test(expression.parent.type),
  );

/** Whether the code round a promise makes sense only for the value that it will give. */
function isTakenForValue({ expression: { node, parent } }: Note): boolean {
  switch (parent.type) {
    case "MemberExpression":
      return !CHAINING_METHODS.test(keyOf(parent) ?? "");
    case "BinaryExpression": {
      // It makes sense to compare a promise with null or with another, but not with 3 or "yes".
      const isComparison = /^[=!]==?$|instanceof/.test(parent.operator);
      const sides = [parent.left, parent.right];
      return !isComparison || sides.some((side) => side.type === "Literal" && side.value !== null);
    }
    case "AssignmentExpression":
      return parent.operator === "+=";
    case "VariableDeclarator":
      return parent.id.type !== "Identifier";
    case "ForOfStatement":
      return parent.right === node;
    case "TemplateLiteral":
    case "SpreadElement":
      return true;
    default: {
      const isCondition =
        Reflect.get(parent, "test") === node || Reflect.get(parent, "operator") === "!";
      // A condition on a variable may only be asking whether it holds a promise yet.
      return isCondition && node.type === "CallExpression";
    }
  }
}

/** Of a function or a class that is called by its name, and so not of `push` or `Promise.all`. */
const isArgument = ({ expression: { node, parent } }: Note): boolean =>
  (parent.type === "CallExpression" || parent.type === "NewExpression") &&
  parent.callee.type === "Identifier" &&
  parent.callee !== node;

function isDropped({ expression: { node, parent } }: Note): boolean {
  if (parent.type !== "ExpressionStatement") return false;
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return false;
  const { callee } = node;
  return callee.type !== "MemberExpression" || !CHAINING_METHODS.test(keyOf(callee) ?? "");
}
