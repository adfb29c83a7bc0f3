// Clues about values that cannot be what the code takes them for: a name that an object lacks, a NaN,
// and a comparison of two kinds of thing.
import { code, groupBy, isSameLine, say, textOf, type Words } from "@gridbook/common";
import { type Note, Spelled, Thing, type Trace, type Value } from "@gridbook/sandbox";
import { type AnyNode, keyOf, misspelt } from "@gridbook/source";
import { partsOf } from "./expressions";
import { OriginTracker } from "./origin";
import { describeOrigin, shortText } from "./phrases";
import { clueAt, isArray, type TracedClue, type TracedFailure } from "./traced-failure";

/** `board.lenght`, or `pet.wieght`. */
export function missingName({ trace }: TracedFailure): TracedClue | undefined {
  for (const note of trace.notes.filter(isUndefinedMember)) {
    const { node, at, code: text } = note.expression;
    const key = keyOf(node) ?? "";
    const miss = note.step.misses.find(({ access }) => access.code === text);
    const owner = miss ? miss.object : partsOf(note).at(0)?.value;
    const names = namesOf(owner, note.time);
    if (names.length === 0 || isEverThere(key, trace)) continue;
    const near = misspelt(key, names);
    // Code may ask after a field that is optional. An array or a text has none.
    if (!near && isOnlyTested(note) && !names.includes("length")) continue;
    const kind = kindOf(owner);
    const words = say`On line ${at}, ${code(text)} does not exist: ${code(text.slice(0, text.lastIndexOf(".")).trim())} is ${kind}, and has nothing named ${code(key)}.${near && say` Did you mean ${code(near)}?`}`;
    return clueAt("name", words, note.step, at);
  }
  return undefined;
}

const isUndefinedMember = ({ value, expression: { node } }: Note): boolean =>
  value === undefined && node.type === "MemberExpression" && !node.computed && !node.optional;

/** The names that a value is known to have. There are none if the trace cannot list them all. */
function namesOf(value: Value, time: number): string[] {
  if (typeof value === "string" || isArray(value)) return ["length"];
  if (!(value instanceof Thing) || value.kind !== "object") return [];
  const { entries, size } = value.at(time);
  return entries.size === size ? [...entries.keys()].map(String) : [];
}

/** Whether any object has this field at any time. Its absence is then a case, and no misspelling. */
function isEverThere(key: string, { authors, given, notes }: Trace): boolean {
  const things = [...given, ...notes.map(({ value }) => value)].filter(
    (each) => each instanceof Thing,
  );
  const states = [...authors.keys(), ...[...new Set(things)].flatMap((thing) => thing.states)];
  const isReadElsewhere = ({ value, expression: { node } }: Note): boolean =>
    value !== undefined && node.type === "MemberExpression" && keyOf(node) === key;
  if (key === "length") return false;
  return states.some(({ entries }) => entries.has(key)) || notes.some(isReadElsewhere);
}

export function isOnlyTested({ expression: { node, parent } }: Note): boolean {
  const isOperand = /^(Logical|Unary|Chain)Expression$/.test(parent.type);
  const isCompared = parent.type === "BinaryExpression" && isNothing(parent.right);
  return isOperand || isCompared || Reflect.get(parent, "test") === node;
}

const isNothing = (node: AnyNode): boolean =>
  Reflect.get(node, "name") === "undefined" || Reflect.get(node, "raw") === "null";

function kindOf(value: Value): string {
  if (isArray(value)) return "an array";
  if (value instanceof Thing) return value.kind === "function" ? "a function" : "an object";
  if (value instanceof Spelled) return "a number";
  if (typeof value === "boolean") return "true or false";
  return value === null || value === undefined ? String(value) : `a ${typeof value}`;
}

const isNaNValue = (value: Value): boolean => value instanceof Spelled && value.code === "NaN";

/** The result has a NaN in it. This finds the sum that first gave one. */
export function madeNaN({ trace, failure }: TracedFailure): TracedClue | undefined {
  if (!/\bNaN\b/.test(`${textOf(failure)} ${failure.transcript?.yours?.text}`)) return undefined;
  const note = trace.notes.find(
    ({ value, expression }) => isNaNValue(value) && expression.code !== "NaN",
  );
  if (!note) return undefined;
  const { at, code: text, binds } = note.expression;
  if (binds?.value === null && note.step.values.get(binds.id.name) === undefined) {
    const declared = { file: at.file, line: binds.id.loc?.start.line ?? at.line };
    const words = say`${code(binds.id.name)} gets no starting value on line ${declared}, so it is undefined. On line ${at}, ${code(text)} then gives NaN.`;
    return clueAt("nan", words, note.step, declared);
  }
  const reason = reasonForNaN(note);
  if (!reason) return undefined;
  const words = say`On line ${at}, ${code(text)} gives NaN, because ${reason.words}.`;
  const origin = new OriginTracker(trace).fromNote(reason.odd);
  const made = describeOrigin(origin);
  if (!origin.note || origin.note.expression.node.type === "Identifier" || isSameLine(made.at, at))
    return clueAt("nan", words, note.step, at);
  return clueAt("nan", say`${words} That value was made ${made.words}.`, origin.step, made.at);
}

function reasonForNaN(note: Note): { odd: Note; words: Words } | undefined {
  // Any other function may have made it inside, from arguments that are right.
  const { node, code: text } = note.expression;
  if (node.type === "CallExpression" && !/^(Math\.|Number\b|parse(Int|Float)\b)/.test(text))
    return undefined;
  const odd = partsOf(note).find(
    ({ value, expression }) =>
      typeof value !== "number" && !/^(Math|Number)$/.test(expression.code),
  );
  // Of 0 / 0 nothing is wrong by itself. Most often a case is not handled.
  if (!odd) return undefined;
  const { value, expression } = odd;
  const what = value instanceof Thing ? `${kindOf(value)}, and not a number` : shortText(value);
  return { odd, words: say`${code(expression.code)} is ${what}` };
}

/** `board[r][c] === "@"`, where the board holds booleans. */
export function unlikeComparison({ trace }: TracedFailure): TracedClue | undefined {
  const comparisons = trace.notes.filter(
    ({ expression: { node } }) =>
      node.type === "BinaryExpression" && /^([=!]==|[<>]=?)$/.test(node.operator),
  );
  for (const notes of groupBy(comparisons, ({ expression }) => expression).values()) {
    const [note] = notes;
    const [left, right] = partsOf(note);
    if (!right || !notes.every((each) => cannotCompare(each) && each.value === note.value))
      continue;
    // Where a list holds several kinds of value, such a comparison is how the code tells them apart.
    const isMixed = ({ expression, value }: Note): boolean =>
      expression.code === left.expression.code && kindOf(value) !== kindOf(left.value);
    // The same goes for an argument, which another call may fill with another kind.
    const isPlainArgument =
      left.expression.reads?.kind === "parameter" && !(left.value instanceof Thing);
    if (isPlainArgument || trace.notes.some(isMixed)) continue;
    const { at, code: text } = note.expression;
    const words = say`On line ${at}, ${code(text)} compares ${kindOf(left.value)} with ${kindOf(right.value)}: ${code(left.expression.code)} is ${shortText(left.value, note.time)}. That comes out ${String(note.value)} whatever is in them.`;
    return clueAt("compare", words, note.step, at);
  }
  return undefined;
}

function cannotCompare(note: Note): boolean {
  const values = partsOf(note).map(({ value }) => value);
  const [left, right] = values;
  // These are how code asks whether something is there at all.
  if (values.length !== 2 || values.some((value) => (value ?? "") === "")) return false;
  const isOrdering = /^[<>]/.test(Reflect.get(note.expression.node, "operator"));
  const isPlainObject = (value: Value): boolean =>
    value instanceof Thing && value.kind === "object" && !value.label;
  if (isOrdering) return values.some(isPlainObject);
  return kindOf(left) !== kindOf(right);
}
