// The one scope analysis: what each name in a file means.
import type { AnyNode, Identifier, Program } from "acorn";
import { analyze, type Scope, type ScopeManager } from "eslint-scope";

/** One place where a name is declared. */
export interface Declaration {
  id: Identifier;
  /** The function or the class, or the variable's first value. One from a pattern has none. */
  value?: AnyNode | null;
  kind: "const" | "variable" | "parameter" | "import" | "other";
  /** The function, the loop, the block or the file in which it can be seen. */
  scope: AnyNode;
  /** From where it has its value. */
  readyAt: number;
}

/** One use of a name. It has no declarations if it is a global's. */
export interface VariableUse {
  id: Identifier;
  declarations: Declaration[];
  isWrite: boolean;
}

/** eslint-scope's `Definition`, with acorn's nodes. */
type ScopeDefinition = { type: string; name: Identifier; node: AnyNode; parent?: { kind: string } };

function declarationOf(
  { type, name: id, node, parent }: ScopeDefinition,
  { block }: Scope,
): Declaration {
  const common = { id, scope: block as AnyNode, readyAt: id.end };
  if (node.type === "VariableDeclarator") {
    const value = node.id === id ? node.init : undefined;
    const isConstant = parent?.kind === "const";
    return { ...common, value, kind: isConstant ? "const" : "variable", readyAt: node.end };
  }
  if (type === "ImportBinding") return { ...common, kind: "import" };
  const isParameter = type === "Parameter" || type === "CatchClause";
  return isParameter ? { ...common, kind: "parameter" } : { ...common, kind: "other", value: node };
}

const byPlace = (a: { id: Identifier }, b: { id: Identifier }): number => a.id.start - b.id.start;

/** The items of a sorted list that lie inside a node. */
function inside<T extends { id: Identifier }>(items: T[], { start, end }: AnyNode): T[] {
  const indexAt = (place: number): number => {
    let low = 0;
    let high = items.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (items[middle].id.start < place) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return items.slice(indexAt(start), indexAt(end));
}

export class Scopes {
  /** Both in the order in which they are written. */
  readonly declarations: Declaration[];
  private readonly uses: VariableUse[];

  constructor(tree: Program) {
    const options = { ecmaVersion: 2025, sourceType: "module", optimistic: true } as const;
    const { scopes }: ScopeManager = analyze(tree as never, options);
    const variables = new Map(
      scopes.flatMap((scope) =>
        scope.variables.map((each) => [
          each,
          each.defs.map((def) => declarationOf(def as never, scope)),
        ]),
      ),
    );
    this.declarations = [...variables.values()].flat().sort(byPlace);
    this.uses = scopes
      .flatMap(({ references }) => references)
      .filter(({ init }) => !init)
      .map((reference) => ({
        id: reference.identifier as unknown as Identifier,
        declarations: (reference.resolved && variables.get(reference.resolved)) ?? [],
        isWrite: reference.isWrite(),
      }))
      .sort(byPlace);
  }

  usesIn(node: AnyNode): VariableUse[] {
    return inside(this.uses, node);
  }

  /** The names that the file uses, and does not declare. */
  globalNames(): Set<string> {
    const undeclared = this.uses.filter(({ declarations }) => declarations.length === 0);
    return new Set(undeclared.map(({ id }) => id.name));
  }

  declaredIn(node: AnyNode): Declaration[] {
    return inside(this.declarations, node);
  }

  /** The names that a statement declares for the code round it. */
  declaredBy(node: AnyNode): Declaration[] {
    const isOwn = ({ scope }: Declaration): boolean =>
      scope.type === "Program" || scope.start < node.start || scope.end > node.end;
    return /^(Variable|Function|Class)Declaration$/.test(node.type)
      ? this.declaredIn(node).filter(isOwn)
      : [];
  }
}
