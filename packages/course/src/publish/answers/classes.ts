// What the text of a class shows about whether it holds an answer.
import ts from "typescript";
import { baseOf, declarationsOf, parse } from "../../outline/declarations";

export interface ClassOutline {
  name: string;
  members: string[];
  /** Its members that work something out, as opposed to storing or fetching a field. */
  workingMembers: string[];
}

/** The top-level classes of a file, apart from those of errors. */
export function classesIn(file: string, source: string): ClassOutline[] {
  return declarationsOf(parse(source, file)).flatMap(({ name, value }) => {
    if (!value || !ts.isClassLike(value)) return [];
    if (/(Error|Exception)$/.test(baseOf(value)?.getText() ?? "")) return [];
    const workingMembers = value.members.filter(worksSomethingOut).map(nameOf);
    return { name, members: value.members.map(nameOf), workingMembers };
  });
}

const nameOf = (member: ts.ClassElement): string => member.name?.getText() ?? "constructor";

function worksSomethingOut(node: ts.Node): boolean {
  if (ts.isThrowStatement(node)) return false;
  const isCall = ts.isCallExpression(node) && node.expression.kind !== ts.SyntaxKind.SuperKeyword;
  const isOperation =
    ts.isBinaryExpression(node) && node.operatorToken.kind !== ts.SyntaxKind.EqualsToken;
  const isBranch =
    ts.isIfStatement(node) || ts.isSwitchStatement(node) || ts.isConditionalExpression(node);
  if (isCall || isOperation || isBranch || ts.isIterationStatement(node, false)) return true;
  return node.forEachChild(worksSomethingOut) ?? false;
}

/** Whether the code makes, extends or calls the class, anywhere outside the `ignored` classes. */
export function usesClass(file: string, source: string, name: string, ignored: string[]): boolean {
  function visit(node: ts.Node): boolean {
    if (ts.isClassLike(node) && ignored.includes(node.name?.text ?? "")) return false;
    const isUse =
      ts.isNewExpression(node) ||
      ts.isPropertyAccessExpression(node) ||
      ts.isExpressionWithTypeArguments(node);
    if (isUse && node.expression.getText().split(".").at(-1) === name) return true;
    return node.forEachChild(visit) ?? false;
  }
  return visit(parse(source, file));
}
