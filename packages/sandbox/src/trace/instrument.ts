// Plans the calls of the tracer that go into each of a student's functions. No line moves. Roughly,
//
//   return a[i];
//
// becomes
//
//   tracer.step(frame, 3, () => [a, i]);
//   return tracer.leave(frame, 3, tracer.note(frame, 7, tracer.object(frame, 2, a)[tracer.key(frame, 2, i)]));
//
// The numbers are indexes into the tables of sites.ts, which say what is written at each place.
// guest/trace/tracer.ts takes the calls.
import {
  childrenOf,
  type Declaration,
  focusOf,
  type FunctionNode,
  isFunction,
  locationOf,
  nameFor,
  type Program,
  type SourceFile,
  unwrap,
  usesPage,
} from "@gridbook/source";
import type {
  AnyNode,
  CatchClause,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  MemberExpression,
  ReturnStatement,
  Statement,
  WhileStatement,
} from "acorn";
import { type Edits, isOptional, isPlainValue, isTarget } from "../link/edits";
import type { Site, Sites } from "./sites";
import { TopLevelVariables, VisibleVariables } from "./visible-variables";

/** The variable that holds the tracer. */
export const TRACER = "$tracer$";
/** The variable that holds the running function's frame. It is null while nothing is traced. */
export const FRAME = "$frame$";
const AFTER = "$after$";
const ERROR = "$error$";

/** What a step does with an object, which tells the tracer whether to look for changes in it. */
const Exposure = { read: 0, written: 1, passedToCall: 2 };

export interface Instrumented extends Sites {
  edits: Edits;
}

/** The function that a node is in, and the `if` or the loop round it. */
type Enclosing = Pick<Site, "owner" | "parent">;

type LoopStatement =
  ForStatement | ForOfStatement | ForInStatement | WhileStatement | DoWhileStatement;

const cache = new WeakMap<Program, Instrumented>();

/** The places that a trace of this program speaks of, and the edits that make it report them. */
export function sitesOf(program: Program): Instrumented {
  const known = cache.get(program);
  if (known) return known;
  const plan: Instrumented = {
    sites: [],
    accesses: [],
    expressions: [],
    routines: [],
    edits: new Map(),
  };
  for (const file of program.files) {
    const instrumenter = new Instrumenter(plan, file);
    // A script for a page does much of its work outside every function.
    if (usesPage(file)) instrumenter.topLevel();
    else instrumenter.functionsOnly();
  }
  cache.set(program, plan);
  return plan;
}

/** Adds an item to a table, and returns its index. */
const addTo = <T>(table: T[], item: T): number => table.push(item) - 1;

/** Top-level statements that are no step. */
const INERT = /^(Import|Export|Empty|FunctionDeclaration|ClassDeclaration)/;

/** Walks one file, and adds what it finds to the program's `tables`. */
class Instrumenter {
  /** Those of the top-level statement in hand. */
  private insertions: [at: number, text: string][] = [];
  /** The properties that are parts of patterns. */
  private readonly inPatterns = new Set<AnyNode>();
  /** By the index of each function. */
  private readonly variables: Record<number, Pick<VisibleVariables, "at">> = {};

  constructor(
    private readonly tables: Instrumented,
    private readonly file: SourceFile,
  ) {}

  functionsOnly(): void {
    for (const statement of this.file.tree.body) {
      this.begin(statement);
      this.expression(statement);
    }
  }

  /** Traces the file's own statements too, as if they were a function with the file's name. */
  topLevel(): void {
    const { file, tables } = this;
    const owner = addTo(tables.routines, {
      name: file.name,
      at: locationOf(file.tree),
      params: [],
    });
    this.variables[owner] = new TopLevelVariables(file);
    const steps = file.tree.body.filter((statement) => !INERT.test(unwrap(statement).type));
    for (const statement of file.tree.body) {
      this.begin(statement);
      if (statement === steps[0])
        this.insert(statement.start, `${FRAME}=${TRACER}.enter(${owner},()=>[]);`);
      if (steps.includes(statement))
        this.statement(unwrap(statement) as Statement, { owner }, statement.start);
      else this.expression(statement);
      if (statement !== steps.at(-1)) continue;
      const site = this.addSite("end", statement, [], { owner });
      this.insert(statement.end, `;${TRACER}.leave(${FRAME},${site});${FRAME}=null;`);
    }
  }

  private begin(statement: AnyNode): void {
    this.insertions = [];
    this.tables.edits.set(statement, this.insertions);
  }

  /** Outside every function there is no `enclosing`, and nothing is traced but the functions that it finds. */
  private expression(
    node: AnyNode,
    enclosing?: Enclosing,
    parent?: AnyNode,
    exposure = Exposure.read,
  ): void {
    if (isFunction(node)) return this.routine(node, parent);
    if (node.type === "ObjectPattern")
      for (const property of node.properties) this.inPatterns.add(property);

    const isNoted = enclosing && parent && isPlainValue(node, parent, this.inPatterns.has(parent));
    if (isNoted) {
      const index = this.addExpression(node, parent);
      // The space is for a `return"a"` or an `of[1]`.
      this.insert(node.start, ` ${TRACER}.note(${FRAME},${index},${exposure},(`);
    }
    if (node.type === "AwaitExpression" && enclosing) {
      this.insert(node.start + "await".length, ` ${TRACER}.pause(${FRAME},(`);
      this.expression(node.argument, enclosing, node);
      this.insert(node.end, "))");
    } else if (node.type === "MemberExpression" && enclosing && parent) {
      this.member(node, enclosing, parent);
    } else {
      const passesOn = isCall(node) || node.type === "SpreadElement";
      const childExposure = passesOn ? Exposure.passedToCall : Exposure.read;
      for (const child of childrenOf(node)) this.expression(child, enclosing, node, childExposure);
    }
    if (isNoted) this.insert(node.end, "))");
  }

  private member(node: MemberExpression, enclosing: Enclosing, parent: AnyNode): void {
    const { object, property, computed } = node;
    const isPatternTarget = this.inPatterns.has(parent) && Reflect.get(parent, "value") === node;
    const isWrite = isTarget(node, parent) || isPatternTarget;
    const isCalled = "callee" in parent && parent.callee === node;
    let exposure = Exposure.read;
    if (isCalled) exposure = Exposure.passedToCall;
    else if (isWrite) exposure = Exposure.written;

    // These accesses cannot be reported without changing what they mean.
    if (object.type === "Super" || property.type === "PrivateIdentifier" || isOptional(object)) {
      // Without brackets, a `new` before the object would take the tracer's `note` for its class.
      const needsBrackets = isPlainValue(object, node);
      if (needsBrackets) this.insert(object.start, "(");
      this.expression(object, enclosing, node, exposure);
      if (needsBrackets) this.insert(object.end, ")");
      this.expression(property, enclosing, node);
      return;
    }

    const access = addTo(this.tables.accesses, {
      at: locationOf(node),
      code: this.textOf(node),
      object: this.textOf(object),
      key: computed ? this.textOf(property) : undefined,
    });
    const nameRead = computed || isWrite ? "" : `,${JSON.stringify(this.textOf(property))}`;
    this.insert(object.start, `(${TRACER}.object(${FRAME},${access},(`);
    this.expression(object, enclosing, node, exposure);
    this.insert(object.end, `),${node.optional}${nameRead}))`);
    if (!computed) return;
    this.insert(property.start, `${TRACER}.key(${FRAME},${access},${isWrite},(`);
    this.expression(property, enclosing, node);
    this.insert(property.end, "))");
  }

  private routine(node: FunctionNode, parent?: AnyNode): void {
    const variables = new VisibleVariables(this.file, node, parent);
    const { params } = variables;
    const name = nameFor(node, parent);
    const owner = addTo(this.tables.routines, { name, at: locationOf(node), params });
    this.variables[owner] = variables;

    const enclosing = { owner };
    const enter = `const ${FRAME}=${TRACER}.enter(${owner},()=>[${params}]);`;
    const { body } = node;
    if (body.type === "BlockStatement") {
      this.insert(body.start + 1, enter);
      this.statements(body.body, enclosing);
      const site = this.addSite("end", body, [], enclosing);
      this.insert(body.end - 1, `;${TRACER}.leave(${FRAME},${site});`);
    } else {
      // An arrow function's expression becomes a block that returns it.
      const site = this.addSite("return", body, [body], enclosing);
      const afterArrow = this.file.code.lastIndexOf("=>", body.start) + "=>".length;
      const leave = `return ${TRACER}.leave(${FRAME},${site},(`;
      this.insert(afterArrow, `{${enter}${this.stepCall(site)};${leave}`);
      this.expression(body, enclosing, node);
      this.insert(node.end, "))}");
    }
  }

  private statements(list: Statement[], enclosing: Enclosing): void {
    for (const statement of list) this.statement(statement, enclosing);
  }

  /** `start` is where the call for its step goes: before any label. */
  private statement(node: Statement, enclosing: Enclosing, start = node.start): void {
    switch (node.type) {
      case "BlockStatement":
        return this.statements(node.body, enclosing);
      case "LabeledStatement":
        return this.statement(node.body, enclosing, start);
      case "EmptyStatement":
      case "FunctionDeclaration":
        return this.expression(node, enclosing);
      case "IfStatement": {
        const site = this.addSite("if", node, [node.test], enclosing);
        this.insertStep(start, site);
        this.expression(node.test, enclosing, node);
        const inside = { ...enclosing, parent: site };
        this.body(node.consequent, inside);
        if (node.alternate) this.body(node.alternate, inside);
        return;
      }
      case "ReturnStatement":
        return this.returnStatement(node, enclosing, start);
      case "SwitchStatement":
        this.insertStep(start, this.addSite("statement", node, [node.discriminant], enclosing));
        this.expression(node.discriminant, enclosing, node);
        for (const { consequent } of node.cases) this.statements(consequent, enclosing);
        return;
      case "TryStatement":
        this.statement(node.block, enclosing);
        if (node.handler) this.catchClause(node.handler, enclosing);
        if (node.finalizer) this.statement(node.finalizer, enclosing);
        return;
      case "ForStatement":
      case "ForOfStatement":
      case "ForInStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return this.loop(node, enclosing, start);
      default:
        this.insertStep(start, this.addSite("statement", node, [node], enclosing));
        this.expression(node, enclosing);
    }
  }

  /** The body of an `if` or a loop, which may need braces to hold a step too. */
  private body(node: Statement, enclosing: Enclosing, firstCode = ""): void {
    this.insert(node.start, `{${firstCode}`);
    this.statement(node, enclosing);
    this.insert(node.end, "}");
  }

  private returnStatement(node: ReturnStatement, enclosing: Enclosing, start: number): void {
    const { argument } = node;
    const site = this.addSite("return", node, argument ? [argument] : [], enclosing);
    this.insertStep(start, site);
    const afterKeyword = node.start + "return".length;
    const hasSemicolon = this.file.code[node.end - 1] === ";";
    const leave = ` ${TRACER}.leave(${FRAME},${site}`;
    if (argument) {
      this.insert(afterKeyword, `${leave},(`);
      this.expression(argument, enclosing, node);
      this.insert(hasSemicolon ? node.end - 1 : node.end, "))");
    } else {
      this.insert(afterKeyword, hasSemicolon ? `${leave})` : `${leave});`);
    }
  }

  private catchClause(node: CatchClause, enclosing: Enclosing): void {
    const { param, body } = node;
    // An error that a pattern takes apart has no name to be reported by.
    let error = "undefined";
    if (!param) {
      error = ERROR;
      this.insert(body.start, `(${ERROR})`);
    } else if (param.type === "Identifier") {
      error = param.name;
    }
    const site = this.addSite("catch", node, [], enclosing);
    this.insert(body.start + 1, `${TRACER}.caught(${FRAME},${site},${error});`);
    this.statement(body, enclosing);
  }

  /** Each turn of a loop is a step. A `for` of any kind has one more, for what runs before the first turn. */
  private loop(node: LoopStatement, enclosing: Enclosing, start: number): void {
    const { sites } = this.tables;
    const parts = childrenOf(node).filter((child) => child !== node.body);
    const isWhile = node.type === "WhileStatement" || node.type === "DoWhileStatement";
    let head: number | undefined;
    if (!isWhile) {
      head = this.addSite("statement", node, parts, enclosing);
      sites[head].isHead = true;
      this.insertStep(start, head);
    }

    const shownAt = node.type === "DoWhileStatement" ? node.test : node;
    const turn = this.addSite("loop", shownAt, parts, enclosing, node.body.start);
    sites[turn].head = head;
    sites[turn].isEach = !("test" in node);
    const hasCondition = "test" in node && node.test;
    if (!hasCondition) sites[turn].code = "";

    // The turn's step goes before the loop decides to go on, or failing that at the top of its body.
    const update = node.type === "ForStatement" ? node.update : undefined;
    const decision = isWhile ? node.test : update;
    for (const part of parts) {
      if (part === decision) this.insert(part.start, `${this.stepCall(turn)},`);
      this.expression(part, enclosing, node);
    }
    this.body(node.body, { ...enclosing, parent: turn }, decision ? "" : `${this.stepCall(turn)};`);
  }

  /**
   * Adds a step to the tables. `parts` are what runs in it, such as the condition of an `if` but not
   * its body. It shows the variables that can be read at `offset`.
   */
  private addSite(
    kind: Site["kind"],
    node: AnyNode,
    parts: AnyNode[],
    enclosing: Enclosing,
    offset = node.start,
  ): number {
    const { scopes } = this.file;
    const variables = this.variables[enclosing.owner].at(offset);
    const names = parts
      .flatMap((part) => [...scopes.declaredIn(part), ...scopes.usesIn(part)])
      .sort((a, b) => a.id.start - b.id.start)
      .map(({ id }) => id.name);
    const mentions = [...new Set(names)].filter((name) => variables.includes(name));
    const declares = scopes
      .declaredBy(node)
      .filter(({ value }) => !isFunction(value))
      .map(({ id }) => id.name);

    const at = locationOf(node, kind === "end" ? "end" : "start");
    const lastLine = Math.max(at.line, ...parts.map((part) => locationOf(part, "end").line));
    const condition = node.type.endsWith("Statement") && "test" in node ? node.test : undefined;
    const allParts = { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
    const code = this.textOf(condition ?? allParts);
    const site = { ...enclosing, kind, at, lastLine, code, variables, mentions, declares };
    return addTo(this.tables.sites, site);
  }

  private addExpression(node: AnyNode, parent: AnyNode): number {
    return addTo(this.tables.expressions, {
      node,
      parent,
      at: locationOf(focusOf(node)),
      code: this.textOf(node),
      reads: this.declarationOf(node),
      binds: this.declarationOf(receiverOf(node, parent)),
    });
  }

  private declarationOf(node?: AnyNode): Declaration | undefined {
    if (node?.type !== "Identifier") return undefined;
    const { scopes } = this.file;
    return scopes.usesIn(node)[0]?.declarations[0] ?? scopes.declaredIn(node)[0];
  }

  /** The tracer calls the arrow function before the step and after it. What the step declares can be read only after. */
  private stepCall(site: number): string {
    const { variables, declares } = this.tables.sites[site];
    const values = [...variables];
    if (declares.length > 0) values.push(`...${AFTER}?[${declares}]:[]`);
    return `${FRAME}&&${TRACER}.step(${FRAME},${site},${AFTER}=>[${values}])`;
  }

  private insertStep(at: number, site: number): void {
    this.insert(at, `${this.stepCall(site)};`);
  }

  private insert(at: number, text: string): void {
    this.insertions.push([at, text]);
  }

  /** On one line, and without a closing semicolon. */
  private textOf({ start, end }: Pick<AnyNode, "start" | "end">): string {
    return this.file.code.slice(start, end).replace(/\s+/g, " ").replace(/;$/, "");
  }
}

const isCall = ({ type }: AnyNode): boolean =>
  type === "CallExpression" || type === "NewExpression";

/** What an expression's value is stored in, if anything. */
function receiverOf(node: AnyNode, parent: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  return parent.type === "VariableDeclarator" ? parent.id : undefined;
}
