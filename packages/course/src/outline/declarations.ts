// The top-level declarations of a file, and the names under which it exports them.
import ts from "typescript";

export type Callable = ts.FunctionLikeDeclaration;

export interface Declaration {
  /** The name that a test's report gives it: the exported one, unless that is `default`. */
  name: string;
  /** The name that the file's own code uses. */
  local: string;
  kind: "function" | "class" | "constant" | "type" | "namespace";
  /** The statement, or one variable of it. */
  node: ts.Node;
  statement: ts.Statement;
  /** A function's overload signatures. */
  overloads: ts.Node[];
  /** The function or class itself, or a constant's initialiser. */
  value?: ts.Node;
  /** The names that `export { ... }` and `export default name` give it. */
  listedAs: string[];
  isExported: boolean;
}

export const parse = (source: string, name = "solution.ts"): ts.SourceFile =>
  ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);

/** Whether a statement is CommonJS's way to import. */
export const isRequire = (node: ts.Statement): boolean =>
  ts.isVariableStatement(node) &&
  node.declarationList.declarations.every(({ initializer }) =>
    /^require\(/.test(initializer?.getText() ?? ""),
  );

export const hasModifier = (node: ts.Node, kind: ts.SyntaxKind): boolean =>
  ts.canHaveModifiers(node) && (ts.getModifiers(node) ?? []).some((each) => each.kind === kind);

/** An expression without the brackets and type assertions around it. */
export function bare(node: ts.Node): ts.Node {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  return isWrapper ? bare(node.expression) : node;
}

/** The function that a declaration or a class's member is, or holds as its value. */
export function callableOf(node: ts.Node): Callable | undefined {
  const value = ts.isPropertyDeclaration(node) && node.initializer ? bare(node.initializer) : node;
  return ts.isFunctionLike(value) && "body" in value ? (value as Callable) : undefined;
}

export const baseOf = (node: ts.ClassLikeDeclaration): ts.Expression | undefined =>
  node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    ?.expression;

export function namesIn(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((each) => (ts.isBindingElement(each) ? namesIn(each.name) : []));
}

export function declarationsOf(file: ts.SourceFile): Declaration[] {
  const listed = file.statements.flatMap(listedBy);
  const isOverload = (node: ts.Node): node is ts.FunctionDeclaration =>
    ts.isFunctionDeclaration(node) && !node.body;
  const overloadsOf = ({ name }: ts.FunctionDeclaration): ts.Node[] =>
    file.statements.filter((each) => isOverload(each) && each.name?.text === name?.text);

  return file.statements.flatMap((statement) =>
    (isOverload(statement) || isRequire(statement) ? [] : declaredBy(statement)).map(
      ({ local, node, value }) => {
        const listedAs = listed.filter((each) => each.local === local).map(({ name }) => name);
        const isInline =
          hasModifier(statement, ts.SyntaxKind.ExportKeyword) || ts.isExportAssignment(statement);
        const keepsName = isInline || listedAs.includes(local);
        return {
          name: keepsName ? local : (listedAs.find((name) => name !== "default") ?? local),
          local,
          kind: kindOf(node, value),
          node,
          statement,
          overloads: ts.isFunctionDeclaration(node) ? overloadsOf(node) : [],
          value,
          listedAs,
          isExported: isInline || listedAs.length > 0,
        };
      },
    ),
  );
}

function listedBy(node: ts.Statement): { local: string; name: string }[] {
  if (ts.isExportAssignment(node) && ts.isIdentifier(node.expression))
    return [{ local: node.expression.text, name: "default" }];
  const clause = ts.isExportDeclaration(node) && !node.moduleSpecifier && node.exportClause;
  if (!clause || !ts.isNamedExports(clause)) return [];
  return clause.elements.map(({ name, propertyName = name }) => ({
    local: propertyName.text,
    name: name.text,
  }));
}

function declaredBy(node: ts.Statement): Pick<Declaration, "local" | "node" | "value">[] {
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.flatMap((each) => {
      const value = ts.isIdentifier(each.name)
        ? each.initializer && bare(each.initializer)
        : undefined;
      return namesIn(each.name).map((local) => ({ local, node: each, value }));
    });
  if (ts.isExportAssignment(node) && !ts.isIdentifier(node.expression))
    return [{ local: "default", node, value: bare(node.expression) }];
  if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node))
    return [{ local: node.name?.text ?? "default", node, value: node }];
  const isNamed =
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isModuleDeclaration(node);
  return isNamed ? [{ local: node.name.text, node }] : [];
}

function kindOf(node: ts.Node, value?: ts.Node): Declaration["kind"] {
  if (value && ts.isClassLike(value)) return "class";
  if (value && callableOf(value)) return "function";
  if (value || ts.isVariableDeclaration(node)) return "constant";
  return ts.isModuleDeclaration(node) ? "namespace" : "type";
}
