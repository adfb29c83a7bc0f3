// Decides which of a reference's code students may have as it is. What is not allowed here is not.
import ts from "typescript";
import { bare, baseOf, type Declaration } from "./declarations";
import { mentionsOf } from "./mentions";

const WORDS = [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword];

export class Given {
  readonly graded: Declaration[];
  /** The exported classes that are not graded, and the helpers that only they use. */
  private readonly code: Set<Declaration>;
  private readonly visiting = new Set<Declaration>();

  constructor(
    private readonly all: Declaration[],
    names?: string[],
  ) {
    const exported = all.filter((each) => each.isExported && each.kind !== "type");
    this.graded = exported.filter((each) =>
      names
        ? names.includes(each.name)
        : each.kind === "function" || (each.kind === "class" && !this.isError(each)),
    );
    const classes = exported.filter((each) => each.kind === "class" && !this.graded.includes(each));
    const isPrivate = (each: Declaration): boolean => !each.isExported;
    const answers = this.reach(
      exported.filter((each) => !classes.includes(each)),
      isPrivate,
    );
    const errors = all.filter((each) => isPrivate(each) && this.isError(each));
    const helpers = this.reach(classes, isPrivate).filter((each) => !answers.includes(each));
    this.code = new Set([...helpers, ...errors]);
  }

  named(names: string[]): Declaration[] {
    return this.all.filter(({ local }) => names.includes(local));
  }

  /** Whether the starter may hold the declaration as it is written. */
  has(declaration: Declaration): boolean {
    const { kind, value } = declaration;
    if (kind === "type" || this.code.has(declaration)) return true;
    if (kind !== "constant" || !value || this.graded.includes(declaration)) return false;
    if (this.visiting.has(declaration)) return false;
    this.visiting.add(declaration);
    const isData = this.isData(value, true);
    this.visiting.delete(declaration);
    return isData;
  }

  /**
   * Whether an expression holds no function, and needs nothing that the starter lacks.
   * `mayCompute` admits operators and calls too, which in a graded class would be its work.
   */
  isData(expression: ts.Node, mayCompute = false): boolean {
    const node = bare(expression);
    const all = (...parts: ts.Node[]): boolean =>
      parts.every((part) => this.isData(part, mayCompute));
    if (ts.isLiteralExpression(node) || WORDS.includes(node.kind)) return true;
    if (ts.isIdentifier(node))
      return this.reach(this.named([node.text]), () => true).every((each) => this.has(each));
    if (ts.isArrayLiteralExpression(node)) return all(...node.elements);
    if (ts.isObjectLiteralExpression(node)) return all(...node.properties);
    if (ts.isShorthandPropertyAssignment(node)) return all(node.name);
    if (ts.isPropertyAssignment(node))
      return all(
        node.initializer,
        ...(ts.isComputedPropertyName(node.name) ? [node.name.expression] : []),
      );
    if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node)) return all(node.expression);
    if (ts.isPropertyAccessExpression(node)) return all(node.expression);
    if (ts.isNewExpression(node)) return all(node.expression, ...(node.arguments ?? []));
    if (ts.isPrefixUnaryExpression(node))
      return (mayCompute || node.operator === ts.SyntaxKind.MinusToken) && all(node.operand);
    if (!mayCompute) return false;
    if (ts.isBinaryExpression(node)) return all(node.left, node.right);
    if (ts.isConditionalExpression(node)) return all(node.condition, node.whenTrue, node.whenFalse);
    if (ts.isElementAccessExpression(node)) return all(node.expression, node.argumentExpression);
    if (ts.isCallExpression(node)) return all(node.expression, ...node.arguments);
    return (
      ts.isTemplateExpression(node) && all(...node.templateSpans.map((span) => span.expression))
    );
  }

  /** These declarations and those that they mention, near or far, as long as `follows` agrees. */
  private reach(from: Declaration[], follows: (each: Declaration) => boolean): Declaration[] {
    const found = new Set(from);
    for (const { node, kind } of found) {
      if (kind === "type") continue;
      for (const each of this.named(mentionsOf(node)).filter(follows)) found.add(each);
    }
    return [...found];
  }

  private isError({ value }: Declaration): boolean {
    const base = value && ts.isClassLike(value) ? baseOf(value)?.getText() : undefined;
    if (base === undefined) return false;
    const own = this.named([base]).filter(({ node }) => node.end <= value!.pos);
    return own.length > 0
      ? own.some((each) => this.isError(each))
      : /(Error|Exception)$/.test(base);
  }
}
