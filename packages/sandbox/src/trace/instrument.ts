// Plans the calls to the tracer that go into each function. No line moves.
import type { Program } from "@gridbook/source";
import {
  childrenOf,
  isFunction,
  locationOf,
  walk,
  type Declaration,
  type FunctionNode,
  type SourceFile,
} from "@gridbook/source";
import type { AnyNode, MemberExpression, Statement } from "acorn";
import type { Site, Sites } from "./sites";

/** The tracer, and the running function's frame, which is null while nothing is traced. */
export const [TRACER, FRAME] = ["$tracer$", "$frame$"];
const MAX_VARIABLES = 14;

export interface Instrumented extends Sites {
  /** For each top-level statement, the texts to insert, in order. */
  edits: Map<AnyNode, [at: number, text: string][]>;
}

/** The function that a node is in, and the `if` or the loop round it. */
type Around = Pick<Site, "owner" | "parent" | "isElse">;

/** Wrapping the `a?.b` of `a?.b.c` would end its short circuit. */
function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

function nameFor(node: AnyNode, parent?: AnyNode): string {
  const named = "id" in node && node.id ? node : parent;
  const id = named && ("id" in named ? named.id : "key" in named ? named.key : undefined);
  return id && "name" in id ? id.name : "";
}

function targetsIn(heads: AnyNode[]): AnyNode[] {
  const targets: AnyNode[] = [];
  for (const head of heads) {
    walk(head, (node) => {
      if (node.type === "AssignmentExpression") targets.push(node.left);
      if (node.type === "UpdateExpression") targets.push(node.argument);
    });
  }
  return targets;
}

class Planner implements Instrumented {
  readonly sites: Site[] = [];
  readonly accesses: Sites["accesses"] = [];
  readonly routines: Sites["routines"] = [];
  readonly edits: Instrumented["edits"] = new Map();
  private file!: SourceFile;
  private current: [at: number, text: string][] = [];
  /** By routine, the variables that its steps may show, and whether `this` is one. */
  private readonly visible: { declarations: Declaration[]; self: string[]; start: number }[] = [];

  constructor({ files }: Program) {
    for (this.file of files) {
      for (const statement of this.file.tree.body) {
        this.edits.set(statement, (this.current = []));
        this.expression(statement, undefined);
      }
    }
  }

  private insert(at: number, text: string): void {
    this.current.push([at, text]);
  }

  /** A function's own variables, and those from outside that it uses. */
  private declarationsFor(routine: FunctionNode): Declaration[] {
    const { scopes } = this.file;
    const used = scopes.usesIn(routine.body).flatMap(({ declarations }) => declarations);
    // The file's plain constants would only be clutter.
    const isShown = ({ kind, value, scope }: Declaration): boolean =>
      kind === "const" && scope.type === "Program"
        ? value?.type !== "Literal" && !isFunction(value)
        : kind !== "import" && kind !== "other" && !isFunction(value);
    const order = ({ scope, id }: Declaration): number =>
      scope.type === "Program" ? id.start - this.file.code.length : id.start;
    return [...new Set([...used, ...scopes.declaredIn(routine)])]
      .filter(isShown)
      .sort((a, b) => order(a) - order(b));
  }

  /** Those that have their values at a place in a routine, the outermost first. */
  private variablesAt(place: number, owner: number): string[] {
    const { declarations, self, start } = this.visible[owner];
    const ready = declarations.filter(
      ({ scope, readyAt }) =>
        scope.type === "Program" || (scope.start <= place && place < scope.end && readyAt <= place),
    );
    const names = (isOwn: boolean): string[] =>
      ready
        .filter(({ scope }) => isOwn === (scope.type !== "Program" && scope.start >= start))
        .map(({ id }) => id.name);
    return [...new Set([...names(false), ...self, ...names(true)])].slice(-MAX_VARIABLES);
  }

  private textOf({ start, end }: AnyNode): string {
    return this.file.code.slice(start, end).replace(/\s+/g, " ").replace(/;$/, "");
  }

  /** `heads` are the parts that run in this step, as opposed to a body. */
  private site(
    kind: Site["kind"],
    node: AnyNode,
    heads: AnyNode[],
    scope: Around,
    place = node.start,
  ): number {
    const variables = this.variablesAt(place, scope.owner);
    const { scopes } = this.file;
    const named = heads.flatMap((head) => [...scopes.declaredIn(head), ...scopes.usesIn(head)]);
    const mentioned = new Set(
      named.sort((a, b) => a.id.start - b.id.start).map(({ id }) => id.name),
    );
    const at = locationOf(node, kind === "end" ? "end" : "start");
    const lastLine = Math.max(at.line, ...heads.map(({ loc }) => loc!.end.line));
    const mentions = [...mentioned].filter((name) => variables.includes(name));
    const targets = targetsIn(heads).map((target) => this.textOf(target));
    const test = node.type.endsWith("Statement") && "test" in node ? node.test : undefined;
    const code = test ? this.textOf(test) : heads.map((head) => this.textOf(head)).join("; ");
    return (
      this.sites.push({ ...scope, kind, at, lastLine, code, variables, mentions, targets }) - 1
    );
  }

  private step(site: number): string {
    return `${FRAME}&&${TRACER}.step(${FRAME},${site},()=>[${this.sites[site].variables}])`;
  }

  private routine(node: FunctionNode, parent: AnyNode | undefined): void {
    const declarations = this.declarationsFor(node);
    const params = declarations
      .filter(({ kind, scope }) => kind === "parameter" && scope === node)
      .map(({ id }) => id.name);
    const owner = this.routines.push({ name: nameFor(node, parent), params }) - 1;
    const self =
      parent?.type === "MethodDefinition" && parent.kind !== "constructor" ? ["this"] : [];
    this.visible[owner] = { declarations, self, start: node.start };
    const scope = { owner };
    const enter = `const ${FRAME}=${TRACER}.enter(${owner},()=>[${params}]);`;
    const { body } = node;
    if (body.type === "BlockStatement") {
      this.insert(body.start + 1, enter);
      this.statements(body.body, scope);
      return this.insert(
        body.end - 1,
        `;${TRACER}.leave(${FRAME},${this.site("end", body, [], scope)});`,
      );
    }
    const site = this.site("return", body, [body], scope);
    this.insert(
      this.file.code.lastIndexOf("=>", body.start) + 2,
      `{${enter}${this.step(site)};return ${TRACER}.leave(${FRAME},${site},(`,
    );
    this.expression(body, scope);
    this.insert(node.end, "))}");
  }

  private statements(list: Statement[], scope: Around): void {
    for (const statement of list) this.statement(statement, scope);
  }

  /** The body of an `if` or a loop, which may need braces to hold a step too. */
  private body(node: Statement, scope: Around, first = ""): void {
    this.insert(node.start, `{${first}`);
    this.statement(node, scope);
    this.insert(node.end, "}");
  }

  /** `start` is where its step goes: before any label. */
  private statement(node: Statement, scope: Around, start = node.start): void {
    const begin = (kind: Site["kind"], heads: (AnyNode | null | undefined)[]): number => {
      const site = this.site(
        kind,
        node,
        heads.flatMap((head) => head ?? []),
        scope,
      );
      this.insert(start, `${this.step(site)};`);
      return site;
    };
    switch (node.type) {
      case "BlockStatement":
        return this.statements(node.body, scope);
      case "LabeledStatement":
        return this.statement(node.body, scope, start);
      case "EmptyStatement":
      case "FunctionDeclaration":
        return this.expression(node, scope);
      case "IfStatement": {
        const parent = begin("if", [node.test]);
        this.expression(node.test, scope);
        this.body(node.consequent, { ...scope, parent, isElse: false });
        return node.alternate
          ? this.body(node.alternate, { ...scope, parent, isElse: true })
          : undefined;
      }
      case "ReturnStatement": {
        const site = begin("return", [node.argument]);
        this.insert(
          node.start + "return".length,
          ` ${TRACER}.leave(${FRAME},${site}${node.argument ? ",(" : ")"}`,
        );
        if (!node.argument)
          return this.insert(
            node.start + "return".length,
            this.file.code[node.end - 1] === ";" ? "" : ";",
          );
        this.expression(node.argument, scope);
        return this.insert(this.file.code[node.end - 1] === ";" ? node.end - 1 : node.end, "))");
      }
      case "SwitchStatement":
        begin("statement", [node.discriminant]);
        this.expression(node.discriminant, scope);
        return node.cases.forEach(({ consequent }) => this.statements(consequent, scope));
      case "TryStatement":
        for (const block of [node.block, node.handler?.body, node.finalizer])
          if (block) this.statement(block, scope);
        return;
      case "ForStatement":
      case "ForOfStatement":
      case "ForInStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return this.loop(node, scope, begin);
      default:
        begin("statement", [node]);
        this.expression(node, scope);
    }
  }

  private loop(
    node: Extract<
      Statement,
      { type: `${"For" | "ForOf" | "ForIn" | "While" | "DoWhile"}Statement` }
    >,
    scope: Around,
    begin: (kind: Site["kind"], heads: AnyNode[]) => number,
  ): void {
    const heads = childrenOf(node).filter((child) => child !== node.body);
    const isWhile = node.type === "WhileStatement" || node.type === "DoWhileStatement";
    if (!isWhile) begin("statement", heads);
    const head = node.type === "DoWhileStatement" ? node.test : node;
    const parent = this.site("loop", head, heads, scope, node.body.start);
    if (!isWhile && !("test" in node && node.test)) this.sites[parent].code = "";
    this.sites[parent].isEach = !("test" in node);
    const update = node.type === "ForStatement" ? node.update : undefined;
    if (update)
      this.sites[parent].counter = targetsIn([update]).map((each) => this.textOf(each))[0];
    // A turn is a step where the loop decides on it, if there is such a place.
    const turn = isWhile ? node.test : update;
    for (const head of heads) {
      if (head === turn) this.insert(head.start, `${this.step(parent)},`);
      this.expression(head, scope);
    }
    this.body(node.body, { ...scope, parent, isElse: false }, turn ? "" : `${this.step(parent)};`);
  }

  private expression(node: AnyNode, scope: Around | undefined, parent?: AnyNode): void {
    if (isFunction(node)) return this.routine(node, parent);
    if (node.type === "MemberExpression" && scope) return this.member(node, scope, parent);
    for (const child of childrenOf(node)) this.expression(child, scope, node);
  }

  private member(node: MemberExpression, scope: Around, parent?: AnyNode): void {
    const { object, property, computed } = node;
    if (object.type === "Super" || property.type === "PrivateIdentifier" || isOptional(object)) {
      for (const child of childrenOf(node)) this.expression(child, scope, node);
      return;
    }
    const key = computed ? this.textOf(property) : undefined;
    const access =
      this.accesses.push({
        at: locationOf(node),
        code: this.textOf(node),
        object: this.textOf(object),
        key,
      }) - 1;
    const isWrite =
      (parent?.type === "AssignmentExpression" && parent.left === node) ||
      parent?.type === "UpdateExpression";
    const name = computed || isWrite ? "" : `,${JSON.stringify(this.textOf(property))}`;
    this.insert(object.start, `(${TRACER}.object(${FRAME},${access},(`);
    this.expression(object, scope, node);
    this.insert(object.end, `),${node.optional}${name}))`);
    if (!computed) return;
    this.insert(property.start, `${TRACER}.key(${FRAME},${access},${isWrite},(`);
    this.expression(property, scope, node);
    this.insert(property.end, "))");
  }
}

const planned = new WeakMap<Program, Instrumented>();

/** The places that a trace of this program speaks of. */
export function sitesOf(program: Program): Instrumented {
  if (!planned.has(program)) planned.set(program, new Planner(program));
  return planned.get(program)!;
}
