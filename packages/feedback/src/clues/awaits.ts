// A promise that was taken for its value, or that nothing waited for.
import { code, isSameLine, say } from "@gridbook/common";
import { type Note, Thing } from "@gridbook/sandbox";
import { isFunction, keyOf } from "@gridbook/source";
import { type TracedFailure, type TracedClue, clueAt } from "./traced-failure";

const CHAINING = /^(then|catch|finally)$/;

const isPromise = ({ value }: Note): boolean =>
  value instanceof Thing && value.label === "a Promise";

/** Whether the code round it makes sense only for the value that it will give. */
function isTakenForValue({ expression: { node, parent } }: Note): boolean {
  if (parent.type === "MemberExpression") return !CHAINING.test(keyOf(parent) ?? "");
  if (parent.type === "BinaryExpression")
    return (
      !/^[=!]==?$|instanceof/.test(parent.operator) ||
      [parent.left, parent.right].some((side) => side.type === "Literal" && side.value !== null)
    );
  if (parent.type === "AssignmentExpression") return parent.operator === "+=";
  if (parent.type === "VariableDeclarator") return parent.id.type !== "Identifier";
  if (parent.type === "ForOfStatement") return parent.right === node;
  const isTest = Reflect.get(parent, "test") === node || Reflect.get(parent, "operator") === "!";
  // To test a variable may be to ask whether it holds a promise yet.
  return (
    (isTest && node.type === "CallExpression") ||
    /^(TemplateLiteral|SpreadElement)$/.test(parent.type)
  );
}

/** Of a function or a class by its name, and so not of `push` or `Promise.all`. */
const isArgument = ({ expression: { node, parent } }: Note): boolean =>
  (parent.type === "CallExpression" || parent.type === "NewExpression") &&
  parent.callee.type === "Identifier" &&
  parent.callee !== node;

function isDropped({ expression: { node, parent } }: Note): boolean {
  if (parent.type !== "ExpressionStatement" || !/^(Call|New)Expression$/.test(node.type))
    return false;
  const callee = Reflect.get(node, "callee");
  return callee.type !== "MemberExpression" || !CHAINING.test(keyOf(callee) ?? "");
}

export function missingAwait({
  trace: { notes, catches },
  failure,
  call,
}: TracedFailure): TracedClue | undefined {
  const promises = notes.filter(isPromise);
  const firstOf = (use: Note): Note => promises.find(({ value }) => value === use.value)!;
  const asking = (use: Note, what: ReturnType<typeof say>): TracedClue => {
    const { expression, step } = firstOf(use);
    const words = say`On line ${expression.at}, ${code(expression.code, 60)} gives a Promise, ${what}. Is ${code("await")} missing before it?`;
    return clueAt("await", words, step, expression.at);
  };
  const taken = promises.find(isTakenForValue);
  if (taken) {
    const { at } = taken.expression;
    const isThere = isSameLine(at, firstOf(taken).expression.at);
    return asking(
      taken,
      say`and ${isThere ? "that line" : say`line ${at}`} uses it as if it were the value`,
    );
  }
  const dropped = promises.find(isDropped);
  if (dropped && call.promise)
    return asking(dropped, say`and the code goes on without waiting for it`);

  const each = notes.find(
    ({ expression: { node } }) =>
      node.type === "CallExpression" &&
      node.callee.type === "MemberExpression" &&
      /^(forEach|filter|some|every|find)$/.test(keyOf(node.callee) ?? "") &&
      isFunction(node.arguments[0]) &&
      node.arguments[0].async,
  );
  if (each) {
    const { at, node } = each.expression;
    const words = say`On line ${at}, ${code(keyOf(Reflect.get(node, "callee"))!)} is given an async function, and does not wait for it. A ${code("for...of")} loop with ${code("await")} in it does.`;
    return clueAt("await", words, each.step, at);
  }

  const isAwaited = ({ value }: Note): boolean =>
    promises.some(
      (other) =>
        other.value === value && /^(Await|Member)Expression$/.test(other.expression.parent.type),
    );
  const handedOn = promises.find((note) => isArgument(note) && !isAwaited(note));
  if (handedOn && (failure.kind === "error" || catches.length > 0))
    return asking(
      handedOn,
      say`and line ${handedOn.expression.at} passes that on, where an error follows`,
    );

  const loose = promises.find(
    (note) => !isAwaited(note) && note.expression.parent.type !== "ReturnStatement",
  );
  const isInResult = /a Promise|\[object Promise\]/.test(
    JSON.stringify([failure.values?.yours, failure.transcript?.yours, failure.words]),
  );
  return loose && isInResult ? asking(loose, say`which is never awaited`) : undefined;
}
