// Plans the calls to the tracer that go into each function. No line moves.
import { declaredBy, isFunction, unwrap, walk } from "@gridbook/source";
import type { AnyNode, MemberExpression, Program as Tree, Statement } from "acorn";
import type { Site, Sites } from "./sites";

/** The tracer, and the running function's frame, which is null while nothing is traced. */
export const [TRACER, FRAME] = ["$tracer$", "$frame$"];
const MAX_VARIABLES = 14;

export interface Instrumented extends Sites {
  /** For each top-level statement, the texts to insert, in order. */
  edits: [at: number, text: string][][];
}

interface Scope {
  owner: number;
  variables: string[];
  parent?: number;
  isElse?: boolean;
}

const namesIn = (node: AnyNode): string[] =>
  declaredBy(node).flatMap(({ id, value }) => (isFunction(value) ? [] : id.name));

const childrenOf = (node: AnyNode): AnyNode[] =>
  (Object.values(node).flat() as (AnyNode | null)[])
    .filter((child): child is AnyNode => typeof child?.type === "string")
    .sort((a, b) => a.start - b.start);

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
  readonly edits: Instrumented["edits"] = [];
  /** The file's own variables. Its plain constants would only be clutter. */
  private readonly globals: string[];

  constructor(
    private readonly code: string,
    tree: Tree,
  ) {
    this.globals = tree.body
      .map(unwrap)
      .flatMap((node) =>
        node.type === "VariableDeclaration"
          ? declaredBy(node).flatMap(({ id, value }) =>
              isFunction(value) || (node.kind === "const" && value?.type === "Literal")
                ? []
                : id.name,
            )
          : [],
      );
    for (const statement of tree.body) {
      this.edits.push([]);
      this.expression(statement, undefined);
    }
  }

  private insert(at: number, text: string): void {
    this.edits.at(-1)!.push([at, text]);
  }

  private textOf({ start, end }: AnyNode): string {
    return this.code.slice(start, end).replace(/\s+/g, " ").replace(/;$/, "");
  }

  /** `heads` are the parts that run in this step, as opposed to a body. */
  private site(kind: Site["kind"], node: AnyNode, heads: AnyNode[], scope: Scope): number {
    const mentioned = new Set<string>();
    for (const head of heads)
      walk(head, (each) => each.type === "Identifier" && mentioned.add(each.name));
    const variables = [...new Set(scope.variables)].slice(-MAX_VARIABLES);
    const { line } = kind === "end" ? node.loc!.end : node.loc!.start;
    const lastLine = Math.max(line, ...heads.map(({ loc }) => loc!.end.line));
    const mentions = [...mentioned].filter((name) => variables.includes(name));
    const targets = targetsIn(heads).map((target) => this.textOf(target));
    const test = node.type.endsWith("Statement") && "test" in node ? node.test : undefined;
    const code = test ? this.textOf(test) : heads.map((head) => this.textOf(head)).join("; ");
    return (
      this.sites.push({ ...scope, kind, line, lastLine, code, variables, mentions, targets }) - 1
    );
  }

  private step(site: number): string {
    return `${FRAME}&&${TRACER}.step(${FRAME},${site},()=>[${this.sites[site].variables}])`;
  }

  private routine(
    node: AnyNode & { params: AnyNode[]; body: AnyNode },
    parent: AnyNode | undefined,
    outer?: Scope,
  ): void {
    const params = node.params.flatMap(namesIn);
    const owner =
      this.routines.push({ name: nameFor(node, parent), line: node.loc!.start.line, params }) - 1;
    const mentioned = new Set<string>();
    walk(node.body, (each) => each.type === "Identifier" && mentioned.add(each.name));
    const around = (outer?.variables ?? this.globals).filter((name) => mentioned.has(name));
    const self =
      parent?.type === "MethodDefinition" && parent.kind !== "constructor" ? ["this"] : [];
    const scope = { owner, variables: [...around, ...self, ...params] };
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
      this.code.lastIndexOf("=>", body.start) + 2,
      `{${enter}${this.step(site)};return ${TRACER}.leave(${FRAME},${site},(`,
    );
    this.expression(body, scope);
    this.insert(node.end, "))}");
  }

  private statements(list: Statement[], outer: Scope): void {
    const scope = { ...outer, variables: [...outer.variables] };
    for (const statement of list) {
      this.statement(statement, scope);
      if (statement.type === "VariableDeclaration") scope.variables.push(...namesIn(statement));
    }
  }

  /** The body of an `if` or a loop, which may need braces to hold a step too. */
  private body(node: Statement, scope: Scope, first = ""): void {
    this.insert(node.start, `{${first}`);
    this.statement(node, scope);
    this.insert(node.end, "}");
  }

  /** `start` is where its step goes: before any label. */
  private statement(node: Statement, scope: Scope, start = node.start): void {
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
            this.code[node.end - 1] === ";" ? "" : ";",
          );
        this.expression(node.argument, scope);
        return this.insert(this.code[node.end - 1] === ";" ? node.end - 1 : node.end, "))");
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
    outer: Scope,
    begin: (kind: Site["kind"], heads: AnyNode[]) => number,
  ): void {
    const heads = childrenOf(node).filter((child) => child !== node.body);
    const isWhile = node.type === "WhileStatement" || node.type === "DoWhileStatement";
    if (!isWhile) begin("statement", heads);
    const declared = heads.flatMap((head) =>
      head.type === "VariableDeclaration" ? namesIn(head) : [],
    );
    const scope = { ...outer, variables: [...outer.variables, ...declared] };
    const parent = this.site(
      "loop",
      node.type === "DoWhileStatement" ? node.test : node,
      heads,
      scope,
    );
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

  private expression(node: AnyNode, scope: Scope | undefined, parent?: AnyNode): void {
    if (isFunction(node)) return this.routine(node, parent, scope);
    if (node.type === "MemberExpression" && scope) return this.member(node, scope, parent);
    // A shorthand property has one node as both its key and its value.
    for (const child of new Set(childrenOf(node))) this.expression(child, scope, node);
  }

  private member(node: MemberExpression, scope: Scope, parent?: AnyNode): void {
    const { object, property, computed } = node;
    if (object.type === "Super" || property.type === "PrivateIdentifier" || isOptional(object)) {
      for (const child of childrenOf(node)) this.expression(child, scope, node);
      return;
    }
    const key = computed ? this.textOf(property) : undefined;
    const access =
      this.accesses.push({
        line: node.loc!.start.line,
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

export const instrument = (code: string, tree: Tree): Instrumented => new Planner(code, tree);
