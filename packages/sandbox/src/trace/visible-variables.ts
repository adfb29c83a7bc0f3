// Decides which variables a trace shows at each step of a function.
import {
  type Declaration,
  type FunctionNode,
  isFunction,
  type SourceFile,
  walk,
} from "@gridbook/source";
import type { AnyNode } from "acorn";

const MAX_VARIABLES = 14;

export class VisibleVariables {
  readonly params: string[];
  /** The function's own variables, and those from outside that it uses. */
  private readonly declarations: Declaration[];
  /** The offset from which `this` is shown. */
  private readonly thisFrom: number;

  constructor(
    file: SourceFile,
    private readonly node: FunctionNode,
    parent?: AnyNode,
  ) {
    this.declarations = declarationsFor(file, node);
    this.thisFrom = thisReadableFrom(node, parent);
    this.params = this.declarations
      .filter(({ kind, scope }) => kind === "parameter" && scope === node)
      .map(({ id }) => id.name);
  }

  /** Those that have their values at an offset, the outermost first. If there are too many, the outermost go. */
  at(offset: number): string[] {
    const outer: string[] = [];
    const own: string[] = [];
    for (const { id, scope, readyAt } of this.declarations) {
      if (scope.type === "Program") {
        outer.push(id.name);
      } else if (scope.start <= offset && offset < scope.end && readyAt <= offset) {
        const list = scope.start >= this.node.start ? own : outer;
        list.push(id.name);
      }
    }
    if (offset >= this.thisFrom) outer.push("this");
    return [...new Set([...outer, ...own])].slice(-MAX_VARIABLES);
  }
}

/** The same for the statements outside every function. */
export class TopLevelVariables {
  private readonly declarations: Declaration[];

  constructor({ scopes, tree }: SourceFile) {
    const functions: AnyNode[] = [];
    walk(tree, (node) => (isFunction(node) ? (functions.push(node), "skip") : undefined));
    const isInFunction = ({ id }: Declaration): boolean =>
      functions.some(({ start, end }) => start <= id.start && id.end <= end);
    this.declarations = scopes.declarations
      .filter((each) => isWorthShowing(each) && !isInFunction(each))
      .sort((a, b) => a.id.start - b.id.start);
  }

  at(offset: number): string[] {
    const ready = this.declarations.filter(
      ({ scope, readyAt }) => scope.start <= offset && offset < scope.end && readyAt <= offset,
    );
    return [...new Set(ready.map(({ id }) => id.name))].slice(-MAX_VARIABLES);
  }
}

/** The file's come first, and then the rest, each in the order in which they are written. */
function declarationsFor({ scopes, code }: SourceFile, node: FunctionNode): Declaration[] {
  const used = scopes.usesIn(node.body).flatMap(({ declarations }) => declarations);
  const order = ({ scope, id }: Declaration): number =>
    scope.type === "Program" ? id.start - code.length : id.start;
  return [...new Set([...used, ...scopes.declaredIn(node)])]
    .filter(isWorthShowing)
    .sort((a, b) => order(a) - order(b));
}

/** Functions, imports and the file's plain constants would only be clutter. */
function isWorthShowing({ kind, value, scope }: Declaration): boolean {
  if (isFunction(value) || kind === "import" || kind === "other") return false;
  return !(kind === "const" && scope.type === "Program" && value?.type === "Literal");
}

/** Infinity for a function that has no use for `this`. To read it before `super()` would throw. */
function thisReadableFrom(node: FunctionNode, parent?: AnyNode): number {
  let from = parent?.type === "MethodDefinition" ? node.start : Infinity;
  walk(node.body, (each) => {
    if (each.type === "ThisExpression" && from === Infinity) from = node.start;
    if (each.type === "CallExpression" && each.callee.type === "Super") from = each.end;
    return each.type === "FunctionExpression" ? "skip" : undefined;
  });
  return from;
}
