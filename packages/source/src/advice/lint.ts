// Code that compiles, but cannot mean what it seems to say.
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
import { isFunction, locationOf, walk } from "../tree";
import { classesIn, memberAt, spans } from "./classes";
import { indexedMapsIn } from "./maps";

/** What a rule may ask about the file. */
interface LintContext extends SourceFile {
  /** A node as it is written, cut short. */
  of: (node: AnyNode) => string;
  /** Each operand whose truth is asked for. It is bare unless brackets say that = is meant. */
  conditions: Map<AnyNode, { isBare: boolean }>;
  /** The statement that follows each one in a block. */
  next: Map<AnyNode, AnyNode>;
  indexedMaps: Set<AnyNode>;
}

/** A selector, and for a node that it finds: if it is a slip, a fact to follow "On line 5," and then the right way. */
type LintRule = [
  selector: string,
  say: (node: never, file: LintContext) => Words | false,
  culprit?: (node: never) => AnyNode,
];

const MAX_QUOTED = 120;
const [ORDER, EQUALITY] = ["/^[<>]=?$/", "/^[=!]==?$/"];
const COMPARISON = "BinaryExpression[operator=/^([<>]=?|[=!]==?)$/]";
const LOOP = "[type=/^(While|For)/]";
const isValue = (path: string): string =>
  `:matches([${path}.value=type(number)], [${path}.value=type(string)])`;

const uncalled = (name: string): Words =>
  say`${quote(name)} is named but not called, and a function always counts as true. To call it, write ${quote(`${name}(...)`)}.`;

const quote = (text: string): Part => code(text, Infinity);

/** The `return` at the end of a statement, if every way through it ends in one. */
function lastReturnOf(node?: AnyNode | null): AnyNode | undefined {
  if (node?.type === "BlockStatement") return lastReturnOf(node.body.at(-1));
  if (node?.type === "IfStatement")
    return lastReturnOf(node.consequent) && lastReturnOf(node.alternate);
  return node?.type === "ReturnStatement" ? node : undefined;
}

const RULES: Record<string, LintRule> = {
  "assigns in a test": [
    'AssignmentExpression[operator="="]',
    (node: BinaryExpression, { of, conditions }) =>
      conditions.get(node)?.isBare === true &&
      say`${quote(of(node))} gives ${quote(of(node.left))} a value, and compares nothing. To compare, write ${quote("===")}.`,
  ],
  "function not called": [
    "Identifier",
    (node: AnyNode, { of, conditions, scopes }) => {
      const [first] = (conditions.has(node) && scopes.usesIn(node)[0]?.declarations) || [];
      const isReassigned = ({ isWrite, declarations }: VariableUse): boolean =>
        isWrite && declarations.includes(first);
      return (
        isFunction(first?.value) &&
        !scopes.usesIn(first.scope).some(isReassigned) &&
        uncalled(of(node))
      );
    },
  ],
  "method not called": [
    "MemberExpression[computed=false][property.name=/^(hasNext(Int|Line)?|nextBoolean)$/]",
    (node: MemberExpression, { of, conditions }) => conditions.has(node) && uncalled(of(node)),
  ],
  "answer thrown away": [
    `ExpressionStatement > ${COMPARISON}`,
    (node: BinaryExpression, { of }) => {
      const { left, operator, right } = node;
      const canAssign = /^(?:Identifier|MemberExpression)$/.test(left.type);
      const way =
        canAssign && operator[0] === "="
          ? say`To assign, write ${quote(`${of(left)} = ${of(right)}`)}.`
          : canAssign && operator[0] === "!" && of(left) === of(right)
            ? say`To flip it, write ${quote(`${of(left)} = !${of(right)}`)}.`
            : say`Use it in an ${quote("if")} or a ${quote("return")}.`;
      return say`${quote(of(node))} only compares, and its answer is thrown away. ${way}`;
    },
  ],
  "assigned to itself": [
    'AssignmentExpression[operator="="][left.type=Identifier][right.type=Identifier]',
    (node: AssignmentExpression, file) => {
      const name = file.of(node.left);
      const isInClass = [...classesIn(file).values()].some((each) =>
        spans(each, node.loc!.start.line),
      );
      // Elsewhere it is how some say "leave it as it is".
      const isParameter = file.scopes.usesIn(node)[0]?.declarations[0]?.kind === "parameter";
      if (name !== file.of(node.right) || !isParameter || !isInClass) return false;
      const field = memberAt(file, node.loc!.start.line, name) ?? `this.${name}`;
      return say`${quote(file.of(node))} gives the parameter the value that it already has. To set the field, write ${quote(`${field} = ${name}`)}.`;
    },
  ],
  "map indexed": [
    "MemberExpression[computed=true]:not(CallExpression > .callee, [property.object.name=Symbol])",
    (node: MemberExpression, { of, indexedMaps }) => {
      if (!indexedMaps.has(node)) return false;
      const [map, key] = [of(node.object), of(node.property)];
      return say`${quote(map)} is a Map, and ${quote("[ ]")} does not reach its entries. Store one with ${quote(`${map}.set(${key}, value)`)}, and read it with ${quote(`${map}.get(${key})`)}.`;
    },
  ],
  "chained comparison": [
    `${COMPARISON}:matches([operator=${ORDER}][left.operator=${ORDER}], [operator=${EQUALITY}][left.operator=${EQUALITY}]):not([right.value=type(boolean)])`,
    (node: BinaryExpression & { left: BinaryExpression }, { of }) =>
      node.left.start === node.start &&
      say`${quote(of(node))} compares the true or false of ${quote(of(node.left))} with ${quote(of(node.right))}. Write ${quote(`${of(node.left)} && ${of(node.left.right)} ${node.operator} ${of(node.right)}`)}.`,
  ],
  "compared with a choice": [
    `${COMPARISON}[operator=${EQUALITY}][right.type=LogicalExpression]${isValue("right.left")}${isValue("right.right")}`,
    (node: BinaryExpression & { right: LogicalExpression }, { of }) => {
      const { left, operator, right } = node;
      const each = [right.left, right.right].map((one) => `${of(left)} ${operator} ${of(one)}`);
      return say`${quote(of(node))} compares ${quote(of(left))} with only one of the two values. Write ${quote(each.join(operator[0] === "=" ? " || " : " && "))}.`;
    },
  ],
  "value alone": [
    `LogicalExpression[operator!="??"]${isValue("right")}`,
    ({ left, operator, right }: LogicalExpression, { of }) => {
      const last = (left.type === "LogicalExpression" ? left.right : left) as BinaryExpression;
      const wanted = `BinaryExpression[operator=/^${operator === "||" ? "=" : "!"}==?$/]`;
      return (
        esquery.matches(last as never, esquery.parse(wanted + isValue("right")), []) &&
        say`${quote(of(right))} stands alone after ${quote(operator)}, so it is not compared with anything. Write ${quote(`${of(last)} ${operator} ${of(last.left)} ${last.operator} ${of(right)}`)}.`
      );
    },
    ({ right }: LogicalExpression) => right,
  ],
  "loop of one turn": [
    `${LOOP}:not(:has(ContinueStatement))`,
    (node: ForStatement) =>
      lastReturnOf(node.body) !== undefined &&
      say`the ${quote("return")} is inside the loop that starts on line ${locationOf(node)}, so that loop never gets to a second turn.`,
    ({ body }: ForStatement) => lastReturnOf(body)!,
  ],
  "empty body": [
    `:matches(IfStatement[consequent.type=EmptyStatement]:not([alternate]), ${LOOP}[body.type=EmptyStatement])`,
    (node: AnyNode, { of, next, code }) => {
      const after = next.get(node);
      const keyword = /^\w+/.exec(of(node))![0];
      // A loop may do all its work in its head, and an else if may mean to do nothing.
      const needsBody =
        keyword === "if" && !/\belse\s*$/.test(code.slice(0, node.start).slice(-80));
      return (
        after !== undefined &&
        (needsBody ||
          after.type === "BlockStatement" ||
          after.loc!.start.column > node.loc!.start.column) &&
        say`the ${quote(";")} straight after ${quote(`${keyword} (...)`)} ends it, so the code that follows is not part of it. Delete that ${quote(";")}.`
      );
    },
  ],
};

function contextOf(file: SourceFile): LintContext {
  const { code, tree } = file;
  const context: LintContext = {
    ...{ ...file, conditions: new Map(), next: new Map(), indexedMaps: indexedMapsIn(file) },
    of: ({ start, end }) => clip(code.slice(start, end).replace(/\s+/g, " "), MAX_QUOTED),
  };
  const { conditions, next } = context;
  walk(tree, (node, parent) => {
    if (node.type === "BlockStatement")
      node.body.forEach((each, index) => next.set(each, node.body[index + 1]));
    if (node.type === "IfStatement" && node.alternate && next.get(node))
      next.set(node.alternate, next.get(node)!);
    if (!parent) return;
    const isTest = "test" in parent && parent.test === node && parent.type !== "SwitchCase";
    const passesOn = parent.type === "LogicalExpression" || Reflect.get(parent, "operator") === "!";
    if (isTest && parent.type !== "ConditionalExpression") {
      const own = parent.type === "ForStatement" ? /\(\s*$/ : /\(\s*\(\s*$/;
      conditions.set(node, { isBare: !own.test(code.slice(parent.start, node.start).slice(-80)) });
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
export const lintFindingsIn = (file: SourceFile): LintFinding[] =>
  known.get(file) ?? known.set(file, search(file)).get(file)!;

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
