// Plans the calls to the tracer that go into each function. No line moves.
import type { Program } from "@gridbook/source";
import {
  childrenOf,
  isFunction,
  focusOf,
  locationOf,
  nameFor,
  walk,
  type Declaration,
  type FunctionNode,
  type SourceFile,
} from "@gridbook/source";
import type {
  AnyNode,
  CallExpression,
  CatchClause,
  MemberExpression,
  NewExpression,
  Statement,
} from "acorn";
import { type Edits, isOptional, isPlainValue, isTarget } from "../link/edits";
import type { Site, Sites } from "./sites";

/** The tracer, and the running function's frame, which is null while nothing is traced. */
export const [TRACER, FRAME] = ["$tracer$", "$frame$"];
const [AFTER, ERROR] = ["$after$", "$error$"];
const MAX_VARIABLES = 14;

export interface Instrumented extends Sites {
  edits: Edits;
}

/** The function that a node is in, and the `if` or the loop round it. */
type Around = Pick<Site, "owner" | "parent">;

const isCall = (node: AnyNode): node is CallExpression | NewExpression =>
  node.type === "CallExpression" || node.type === "NewExpression";

/** From where a function can read `this`, if it has a use for it. */
function selfFrom(node: FunctionNode, parent?: AnyNode): number {
  let from = parent?.type === "MethodDefinition" ? node.start : Infinity;
  walk(node.body, (each) => {
    if (each.type === "ThisExpression" && from === Infinity) from = node.start;
    if (each.type === "CallExpression" && each.callee.type === "Super") from = each.end;
    return each.type === "FunctionExpression" && "skip";
  });
  return from;
}

class Planner implements Instrumented {
  readonly sites: Site[] = [];
  readonly accesses: Sites["accesses"] = [];
  readonly expressions: Sites["expressions"] = [];
  readonly routines: Sites["routines"] = [];
  readonly edits: Edits = new Map();
  private file!: SourceFile;
  /** The properties that are parts of patterns. */
  private readonly inPatterns = new Set<AnyNode>();
  private current: [at: number, text: string][] = [];
  /** By routine, the variables that its steps may show, and from where `this` is one. */
  private readonly visible: { declarations: Declaration[]; self: number; start: number }[] = [];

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
    return [
      ...new Set([...names(false), ...(place >= self ? ["this"] : []), ...names(true)]),
    ].slice(-MAX_VARIABLES);
  }

  private textOf({ start, end }: Pick<AnyNode, "start" | "end">): string {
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
    const declares = scopes
      .declaredBy(node)
      .flatMap(({ id, value }) => (isFunction(value) ? [] : id.name));
    const test = node.type.endsWith("Statement") && "test" in node ? node.test : undefined;
    const [start, end] = [heads[0]?.start ?? 0, heads.at(-1)?.end ?? 0];
    const code = this.textOf(test ?? { start, end });
    return (
      this.sites.push({ ...scope, kind, at, lastLine, code, variables, mentions, declares }) - 1
    );
  }

  private step(site: number): string {
    const { variables, declares } = this.sites[site];
    const later = declares.length > 0 ? [`...${AFTER}?[${declares}]:[]`] : [];
    return `${FRAME}&&${TRACER}.step(${FRAME},${site},${AFTER}=>[${[...variables, ...later]}])`;
  }

  private routine(node: FunctionNode, parent: AnyNode | undefined): void {
    const declarations = this.declarationsFor(node);
    const params = declarations
      .filter(({ kind, scope }) => kind === "parameter" && scope === node)
      .map(({ id }) => id.name);
    const owner =
      this.routines.push({ name: nameFor(node, parent), at: locationOf(node), params }) - 1;
    this.visible[owner] = { declarations, self: selfFrom(node, parent), start: node.start };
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
    this.expression(body, scope, node);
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
        this.expression(node.test, scope, node);
        for (const branch of [node.consequent, node.alternate])
          if (branch) this.body(branch, { ...scope, parent });
        return;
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
        this.expression(node.argument, scope, node);
        return this.insert(this.file.code[node.end - 1] === ";" ? node.end - 1 : node.end, "))");
      }
      case "SwitchStatement":
        begin("statement", [node.discriminant]);
        this.expression(node.discriminant, scope, node);
        return node.cases.forEach(({ consequent }) => this.statements(consequent, scope));
      case "TryStatement":
        this.statement(node.block, scope);
        if (node.handler) this.handler(node.handler, scope);
        return node.finalizer ? this.statement(node.finalizer, scope) : undefined;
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

  private handler(node: CatchClause, scope: Around): void {
    const { param, body } = node;
    if (!param) this.insert(body.start, `(${ERROR})`);
    const error = !param ? ERROR : param.type === "Identifier" ? param.name : "undefined";
    const site = this.site("catch", node, [], scope);
    this.insert(body.start + 1, `${TRACER}.caught(${FRAME},${site},${error});`);
    this.statement(body, scope);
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
    const start = isWhile ? undefined : begin("statement", heads);
    if (start !== undefined) this.sites[start].isHead = true;
    const head = node.type === "DoWhileStatement" ? node.test : node;
    const parent = this.site("loop", head, heads, scope, node.body.start);
    if (!isWhile && !("test" in node && node.test)) this.sites[parent].code = "";
    Object.assign(this.sites[parent], { head: start, isEach: !("test" in node) });
    const update = node.type === "ForStatement" ? node.update : undefined;
    // A turn is a step where the loop decides on it, if there is such a place.
    const turn = isWhile ? node.test : update;
    for (const head of heads) {
      if (head === turn) this.insert(head.start, `${this.step(parent)},`);
      this.expression(head, scope, node);
    }
    this.body(node.body, { ...scope, parent }, turn ? "" : `${this.step(parent)};`);
  }

  /** `exposure` is as for the tracer's `note`. */
  private expression(node: AnyNode, scope?: Around, parent?: AnyNode, exposure = 0): void {
    if (isFunction(node)) return this.routine(node, parent);
    if (node.type === "ObjectPattern")
      for (const each of node.properties) this.inPatterns.add(each);
    const isNoted = scope && parent && isPlainValue(node, parent, this.inPatterns.has(parent));
    if (isNoted) this.insert(node.start, this.note(node, parent, exposure));
    if (node.type === "AwaitExpression" && scope) {
      this.insert(node.start + "await".length, ` ${TRACER}.pause(${FRAME},(`);
      this.expression(node.argument, scope, node);
      this.insert(node.end, "))");
    } else if (node.type === "MemberExpression" && scope) this.member(node, scope, parent!);
    else
      for (const child of childrenOf(node))
        this.expression(child, scope, node, isCall(node) || node.type === "SpreadElement" ? 2 : 0);
    if (isNoted) this.insert(node.end, "))");
  }

  private note(node: AnyNode, parent: AnyNode, exposure: number): string {
    const { scopes } = this.file;
    const meaningOf = (id?: AnyNode): Declaration | undefined =>
      id?.type === "Identifier"
        ? (scopes.usesIn(id)[0]?.declarations[0] ?? scopes.declaredIn(id)[0])
        : undefined;
    const target =
      node.type === "AssignmentExpression"
        ? node.left
        : node.type === "UpdateExpression"
          ? node.argument
          : undefined;
    const binds = meaningOf(
      target ?? (parent.type === "VariableDeclarator" ? parent.id : undefined),
    );
    const [at, code, reads] = [locationOf(focusOf(node)), this.textOf(node), meaningOf(node)];
    const index = this.expressions.push({ node, parent, at, code, reads, binds }) - 1;
    // The space is for a `return"a"` or an `of[1]`.
    return ` ${TRACER}.note(${FRAME},${index},${exposure},(`;
  }

  private member(node: MemberExpression, scope: Around, parent: AnyNode): void {
    const { object, property, computed } = node;
    const isWrite =
      isTarget(node, parent) ||
      (this.inPatterns.has(parent) && Reflect.get(parent, "value") === node);
    const exposure = isCall(parent) && parent.callee === node ? 2 : Number(isWrite);
    if (object.type === "Super" || property.type === "PrivateIdentifier" || isOptional(object)) {
      // Or else a `new` before it would take the hook for its class.
      const [open, close] = isPlainValue(object, node) ? "()" : ["", ""];
      this.insert(object.start, open);
      this.expression(object, scope, node, exposure);
      this.insert(object.end, close);
      return this.expression(property, scope, node);
    }
    const key = computed ? this.textOf(property) : undefined;
    const access =
      this.accesses.push({
        at: locationOf(node),
        code: this.textOf(node),
        object: this.textOf(object),
        key,
      }) - 1;
    const name = computed || isWrite ? "" : `,${JSON.stringify(this.textOf(property))}`;
    this.insert(object.start, `(${TRACER}.object(${FRAME},${access},(`);
    this.expression(object, scope, node, exposure);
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
