// Gives a CommonJS file the declarations and the list of exports that a module would have, so that
// the rest of Gridbook reads one kind of file. No line moves. For example,
//
//   exports.sum = (a, b) => a + b;
//
// becomes
//
//   const sum = (a, b) => a + b;;exports.sum=sum;
//   export { sum as sum };
import type { AnyNode, Program, Property } from "acorn";
import MagicString from "magic-string";
import { ANONYMOUS, type Binding, survey } from "../survey";
import { keyOf, walk } from "../tree";

/** Undefined if the file uses no `exports`. What its text does not show is found by running it. */
export function asModule({ code, tree }: { code: string; tree: Program }): string | undefined {
  const { bindings, exports, scopes } = survey(tree);
  const globals = scopes.globalNames();
  if (!globals.has("module") && !globals.has("exports")) return undefined;

  const rewriter = new ExportRewriter(code, bindings, globals);
  for (const assignment of assignmentsIn(tree)) rewriter.rewrite(assignment);
  if (rewriter.exported.size === 0) return code;
  const specifiers = [...rewriter.exported]
    .filter(([name]) => !exports.has(name))
    .map(([name, local]) => `${local} as ${name}`);
  return `${rewriter.text}\nexport { ${specifiers.join(", ")} };`;
}

/** A statement of the form `target = value`. */
interface Assignment {
  statement: AnyNode;
  target: AnyNode;
  value: AnyNode;
  /** False inside an `if`, a `try` or a block, where a new declaration would be out of sight. */
  isTopLevel: boolean;
}

function assignmentsIn(tree: Program): Assignment[] {
  const topLevel = new Set<AnyNode>(tree.body);
  return tree.body.flatMap(statementsIn).flatMap((statement) => {
    if (statement.type !== "ExpressionStatement") return [];
    const node = statement.expression;
    if (node.type !== "AssignmentExpression" || node.operator !== "=") return [];
    return { statement, target: node.left, value: node.right, isTopLevel: topLevel.has(statement) };
  });
}

/** A guard such as `if (typeof module !== "undefined")` is looked through. */
function statementsIn(node: AnyNode): AnyNode[] {
  if (node.type === "IfStatement") return statementsIn(node.consequent);
  if (node.type === "TryStatement") return statementsIn(node.block);
  if (node.type === "BlockStatement") return node.body.flatMap(statementsIn);
  return [node];
}

const nameOf = (node?: AnyNode | null): string | undefined =>
  node?.type === "Identifier" ? node.name : undefined;

const isModuleExports = (node: AnyNode): boolean =>
  node.type === "MemberExpression" && nameOf(node.object) === "module" && keyOf(node) === "exports";

/** "sum" for `exports.sum` and `module.exports.sum`. */
function exportNamedBy(target: AnyNode): string | undefined {
  if (target.type !== "MemberExpression") return undefined;
  if (!isModuleExports(target.object) && nameOf(target.object) !== "exports") return undefined;
  const name = keyOf(target);
  return name === "__esModule" ? undefined : name;
}

interface NamedProperty {
  name: string;
  property: Property;
}

/** The properties of an object literal, if each is plain data or a method, with an identifier for a key. */
function namedPropertiesOf(node: AnyNode): NamedProperty[] | undefined {
  if (node.type !== "ObjectExpression") return undefined;
  const named: NamedProperty[] = [];
  for (const property of node.properties) {
    if (property.type !== "Property" || property.kind !== "init") return undefined;
    const name = keyOf(property);
    if (!name || !IDENTIFIER.test(name)) return undefined;
    named.push({ name, property });
  }
  return named;
}

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Words that may name an export, but not a variable. */
const RESERVED = /^(default|delete|new|class|in|for|do|if|switch|catch|import|export|function)$/;

class ExportRewriter {
  readonly text: MagicString;
  /** By the name of each export, the variable that holds it. */
  readonly exported = new Map<string, string>();
  private readonly takenNames: Set<string>;

  constructor(
    private readonly code: string,
    private readonly bindings: Map<string, Binding>,
    globals: Set<string>,
  ) {
    this.text = new MagicString(code);
    this.takenNames = new Set([...bindings.keys(), ...globals]);
  }

  /** Does nothing to an assignment that exports nothing. */
  rewrite(assignment: Assignment): void {
    const name = exportNamedBy(assignment.target);
    if (isModuleExports(assignment.target)) this.exportAll(assignment);
    else if (name) this.exportOne(name, assignment);
  }

  /** `exports.name = value`, or a `module.exports = value` that is the default export. */
  private exportOne(name: string, { statement, target, value, isTopLevel }: Assignment): void {
    const binding = this.bindingOf(value);
    if (binding) {
      this.exported.set(name, binding.local);
      return;
    }
    if (!isTopLevel) return;
    const ownName = name === "default" ? nameOf(Reflect.get(value, "id")) : name;
    const local = ownName ? this.newVariable(ownName) : ANONYMOUS;
    const { start, end } = target;
    this.text.update(start, end, `const ${local}${this.lineBreaksIn(start, end)}`);
    this.text.appendLeft(statement.end, `;${this.code.slice(start, end)}=${local};`);
    this.exported.set(name, local);
  }

  /** `module.exports = value`. */
  private exportAll(assignment: Assignment): void {
    const { statement, value, isTopLevel } = assignment;
    const object = this.bindingOf(value)?.value ?? value;
    const properties = namedPropertiesOf(object);
    if (properties?.every(({ property }) => this.bindingOf(property.value))) {
      // As in `module.exports = { sum, product }`, where all is declared already.
      for (const each of properties) this.exported.set(each.name, this.variableFor(each));
    } else if (properties && object === value && isTopLevel) {
      this.declareAll(properties, statement);
    } else {
      this.exportOne("default", assignment);
    }
  }

  /** Takes `module.exports = { ... }` apart into declarations, and puts the object together after them. */
  private declareAll(properties: NamedProperty[], statement: AnyNode): void {
    const { code, text } = this;
    const afterOpening = code.lastIndexOf("{", properties[0].property.start) + 1;
    const lineBreaks = this.lineBreaksIn(statement.start, afterOpening);
    text.update(statement.start, afterOpening, `;${lineBreaks}`);
    for (const each of properties) {
      const local = this.variableFor(each);
      this.exported.set(each.name, local);
      this.declare(each, local);
      this.replaceCommaAfter(each.property);
      this.replaceThisIn(each.property.value);
    }
    const entries = properties.map(({ name }) => `${name}:${this.exported.get(name)}`);
    const closing = code.lastIndexOf("}", statement.end - 1);
    text.update(closing, statement.end, `;module.exports={${entries}};`);
  }

  /** Turns a property into a declaration of `local`, where it stands. */
  private declare({ name, property }: NamedProperty, local: string): void {
    const { code, text } = this;
    const { start, end, key, value } = property;
    if (this.bindingOf(value)) {
      text.update(start, end, ";");
    } else if (property.shorthand) {
      text.update(start, end, `const ${local}=${name}`);
    } else if (property.method) {
      const modifiers = code.slice(start, key.start).replace("*", "");
      const star = Reflect.get(value, "generator") ? "*" : "";
      text.update(start, key.end, `${modifiers} function${star} ${local}`.trim());
    } else {
      text.update(start, code.indexOf(":", key.end) + 1, `const ${local} =`);
    }
  }

  private replaceCommaAfter({ end }: Property): void {
    const length = /^\s*,/.exec(this.code.slice(end))?.[0].length;
    if (length) this.text.update(end + length - 1, end + length, ";");
  }

  /** A method that has become a function no longer has the object for its `this`. */
  private replaceThisIn(value: AnyNode): void {
    walk(value, (node) => {
      if (node.type === "ThisExpression") this.text.update(node.start, node.end, "module.exports");
      const hasOwnThis = node !== value && /^(Function|Class)/.test(node.type);
      return hasOwnThis ? "skip" : undefined;
    });
  }

  /** The top-level declaration that an expression names, if it is only a name. */
  private bindingOf(node: AnyNode): Binding | undefined {
    return node.type === "Identifier" ? this.bindings.get(node.name) : undefined;
  }

  private variableFor({ name, property }: NamedProperty): string {
    // A shorthand for a name that is not declared must not be advised to use its own new variable.
    const wanted = property.shorthand ? `$exported$${name}` : name;
    return this.bindingOf(property.value)?.local ?? this.newVariable(wanted);
  }

  private newVariable(wanted: string): string {
    let name = wanted;
    while (this.takenNames.has(name) || RESERVED.test(name)) name += "_";
    this.takenNames.add(name);
    return name;
  }

  private lineBreaksIn(start: number, end: number): string {
    return this.code.slice(start, end).replace(/[^\n]/g, "");
  }
}
