// A call graph: the code that can run when a function is called, as far as its text shows. Rules
// such as "must use recursion" are checked against it.
import type { AnyNode, MemberExpression } from "acorn";
import { isDead } from "./dead-code";
import { lastNameOf, type StoredFunction, methodsIn, nameGivenBy } from "./methods";
import type { Program, SourceFile } from "./program";
import type { Declaration } from "./scope";
import { isClass, isFunction, keyOf, walk } from "./tree";

/** A function, a method, what makes an object of a class, or a variable's first value. */
interface CallGraphNode {
  /** Its syntax nodes, without those of the named functions inside it. */
  nodes: AnyNode[];
  /** The places at which it names another function, class or value. */
  links: { from: AnyNode; to: AnyNode; isCall: boolean }[];
}

const BUILT_IN = [Array, String, Map, Set].map(({ prototype }) => prototype);

const contains = (outer: AnyNode, { loc, start, end }: AnyNode): boolean =>
  outer.loc?.source === loc?.source && outer.start <= start && end <= outer.end;

/** Whether a value is called where it stands, directly or by `call`, `apply` or `bind`. */
export function isCalled(node: AnyNode, parent?: AnyNode): boolean {
  if (parent?.type === "CallExpression") return parent.callee === node;
  const isOwner = parent?.type === "MemberExpression" && parent.object === node;
  return isOwner && /^(call|apply|bind)$/.test(keyOf(parent) ?? "");
}

/** Whether naming `target` at `node` makes it run. */
function runs(target: AnyNode, node: AnyNode, parent?: AnyNode): boolean {
  if (isClass(target)) return parent?.type === "NewExpression";
  // A function that is passed on, as to `map`, is there to be called.
  const isPassedOn = isFunction(target) && parent?.type !== "MemberExpression";
  return isPassedOn || isCalled(node, parent);
}

export class Reach {
  /** By the function, the class or the value. */
  private readonly graph = new Map<AnyNode, CallGraphNode>();
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly methods: StoredFunction[] = [];
  /** The functions and classes that run only if something names them. */
  private readonly named = new Set<AnyNode>();
  /** The class whose objects a field or a variable is somewhere given, by its name. */
  private readonly instances = new Map<string | undefined, AnyNode>();

  constructor(private readonly program: Program) {
    for (const file of program.files) this.learn(file);
  }

  /** A class's method of this name, however it is written, or all its methods. */
  methodsOf(owner: AnyNode, name?: string): AnyNode[] {
    return this.methods
      .filter((method) => method.owner === owner && (name === undefined || method.name === name))
      .map(({ value }) => value);
  }

  /** Follows all that these lead to. */
  from(roots: AnyNode[]): this {
    const queue = new Set(roots);
    for (const root of queue) {
      const graphNode = this.read(root);
      this.graph.set(root, graphNode);
      for (const { to } of graphNode.links) queue.add(to);
    }
    return this;
  }

  get nodes(): AnyNode[] {
    return [...this.graph.values()].flatMap(({ nodes }) => nodes);
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  /** The calls that can lead back to the function that makes them. */
  get recursions(): AnyNode[] {
    const callsOf = (root: AnyNode): CallGraphNode["links"] =>
      this.graph.get(root)?.links.filter(({ isCall }) => isCall) ?? [];
    const leadsTo = (start: AnyNode, end: AnyNode): boolean => {
      const visited = new Set([start]);
      for (const each of visited) for (const { to } of callsOf(each)) visited.add(to);
      return visited.has(end);
    };
    return [...this.graph.keys()].flatMap((root) =>
      callsOf(root).flatMap(({ from, to }) => (leadsTo(to, root) ? from : [])),
    );
  }

  private learn({ scopes, tree }: SourceFile): void {
    for (const { value } of scopes.declarations)
      if (isFunction(value) || isClass(value)) this.named.add(value);
    for (const method of methodsIn(tree, (name) => this.valueOf(name))) {
      const value = method.value.type === "Identifier" ? this.valueOf(method.value) : method.value;
      if (!value || this.isOnlyBound(method)) continue;
      this.methods.push({ ...method, value });
      if (method.owner && isFunction(value) && method.name !== "constructor") this.named.add(value);
    }
    walk(tree, (node, parent) => {
      this.parents.set(node, parent);
      const made = node.type === "NewExpression" && this.valueOf(node.callee);
      const name = parent && nameGivenBy(parent);
      if (made && isClass(made) && name) this.instances.set(name, made);
    });
  }

  /** `this.f = this.f.bind(this)` is no second method, and no call of the first by itself. */
  private isOnlyBound({ name, value, owner }: StoredFunction): boolean {
    const isWrapped = value.type === "CallExpression" && owner !== undefined;
    return isWrapped && this.methodsOf(owner, name).length > 0;
  }

  private declarationOf(node: AnyNode): [SourceFile, Declaration] | undefined {
    const file = this.program.fileNamed(node.loc?.source ?? undefined);
    const declaration = file?.scopes.usesIn(node)[0]?.declarations.at(-1);
    return file && declaration && [file, declaration];
  }

  /** With a `member`, that of the module which the name stands for. */
  private valueOf(node: AnyNode, member?: string): AnyNode | null | undefined {
    if (node.type !== "Identifier") return undefined;
    const [file, declaration] = this.declarationOf(node) ?? [];
    if (file && declaration?.scope.type === "Program")
      return this.program.bindingOf(file, node.name, member)?.value;
    return member ? undefined : declaration?.value;
  }

  private read(root: AnyNode): CallGraphNode {
    const graphNode: CallGraphNode = { nodes: [], links: [] };
    const constantAt = (name: AnyNode): AnyNode | null | undefined =>
      this.declarationOf(name)?.[1].kind === "const" ? this.valueOf(name) : undefined;
    walk(root, (node, parent) => {
      if (node !== root && (this.named.has(node) || isDead(node, parent, constantAt)))
        return "skip";
      graphNode.nodes.push(node);
      for (const to of this.targetsAt(node, parent)) {
        const isReadWithRoot = contains(root, to) && !this.named.has(to) && to !== root;
        if (isReadWithRoot && !isCalled(node, parent)) continue;
        graphNode.links.push({ from: node, to, isCall: runs(to, node, parent) });
      }
      return undefined;
    });
    return graphNode;
  }

  private targetsAt(node: AnyNode, parent?: AnyNode): AnyNode[] {
    const isAssigned = parent?.type === "AssignmentExpression" && parent.left === node;
    if (node.type === "MemberExpression") return isAssigned ? [] : this.methodsAt(node);
    // `api.sum` reaches that one function, and not all that `api` contains.
    const isHolder = parent?.type === "MemberExpression" && this.storedAt(parent).length > 0;
    const value = isHolder ? undefined : this.valueOf(node);
    return value ? [value] : [];
  }

  /** The functions that a plain object keeps under this key. */
  private storedAt(node: MemberExpression): AnyNode[] {
    const stored = this.methods.filter(({ name, owner }) => name === keyOf(node) && !owner);
    const isThis = node.object.type === "ThisExpression";
    const holder = lastNameOf(node.object);
    return stored
      .filter((method) => isThis || (holder !== undefined && method.holder === holder))
      .map(({ value }) => value);
  }

  /** `this.items.push(x)` is no call of a stack's own `push`, but `this.next.push(x)` may be one of a list's. */
  private methodsAt(node: MemberExpression): AnyNode[] {
    const { object } = node;
    const key = keyOf(node);
    if (key === undefined || key === "constructor") return [];
    const imported = this.valueOf(object, key);
    if (imported) return [imported];

    const all = this.methods.filter(({ name, owner }) => name === key && owner);
    const enclosing = all.findLast(({ owner }) => owner && contains(owner, node));
    const owner = object.type === "ThisExpression" ? enclosing?.owner : this.classOf(object);
    const own = owner ? this.methodsOf(owner, key) : [];
    if (own.length > 0) return own;
    const stored = this.storedAt(node);
    if (stored.length > 0) return stored;

    const isInherited = /^(ThisExpression|Super)$/.test(object.type);
    if (!isInherited && BUILT_IN.some((prototype) => key in prototype)) return [];
    // Of several with one name, it is more likely to hand the work on than to call itself.
    return all.filter((each) => all.length === 1 || each !== enclosing).map(({ value }) => value);
  }

  /** The class that a name stands for, or whose objects it is somewhere given. */
  private classOf(object: AnyNode): AnyNode | undefined {
    const value = this.valueOf(object);
    return isClass(value) ? value : this.instances.get(lastNameOf(object));
  }
}
