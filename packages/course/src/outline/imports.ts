import ts from "typescript";
import { declarationsOf, hasModifier, parse } from "./declarations";
import type { Span } from "./regions";

/** An import of a file, with the place of its path between the quotes. */
export interface RelativeImport extends Span {
  path: string;
  /** The exports that it takes. For `import * as all`, each `all.name`. */
  names: string[];
}

export function relativeImportsOf(source: string): RelativeImport[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(parse(source));

  const namesOf = (node: ts.Node): string[] => {
    const { name, namedBindings } = (ts.isImportDeclaration(node) && node.importClause) || {};
    const first = name ? ["default"] : [];
    if (!namedBindings) return first;
    const others = ts.isNamedImports(namedBindings)
      ? namedBindings.elements.map((each) => each.propertyName ?? each.name)
      : nodes
          .filter(ts.isPropertyAccessExpression)
          .filter(({ expression }) => expression.getText() === namedBindings.name.text)
          .map((each) => each.name);
    return [...first, ...others.map(({ text }) => text)];
  };
  const isImport = (node: ts.Node): boolean =>
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    (ts.isCallExpression(node) && /^(require|import)$/.test(node.expression.getText()));

  return nodes
    .filter(ts.isStringLiteral)
    .filter(({ text, parent }) => /^\.\.?(\/|$)/.test(text) && isImport(parent))
    .map((node) => ({
      path: node.text,
      start: node.getStart() + 1,
      end: node.end - 1,
      names: namesOf(node.parent),
    }));
}

/** The names by which a file's own declarations can be imported. */
export function exportsOf(source: string): string[] {
  return declarationsOf(parse(source)).flatMap(({ local, statement, listedAs }) => {
    if (ts.isExportAssignment(statement) || hasModifier(statement, ts.SyntaxKind.DefaultKeyword))
      return ["default", ...listedAs];
    return hasModifier(statement, ts.SyntaxKind.ExportKeyword) ? [local, ...listedAs] : listedAs;
  });
}
