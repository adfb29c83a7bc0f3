// The code that can run when a function is called, as far as its text shows.
import type { AnyNode, MemberExpression } from "acorn";
import type { Program } from "./program";
import { isClass, isFunction, keyOf, walk } from "./tree";

/** A function, a method, what makes an object of a class, or a variable's first value. */
interface Piece {
  /** Without those of the pieces inside it. */
  nodes: AnyNode[];
  /** The places at which it names another piece. */
  links: { from: AnyNode; to: AnyNode; isCall: boolean }[];
}

const BUILT_IN = [Array, String, Map, Set].map(({ prototype }) => prototype);

const lastNameOf = (node: AnyNode): string | undefined =>
  node.type === "Identifier"
    ? node.name
    : /^(MemberExpression|Property)/.test(node.type)
      ? keyOf(node)
      : undefined;

const holds = (outer: AnyNode, { loc, start, end }: AnyNode): boolean =>
  outer.loc!.source === loc!.source && outer.start <= start && end <= outer.end;

export class Reach {
  /** By the function, the class or the value. */
  readonly pieces = new Map<AnyNode, Piece>();
  private readonly methods: { name?: string; value: AnyNode; owner: AnyNode }[] = [];
  /** What runs only if something names it. */
  private readonly named = new Set<AnyNode | null | undefined>();
  /** The class whose objects a field or a variable is somewhere given, by its name. */
  private readonly holders = new Map<string | undefined, AnyNode>();

  constructor(
    private readonly program: Program,
    roots: AnyNode[],
  ) {
    for (const { scopes, tree } of program.files) {
      for (const { value } of scopes.declarations)
        if (isFunction(value) || isClass(value)) this.named.add(value);
      walk(tree, (node, parent) => this.learn(node, parent));
    }
    const queue = new Set(roots);
    for (const root of queue) {
      this.pieces.set(root, this.read(root));
      for (const { to } of this.pieces.get(root)!.links) queue.add(to);
    }
  }

  get nodes(): AnyNode[] {
    return [...this.pieces.values()].flatMap(({ nodes }) => nodes);
  }

  /** The calls that can lead back to the function that makes them. */
  get recursions(): AnyNode[] {
    const callsOf = (root: AnyNode): Piece["links"] =>
      this.pieces.get(root)!.links.filter(({ isCall }) => isCall);
    const leadsTo = (start: AnyNode, end: AnyNode): boolean => {
      const met = new Set([start]);
      for (const each of met) for (const { to } of callsOf(each)) met.add(to);
      return met.has(end);
    };
    return [...this.pieces.keys()].flatMap((root) =>
      callsOf(root).flatMap(({ from, to }) => (leadsTo(to, root) ? from : [])),
    );
  }

  private learn(node: AnyNode, parent?: AnyNode): void {
    for (const member of isClass(node) ? node.body.body : []) {
      if (member.type === "StaticBlock" || !isFunction(member.value)) continue;
      if (keyOf(member) === "constructor") continue;
      this.methods.push({ name: keyOf(member), value: member.value, owner: node });
      this.named.add(member.value);
    }
    const made = node.type === "NewExpression" && this.valueOf(node.callee);
    if (!made || !isClass(made)) return;
    const name = lastNameOf(Reflect.get(parent!, "left") ?? Reflect.get(parent!, "id") ?? parent);
    if (name) this.holders.set(name, made);
  }

  /** With a `member`, that of the module which the name stands for. */
  private valueOf(node: AnyNode, member?: string): AnyNode | null | undefined {
    if (node.type !== "Identifier") return undefined;
    const file = this.program.fileNamed(node.loc!.source!)!;
    const declaration = file.scopes.usesIn(node)[0]?.declarations.at(-1);
    if (declaration?.scope.type === "Program")
      return this.program.bindingOf(file, node.name, member)?.value;
    return member ? undefined : declaration?.value;
  }

  private read(root: AnyNode): Piece {
    const piece: Piece = { nodes: [], links: [] };
    walk(root, (node, parent) => {
      if (node !== root && this.named.has(node)) return "skip";
      piece.nodes.push(node);
      const targets =
        node.type === "MemberExpression" ? this.methodsAt(node) : [this.valueOf(node)];
      for (const to of targets) {
        const isInside = to && holds(root, to);
        if (!to || (isInside && !this.named.has(to) && to !== root)) continue;
        // A function that is passed on, as to `map`, is there to be called.
        const isCall = isClass(to)
          ? parent?.type === "NewExpression"
          : parent?.type !== "MemberExpression" || /^(call|apply|bind)$/.test(keyOf(parent)!);
        piece.links.push({ from: node, to, isCall: isCall && (isFunction(to) || isClass(to)) });
      }
      return undefined;
    });
    return piece;
  }

  /** `this.items.push(x)` is no call of a stack's own `push`, but `this.next.push(x)` may be one of a list's. */
  private methodsAt(node: MemberExpression): AnyNode[] {
    const [{ object }, key] = [node, keyOf(node)];
    const all = this.methods.filter(({ name }) => name === key);
    const imported = key && this.valueOf(object, key);
    if (imported) return [imported];
    const home = all.findLast(({ owner }) => holds(owner, node));
    const known = this.valueOf(object);
    const owner =
      object.type === "ThisExpression"
        ? home?.owner
        : isClass(known)
          ? known
          : this.holders.get(lastNameOf(object));
    const own = all.filter((each) => each.owner === owner);
    if (own.length > 0) return own.map(({ value }) => value);
    const isInherited = /^(ThisExpression|Super)$/.test(object.type);
    if (!isInherited && BUILT_IN.some((prototype) => key! in prototype)) return [];
    // Of several with one name, it is more likely to hand the work on than to call itself.
    return all.filter((each) => all.length === 1 || each !== home).map(({ value }) => value);
  }
}
