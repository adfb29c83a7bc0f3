// The public face of a reference solution. Only what is listed here is copied out of it, so a
// mistake in the solution's layout cannot put an answer into a starter file or a page.
import { PLACEHOLDER } from "@gridbook/sandbox";
import ts from "typescript";

export interface FunctionOutline {
  name: string;
  /** The doc comment, with its delimiters. */
  comment: string;
  signature: string;
  stub: string;
}

export interface Outline {
  /** The imports and the exported constants. */
  preamble: string;
  functions: FunctionOutline[];
}

export function outlineOf(solution: string): Outline {
  const file = ts.createSourceFile(
    "solution.ts",
    solution.replaceAll("\r\n", "\n"),
    ts.ScriptTarget.Latest,
    true,
  );
  const commentOf = (node: ts.Node): string =>
    ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.getText() ?? "";
  const documented = (comment: string, code: string): string =>
    comment ? `${comment}\n${code}` : code;
  const exported = file.statements.filter(
    (node) =>
      ts.canHaveModifiers(node) &&
      ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword),
  );

  const imports = file.statements.filter(ts.isImportDeclaration).map((node) => node.getText());
  const constants = exported
    .filter(ts.isVariableStatement)
    .filter((node) =>
      node.declarationList.declarations.every(({ initializer }) => isPlainValue(initializer)),
    )
    .map((node) => documented(commentOf(node.declarationList.declarations[0]), node.getText()));
  const functions = exported.filter(ts.isFunctionDeclaration).flatMap((node) => {
    if (!node.name || !node.body) return [];
    const comment = commentOf(node);
    const signature = file.text.slice(node.getStart(), node.body.getStart()).trim();
    const stub = documented(comment, `${signature} {\n  throw new Error("${PLACEHOLDER}");\n}`);
    return [{ name: node.name.text, comment, signature, stub }];
  });
  return { preamble: [imports.join("\n"), ...constants].filter(Boolean).join("\n\n"), functions };
}

export function stubOf(solution: string): string {
  const { preamble, functions } = outlineOf(solution);
  return `${[preamble, ...functions.map(({ stub }) => stub)].filter(Boolean).join("\n\n")}\n`;
}

function isPlainValue(node?: ts.Expression): boolean {
  if (node && ts.isPrefixUnaryExpression(node)) return isPlainValue(node.operand);
  const isBoolean =
    node?.kind === ts.SyntaxKind.TrueKeyword || node?.kind === ts.SyntaxKind.FalseKeyword;
  return node !== undefined && (isBoolean || ts.isLiteralExpression(node));
}
