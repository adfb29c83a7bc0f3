// Writes a declaration for the starter file: as it is, or with its work taken out.
import { isJavaScript, PLACEHOLDER } from "@gridbook/source";
import ts from "typescript";
import {
  bare,
  baseOf,
  callableOf,
  hasModifier,
  type Callable,
  type Declaration,
} from "./declarations";
import type { Given } from "./given";

export const UNWRITTEN_BODY = `throw new Error("${PLACEHOLDER}");`;
export const UNWRITTEN_VALUE = "undefined as never";

const hasTypes = (node: ts.Node): boolean => !isJavaScript(node.getSourceFile().fileName);
const unwrittenIn = (node: ts.Node): string => (hasTypes(node) ? UNWRITTEN_VALUE : "undefined");

export const commentOf = (node: ts.Node): string =>
  ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? "";

export const documented = (comment: string, code: string, indent = ""): string =>
  comment ? `${comment}\n${indent}${code}` : code;

export const between = (from: ts.Node, end: number): string =>
  from.getSourceFile().text.slice(from.getStart(), end).trim();

/** The declaration's code, without its first doc comment. */
export function codeOf(declaration: Declaration, given: Given, isWhole: boolean): string {
  const { node, statement, local, listedAs, overloads } = declaration;
  const isInlined = listedAs.includes(local);
  const prefix = isInlined && !hasModifier(statement, ts.SyntaxKind.ExportKeyword) ? "export " : "";
  // One statement may declare several variables, and each is written on its own.
  const keywords = ts.isVariableStatement(statement)
    ? `${between(statement, statement.declarationList.declarations.pos)} `
    : "";
  const whole = node.getText() + (keywords && ";");
  const code = keywords + (isWhole ? whole : stubOf(declaration, given));
  return [
    ...overloads.map((each, index) =>
      documented(index > 0 ? commentOf(each) : "", prefix + each.getText()),
    ),
    prefix + code,
    ...listedAs
      .filter((name) => name !== local)
      .map((name) =>
        name === "default" ? `export default ${local};` : `export { ${local} as ${name} };`,
      ),
  ].join("\n");
}

function stubOf({ node, value, kind, local }: Declaration, given: Given): string {
  if (kind === "constant") {
    const head = ts.isVariableDeclaration(node)
      ? `${constantHead(node, local)} =`
      : "export default";
    return `${head} ${unwrittenIn(node)}; // ${PLACEHOLDER}`;
  }
  if (!ts.isClassLike(value!)) return withoutBody(node, callableOf(value!)!, "");
  const lines = value.members.filter(isKept).map((member, index, kept) => {
    const code = `  ${documented(commentOf(member), memberStub(member, given), "  ")}`;
    const last = kept[index - 1];
    const isAlike = last && !callableOf(last)?.body && isField(last) === isField(member);
    return !last || (isAlike && !code.includes("/**")) ? code : `\n${code}`;
  });
  return [between(node, value.members.pos), ...lines, `}${tailOf(node, value)}`].join("\n");
}

/** What closes a declaration whose value is a function or a class. */
const tailOf = (node: ts.Node, value: ts.Node): string =>
  node === value
    ? ""
    : `${node.getSourceFile().text.slice(value.end, node.end).replace(/;$/, "")};`;

/** All up to the body. An arrow's ends at `=>`, since a comment may follow that. */
export const headOf = (node: ts.Node, callable: Callable): string =>
  between(node, callable.body?.pos ?? node.end);

function withoutBody(node: ts.Node, callable: Callable, indent: string): string {
  if (!callable.body) return node.getText();
  const lines = [...superCallOf(callable), UNWRITTEN_BODY].map((line) => `${indent}  ${line}\n`);
  return `${headOf(node, callable)} {\n${lines.join("")}${indent}}${tailOf(node, callable)}`;
}

/** A subclass's constructor does not compile without one. Only its own parameters are passed on. */
function superCallOf(node: Callable): string[] {
  if (!ts.isConstructorDeclaration(node) || !baseOf(node.parent)) return [];
  const call = node
    .body!.statements.flatMap((each) => (ts.isExpressionStatement(each) ? each.expression : []))
    .filter(ts.isCallExpression)
    .find(({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword);
  const names = node.parameters.flatMap(({ name }) => [name.getText(), `...${name.getText()}`]);
  const passed = call?.arguments.map((each) =>
    names.includes(each.getText()) ? each.getText() : unwrittenIn(node),
  );
  return [`super(${passed?.join(", ") ?? ""});`];
}

const isField = (member: ts.ClassElement): member is ts.PropertyDeclaration =>
  ts.isPropertyDeclaration(member) && !callableOf(member);

export const isPrivate = (member: ts.ClassElement): boolean =>
  hasModifier(member, ts.SyntaxKind.PrivateKeyword) ||
  (member.name !== undefined && ts.isPrivateIdentifier(member.name));

export const isKept = (member: ts.ClassElement): boolean =>
  isField(member) ||
  ts.isConstructorDeclaration(member) ||
  ts.isIndexSignatureDeclaration(member) ||
  (member.name !== undefined && !isPrivate(member));

export function memberStub(member: ts.ClassElement, given: Given): string {
  if (!isField(member)) {
    const callable = callableOf(member);
    return callable ? withoutBody(member, callable, "  ") : member.getText();
  }
  if (!member.initializer || given.isData(member.initializer)) return member.getText();
  if (!hasTypes(member)) return `${between(member, member.name.end)};`;
  const isStatic = hasModifier(member, ts.SyntaxKind.StaticKeyword);
  const mark = member.questionToken ? "?" : isStatic ? "" : "!";
  return `${between(member, member.name.end)}${mark}: ${declaredType(member)};`;
}

export const constantHead = (node: ts.VariableDeclaration, name: string): string =>
  !hasTypes(node)
    ? name
    : `${name}: ${ts.isIdentifier(node.name) ? declaredType(node) : "unknown"}`;

const declaredType = (node: ts.VariableDeclaration | ts.PropertyDeclaration): string =>
  node.type?.getText() ?? typeOf(node.initializer);

/** A type too wide to tell the value. The compiler's own would list its keys or its literals. */
function typeOf(expression?: ts.Node): string {
  if (!expression) return "unknown";
  if (ts.isAsExpression(expression) && !ts.isConstTypeReference(expression.type))
    return expression.type.getText();
  const node = bare(expression);
  const common = (parts: readonly (ts.Node | undefined)[]): string => {
    const types = new Set(parts.map(typeOf));
    return types.size === 1 ? [...types][0] : "unknown";
  };
  if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) return "string";
  if (ts.isNumericLiteral(node)) return "number";
  if (ts.isBigIntLiteral(node)) return "bigint";
  if (/^(true|false)$/.test(node.getText())) return "boolean";
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken)
    return typeOf(node.operand);
  if (ts.isArrayLiteralExpression(node)) return `${common(node.elements)}[]`;
  if (!ts.isObjectLiteralExpression(node)) return "unknown";
  return `Record<string, ${common(node.properties.map((each) => (ts.isPropertyAssignment(each) ? each.initializer : undefined)))}>`;
}
