// Lint rules for beginners' mistakes: code that compiles, but cannot mean what it seems to say.
import {
  clip,
  code,
  say,
  type Location,
  type Message,
  type Part,
  type Words,
} from "@gridbook/common";
import type {
  AnyNode,
  AssignmentExpression,
  BinaryExpression,
  ForStatement,
  LogicalExpression,
  MemberExpression,
} from "acorn";
import esquery from "esquery";
import type { SourceFile } from "../program";
import type { VariableUse } from "../scope";
import { includesLine, isFunction, locationOf, returnsValue, walk } from "../tree";
import { classesIn, memberAt } from "./classes";
import { indexedMapsIn } from "./maps";

/** What a rule may ask about the file. */
interface LintContext extends SourceFile {
  /** A node's code, on one line and cut short. */
  textOf: (node: AnyNode) => string;
  /** Each expression that is used as a condition. It is bare unless extra brackets show that an = is meant. */
  conditions: Map<AnyNode, { isBare: boolean }>;
  /** The statement that follows each one in a block. */
  next: Map<AnyNode, AnyNode>;
  indexedMaps: Set<AnyNode>;
}

/**
 * `selector` finds suspect nodes. If one is a mistake, `say` gives a fact to follow "On line 5," and
 * then the right way. `culprit` gives the part to point at, if that is not the whole node.
 */
type LintRule = [
  selector: string,
  say: (node: never, file: LintContext) => Words | false,
  culprit?: (node: never) => AnyNode | undefined,
];

const MAX_QUOTED = 120;
/** How much of the text before a node is searched, so that no pattern can take long. */
const LOOK_BEHIND = 80;
const ORDER = "/^[<>]=?$/";
const EQUALITY = "/^[=!]==?$/";
const COMPARISON = "BinaryExpression[operator=/^([<>]=?|[=!]==?)$/]";
const LOOP = "[type=/^(While|For)/]";
const isValue = (path: string): string =>
  `:matches([${path}.value=type(number)], [${path}.value=type(string)])`;

const uncalled = (name: string): Words =>
  say`${quote(name)} is named but not called, and a function always counts as true. To call it, write ${quote(`${name}(...)`)}.`;

const quote = (text: string): Part => code(text, Infinity);

const columnOf = ({ loc }: AnyNode): number => loc?.start.column ?? 0;

/** The `return` at the end of a statement, if every way through it ends in one. */
function lastReturnOf(node?: AnyNode | null): AnyNode | undefined {
  if (node?.type === "BlockStatement") return lastReturnOf(node.body.at(-1));
  if (node?.type === "IfStatement")
    return lastReturnOf(node.consequent) && lastReturnOf(node.alternate);
  return node?.type === "ReturnStatement" ? node : undefined;
}

const endsIn = (body: AnyNode, { start }: AnyNode): boolean =>
  body.type === "BlockStatement" && body.body.at(-1)?.start === start;

const TYPES = "/^(undefined|object|boolean|number|bigint|string|symbol|function)$/";

const RULES: Record<string, LintRule> = {
  "assigns in a test": [
    'AssignmentExpression[operator="="]',
    (node: BinaryExpression, { textOf, conditions }) =>
      conditions.get(node)?.isBare === true &&
      say`${quote(textOf(node))} gives ${quote(textOf(node.left))} a value, and compares nothing. To compare, write ${quote("===")}.`,
  ],
  "function not called": [
    "Identifier",
    (node: AnyNode, { textOf, conditions, scopes }) => {
      const [first] = (conditions.has(node) && scopes.usesIn(node)[0]?.declarations) || [];
      const isReassigned = ({ isWrite, declarations }: VariableUse): boolean =>
        isWrite && declarations.includes(first);
      return (
        isFunction(first?.value) &&
        !scopes.usesIn(first.scope).some(isReassigned) &&
        uncalled(textOf(node))
      );
    },
  ],
  "method not called": [
    "MemberExpression[computed=false][property.name=/^(hasNext(Int|Line)?|nextBoolean)$/]",
    (node: MemberExpression, { textOf, conditions }) =>
      conditions.has(node) && uncalled(textOf(node)),
  ],
  "answer thrown away": [
    `ExpressionStatement > ${COMPARISON}`,
    (node: BinaryExpression, { textOf, scopes }) => {
      const { left, operator, right } = node;
      // Nobody means to set a length, and a function that ends in a question means to answer it.
      const isAnswer = scopes.declarations.some(
        ({ value }) => isFunction(value) && endsIn(value.body, node) && !returnsValue(value),
      );
      const isQuestion =
        textOf(left).endsWith(".length") || (isAnswer && left.type === "Identifier");
      const canAssign = /^(?:Identifier|MemberExpression)$/.test(left.type) && !isQuestion;
      let way = say`Use it in an ${quote("if")} or a ${quote("return")}.`;
      if (isAnswer) way = say`To give it back, put ${quote("return")} in front of it.`;
      if (canAssign && operator[0] === "=")
        way = say`To assign, write ${quote(`${textOf(left)} = ${textOf(right)}`)}.`;
      if (canAssign && operator[0] === "!" && textOf(left) === textOf(right))
        way = say`To flip it, write ${quote(`${textOf(left)} = !${textOf(right)}`)}.`;
      return say`${quote(textOf(node))} only compares, and its answer is thrown away. ${way}`;
    },
  ],
  "sum thrown away": [
    "ExpressionStatement > BinaryExpression[operator=/^[-+*]$/][left.type=/^(Identifier|MemberExpression)$/]",
    (node: BinaryExpression, { textOf }) =>
      say`${quote(textOf(node))} works out a value, and nothing keeps it. It does not change ${quote(textOf(node.left))}.`,
  ],
  "assigned to itself": [
    'AssignmentExpression[operator="="][left.type=Identifier][right.type=Identifier]',
    (node: AssignmentExpression, file) => {
      const name = file.textOf(node.left);
      const { line } = locationOf(node);
      const isInClass = [...classesIn(file).values()].some((each) => includesLine(each, line));
      // Elsewhere it is how some say "leave it as it is".
      const isParameter = file.scopes.usesIn(node)[0]?.declarations[0]?.kind === "parameter";
      if (name !== file.textOf(node.right) || !isParameter || !isInClass) return false;
      const field = memberAt(file, line, name) ?? `this.${name}`;
      return say`${quote(file.textOf(node))} gives the parameter the value that it already has. To set the field, write ${quote(`${field} = ${name}`)}.`;
    },
  ],
  "map indexed": [
    "MemberExpression[computed=true]:not(CallExpression > .callee, [property.object.name=Symbol])",
    (node: MemberExpression, { textOf, indexedMaps }) => {
      if (!indexedMaps.has(node)) return false;
      const map = textOf(node.object);
      const key = textOf(node.property);
      return say`${quote(map)} is a Map, and ${quote("[ ]")} does not reach its entries. Store one with ${quote(`${map}.set(${key}, value)`)}, and read it with ${quote(`${map}.get(${key})`)}.`;
    },
  ],
  "chained comparison": [
    `${COMPARISON}:matches([operator=${ORDER}][left.operator=${ORDER}], [operator=${EQUALITY}][left.operator=${EQUALITY}]):not([right.value=type(boolean)])`,
    (node: BinaryExpression & { left: BinaryExpression }, { textOf }) =>
      node.left.start === node.start &&
      say`${quote(textOf(node))} compares the true or false of ${quote(textOf(node.left))} with ${quote(textOf(node.right))}. Write ${quote(`${textOf(node.left)} && ${textOf(node.left.right)} ${node.operator} ${textOf(node.right)}`)}.`,
  ],
  "compared with a choice": [
    `${COMPARISON}[operator=${EQUALITY}][right.type=LogicalExpression]${isValue("right.left")}${isValue("right.right")}`,
    (node: BinaryExpression & { right: LogicalExpression }, { textOf }) => {
      const { left, operator, right } = node;
      const each = [right.left, right.right].map(
        (one) => `${textOf(left)} ${operator} ${textOf(one)}`,
      );
      return say`${quote(textOf(node))} compares ${quote(textOf(left))} with only one of the two values. Write ${quote(each.join(operator[0] === "=" ? " || " : " && "))}.`;
    },
  ],
  "value alone": [
    `LogicalExpression[operator!="??"]${isValue("right")}`,
    ({ left, operator, right }: LogicalExpression, { textOf }) => {
      const last = (left.type === "LogicalExpression" ? left.right : left) as BinaryExpression;
      const wanted = `BinaryExpression[operator=/^${operator === "||" ? "=" : "!"}==?$/]`;
      return (
        esquery.matches(last as never, esquery.parse(wanted + isValue("right")), []) &&
        say`${quote(textOf(right))} stands alone after ${quote(operator)}, so it is not compared with anything. Write ${quote(`${textOf(last)} ${operator} ${textOf(last.left)} ${last.operator} ${textOf(right)}`)}.`
      );
    },
    ({ right }: LogicalExpression) => right,
  ],
  "compared with a new array": [
    `BinaryExpression[operator=${EQUALITY}][right.type=ArrayExpression]`,
    (node: BinaryExpression, { textOf }) =>
      say`${quote(textOf(node))} is always ${String(node.operator[0] === "!")}: it asks whether the two are one and the same array. Look at the ${quote("length")} or at the items instead.`,
  ],
  "compared with NaN": [
    `BinaryExpression[operator=${EQUALITY}][right.name=NaN]`,
    (node: BinaryExpression, { textOf }) =>
      say`${quote(textOf(node))} is always ${String(node.operator[0] === "!")}, since NaN equals nothing, not even itself. Use ${quote(`Number.isNaN(${textOf(node.left)})`)}.`,
  ],
  "no such type": [
    `BinaryExpression[operator=${EQUALITY}][left.operator=typeof]:matches([right.type=Literal][right.value!=${TYPES}], [right.name=/^(undefined|Object|Array|Boolean|Number|String)$/]):not([operator="||"] > *)`,
    (node: BinaryExpression, { textOf }) =>
      say`${quote(textOf(node))} is always ${String(node.operator[0] === "!")}. ${quote("typeof")} gives a text in small letters, such as ${quote('"number"')}. For an array, that is ${quote('"object"')}.`,
  ],
  "length of the class": [
    "MemberExpression[object.name=Array][property.name=length]",
    (node: MemberExpression, { scopes }) =>
      scopes.usesIn(node)[0]?.declarations.length === 0 &&
      say`${quote("Array.length")} is always 1, since ${quote("Array")} is the class of all arrays. Write the name of your own array.`,
  ],
  "error not thrown": [
    "ExpressionStatement > NewExpression[callee.name=/Error$/]",
    () => say`an error is made, and nothing throws it. Put ${quote("throw")} in front of it.`,
  ],
  "callback with no return": [
    "CallExpression[callee.property.name=/^(filter|find|findIndex|some|every|sort|reduce)$/] > :function.arguments:first-child",
    (node: AnyNode) =>
      !returnsValue(node) &&
      say`the function that is passed in has no ${quote("return")}, so its answer is always undefined. Between braces, a value is given back only by ${quote("return")}.`,
  ],
  "loop of one turn": [
    // A stray semicolon after an `if` leaves its `return` there, and is the mistake to tell of.
    `${LOOP}:not(:has(ContinueStatement, IfStatement > EmptyStatement))`,
    (node: ForStatement) =>
      lastReturnOf(node.body) !== undefined &&
      say`the ${quote("return")} is inside the loop that starts on line ${locationOf(node)}, so that loop never gets to a second turn.`,
    ({ body }: ForStatement) => lastReturnOf(body),
  ],
  "empty body": [
    `:matches(IfStatement[consequent.type=EmptyStatement]:not([alternate]), ${LOOP}[body.type=EmptyStatement])`,
    (node: AnyNode, { textOf, next, code }) => {
      const after = next.get(node);
      const keyword = textOf(node).split(/\W/, 1)[0];
      // A loop may do all its work in its head, and an else if may mean to do nothing.
      const needsBody =
        keyword === "if" && !/\belse\s*$/.test(code.slice(0, node.start).slice(-LOOK_BEHIND));
      return (
        after !== undefined &&
        (needsBody || after.type === "BlockStatement" || columnOf(after) > columnOf(node)) &&
        say`the ${quote(";")} straight after ${quote(`${keyword} (...)`)} ends it, so the code that follows is not part of it. Delete that ${quote(";")}.`
      );
    },
  ],
};

function contextOf(file: SourceFile): LintContext {
  const { code, tree } = file;
  const context: LintContext = {
    ...file,
    conditions: new Map(),
    next: new Map(),
    indexedMaps: indexedMapsIn(file),
    textOf: ({ start, end }) => clip(code.slice(start, end).replace(/\s+/g, " "), MAX_QUOTED),
  };
  const { conditions, next } = context;
  walk(tree, (node, parent) => {
    if (node.type === "BlockStatement")
      node.body.forEach((each, index) => next.set(each, node.body[index + 1]));
    const following = next.get(node);
    if (node.type === "IfStatement" && node.alternate && following)
      next.set(node.alternate, following);
    if (!parent) return;
    const isTest = "test" in parent && parent.test === node && parent.type !== "SwitchCase";
    const passesOn = parent.type === "LogicalExpression" || Reflect.get(parent, "operator") === "!";
    if (isTest && parent.type !== "ConditionalExpression") {
      const own = parent.type === "ForStatement" ? /\(\s*$/ : /\(\s*\(\s*$/;
      conditions.set(node, {
        isBare: !own.test(code.slice(parent.start, node.start).slice(-LOOK_BEHIND)),
      });
    } else if (isTest || (passesOn && conditions.has(parent))) {
      // Here the brackets are needed anyway, so they say nothing. A fixed value does.
      conditions.set(node, { isBare: "right" in node && node.right.type === "Literal" });
    }
  });
  return context;
}

type LintFinding = Message & { at: Location };

const known = new WeakMap<SourceFile, LintFinding[]>();

/** In the order of their lines. Each failure asks, and the file is searched once. */
export function lintFindingsIn(file: SourceFile): LintFinding[] {
  const findings = known.get(file) ?? search(file);
  known.set(file, findings);
  return findings;
}

function search(file: SourceFile): LintFinding[] {
  const context = contextOf(file);
  return Object.entries(RULES)
    .flatMap(([kind, [selector, judge, culprit]]) =>
      esquery(file.tree as never, selector).flatMap((node) => {
        const words = judge(node as never, context);
        if (!words) return [];
        const at = locationOf(culprit?.(node as never) ?? (node as AnyNode));
        return { kind, words: say`On line ${at}, ${words}`, at };
      }),
    )
    .sort((a, b) => a.at.line - b.at.line);
}
