// Code that compiles, but cannot mean what it seems to say.
import { clip, printable } from "@gridbook/common";
import type { AnyNode, BinaryExpression } from "acorn";
import type { Parsed } from "./parse";
import { declaredBy, isFunction, walk } from "./survey";

export interface Slip {
  line: number;
  /** A plain fact, then the right way. Code in it stands between backticks. */
  text: string;
}

const ORDER = /^[<>]=?$/;
const EQUALITY = /^[=!]==?$/;
const KIT_QUESTION = /^(?:hasNext(?:Int|Line)?|nextBoolean)$/;
const KEYWORDS: Record<string, string> = {
  IfStatement: "if",
  WhileStatement: "while",
  ForStatement: "for",
  ForOfStatement: "for",
  ForInStatement: "for",
};

export function findSlips({ code, tree }: Parsed): Slip[] {
  const slips: Slip[] = [];
  const functions = functionNames(tree);
  const add = (node: AnyNode, text: string): void => {
    slips.push({ line: node.loc!.start.line, text: printable(text) });
  };
  const of = ({ start, end }: AnyNode): string =>
    clip(code.slice(start, end).replace(/\s+/g, " ").replaceAll("`", '"'), 60);

  /** `isBare` is false inside brackets of its own, which is how one says that = is meant. */
  function inCondition(node: AnyNode, isBare: boolean): void {
    if (node.type === "AssignmentExpression" && node.operator === "=" && isBare)
      add(
        node,
        `\`${of(node)}\` gives \`${of(node.left)}\` a value, and compares nothing. To compare, write \`===\`.`,
      );
    const isUncalled =
      node.type === "Identifier"
        ? functions.has(node.name)
        : node.type === "MemberExpression" &&
          !node.computed &&
          KIT_QUESTION.test(of(node.property));
    if (isUncalled)
      add(
        node,
        `\`${of(node)}\` is named but not called, and a function always counts as true. To call it, write \`${of(node)}(...)\`.`,
      );
    const parts =
      node.type === "LogicalExpression"
        ? [node.left, node.right]
        : node.type === "UnaryExpression" && node.operator === "!"
          ? [node.argument]
          : [];
    // Here the brackets are needed anyway, so they say nothing. A fixed value does.
    for (const part of parts) inCondition(part, assignsLiteral(part));
  }

  function inComparison(node: BinaryExpression, parent?: AnyNode): void {
    const { left, operator, right } = node;
    if (parent?.type === "ExpressionStatement") {
      const isTarget = /^(?:Identifier|MemberExpression)$/.test(left.type) && operator[0] === "=";
      const way = isTarget
        ? `To assign, write \`${of(left)} = ${of(right)}\`.`
        : "Use it in an `if` or a `return`.";
      add(node, `\`${of(node)}\` only compares, and its answer is thrown away. ${way}`);
    }
    const family = ORDER.test(operator) ? ORDER : EQUALITY;
    if (compares(left, family) && left.start === node.start && !/^(?:true|false)$/.test(of(right)))
      add(
        node,
        `\`${of(node)}\` compares the true or false of \`${of(left)}\` with \`${of(right)}\`. Write \`${of(left)} && ${of(left.right)} ${operator} ${of(right)}\`.`,
      );
    else if (
      family === EQUALITY &&
      right.type === "LogicalExpression" &&
      isValue(right.left) &&
      isValue(right.right)
    )
      add(
        node,
        `\`${of(node)}\` compares \`${of(left)}\` with only one of the two values. Write \`${[right.left, right.right].map((each) => `${of(left)} ${operator} ${of(each)}`).join(operator[0] === "=" ? " || " : " && ")}\`.`,
      );
  }

  function inBlock(statements: AnyNode[]): void {
    statements.slice(1).forEach((next, index) => {
      const node = statements[index];
      const body =
        node.type === "IfStatement"
          ? !node.alternate && node.consequent
          : "body" in node && (node.body as AnyNode);
      if (!KEYWORDS[node.type] || !body || body.type !== "EmptyStatement") return;
      if (next.type === "BlockStatement" || next.loc!.start.column > node.loc!.start.column)
        add(
          node,
          `The \`;\` straight after \`${KEYWORDS[node.type]} (...)\` ends it, so the code that follows is not part of it. Delete that \`;\`.`,
        );
    });
  }

  walk(tree, (node, parent) => {
    if (node.type === "ConditionalExpression") inCondition(node.test, assignsLiteral(node.test));
    else if (node.type.endsWith("Statement") && "test" in node && node.test) {
      const own = node.type === "ForStatement" ? /\(\s*$/ : /\(\s*\(\s*$/;
      inCondition(node.test, !own.test(code.slice(node.start, node.test.start).slice(-80)));
    }
    if (compares(node, /^(?:[<>]=?|[=!]==?)$/)) inComparison(node, parent);
    if (node.type === "BlockStatement") inBlock(node.body);
    if (node.type === "LogicalExpression" && node.operator !== "??" && isValue(node.right)) {
      const last = node.left.type === "LogicalExpression" ? node.left.right : node.left;
      if (compares(last, node.operator === "||" ? /^===?$/ : /^!==?$/) && isValue(last.right))
        add(
          node.right,
          `\`${of(node.right)}\` stands alone after \`${node.operator}\`, so it is not compared with anything. Write \`${of(last)} ${node.operator} ${of(last.left)} ${last.operator} ${of(node.right)}\`.`,
        );
    }
  });
  return slips.sort((a, b) => a.line - b.line);
}

function compares(node: AnyNode, operators: RegExp): node is BinaryExpression {
  return node.type === "BinaryExpression" && operators.test(node.operator);
}

const isValue = (node: AnyNode): boolean =>
  node.type === "Literal" && /^(?:number|string)$/.test(typeof node.value);

const assignsLiteral = (node: AnyNode): boolean =>
  node.type === "AssignmentExpression" && node.right.type === "Literal";

/** The names that stand for a function wherever they are declared, so that scopes do not matter. */
function functionNames(tree: AnyNode): Set<string> {
  const [functions, others] = [new Set<string>(), new Set<string>()];
  walk(tree, (node) => {
    const declared = isFunction(node) ? node.params.flatMap(declaredBy) : [];
    if (node.type.endsWith("Declaration")) declared.push(...declaredBy(node));
    if (node.type === "AssignmentExpression") declared.push(...declaredBy(node.left));
    for (const { id, value } of declared) (isFunction(value) ? functions : others).add(id.name);
  });
  return new Set([...functions].filter((name) => !others.has(name)));
}
