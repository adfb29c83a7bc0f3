import ts from "typescript";
import { namesIn } from "./declarations";

/** The names that some code uses, without those that it binds itself. */
export function mentionsOf(node: ts.Node, withTypeof = false): string[] {
  if (ts.isTypeQueryNode(node) && !withTypeof) return [];
  if (ts.isIdentifier(node)) return isUse(node) ? [node.text] : [];
  const names: string[] = [];
  node.forEachChild((child) => void names.push(...mentionsOf(child, withTypeof)));
  const bound = boundBy(node);
  return names.filter((name) => !bound.includes(name));
}

function isUse(node: ts.Identifier): boolean {
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  if (ts.isQualifiedName(node.parent)) return node.parent.left === node;
  return ts.isShorthandPropertyAssignment(node.parent) || (node !== name && node !== propertyName);
}

function boundBy(node: ts.Node): string[] {
  const { typeParameters = [], parameters = [] } = node as Partial<ts.SignatureDeclaration>;
  const variables = (ts.isBlock(node) ? [...node.statements] : [])
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations);
  return [...typeParameters, ...parameters, ...variables].flatMap(({ name }) => namesIn(name));
}
