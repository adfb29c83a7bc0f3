// Gives a CommonJS file the declarations and the list of exports that a module would have, so that
// all else reads one kind of file. Its own assignments to `exports` stay. No line moves.
import type { AnyNode, Program, Property } from "acorn";
import MagicString from "magic-string";
import { ANONYMOUS, survey } from "../survey";
import { keyOf, walk } from "../tree";

const nameOf = (node?: AnyNode | null): string | undefined =>
  node?.type === "Identifier" ? node.name : undefined;
const isWhole = (node: AnyNode): boolean =>
  node.type === "MemberExpression" && nameOf(node.object) === "module" && keyOf(node) === "exports";
const isNamed = (node: AnyNode): node is Property =>
  node.type === "Property" && node.kind === "init" && /^[A-Za-z_$][\w$]*$/.test(keyOf(node) ?? "");
const RESERVED = /^(default|delete|new|class|in|for|do|if|switch|catch|import|export|function)$/;

/** A guard such as `if (typeof module !== "undefined")` is looked through. */
function statementsIn(node?: AnyNode | null): AnyNode[] {
  if (node?.type === "IfStatement") return statementsIn(node.consequent);
  if (node?.type === "TryStatement") return statementsIn(node.block);
  return node?.type === "BlockStatement" ? node.body.flatMap(statementsIn) : node ? [node] : [];
}

/** Undefined if the file uses no `exports`. What its text does not show is found by running it. */
export function asModule({ code, tree }: { code: string; tree: Program }): string | undefined {
  const { bindings, exports: known, scopes } = survey(tree);
  const text = new MagicString(code);
  const exported = new Map<string, string>();
  const globals = scopes.usesIn(tree).filter(({ declarations }) => declarations.length === 0);
  if (!globals.some(({ id }) => id.name === "module" || id.name === "exports")) return undefined;
  const taken = new Set([...bindings.keys(), ...globals.map(({ id }) => id.name)]);
  const localFor = (name: string): string =>
    taken.has(name) || RESERVED.test(name) ? localFor(`${name}_`) : taken.add(name) && name;
  const boundIn = (node: AnyNode): string | undefined => bindings.get(nameOf(node)!)?.local;
  const breaksIn = (start: number, end: number): string =>
    code.slice(start, end).replace(/[^\n]/g, "");

  function exportOne(name: string, value: AnyNode, statement: AnyNode): void {
    const bound = boundIn(value);
    if (bound) return void exported.set(name, bound);
    if (!tree.body.includes(statement as never)) return;
    const own = name === "default" ? nameOf(Reflect.get(value, "id")) : name;
    const local = own ? localFor(own) : ANONYMOUS;
    const { left } = Reflect.get(statement, "expression");
    text.update(left.start, left.end, `const ${local}${breaksIn(left.start, left.end)}`);
    text.appendLeft(statement.end, `;${code.slice(left.start, left.end)}=${local};`);
    exported.set(name, local);
  }

  /** Each member becomes a declaration where it stands. */
  function spreadOut(members: Property[], statement: AnyNode): void {
    const opening = code.lastIndexOf("{", members[0].start) + 1;
    text.update(statement.start, opening, `;${breaksIn(statement.start, opening)}`);
    for (const member of members) {
      const [{ value, key, method }, name] = [member, keyOf(member)!];
      const local = boundIn(value) ?? localFor(name);
      exported.set(name, local);
      const kind = method ? `${code.slice(member.start, key.start).replace("*", "")} function` : "";
      const star = method && Reflect.get(value, "generator") ? "*" : "";
      if (boundIn(value) || member.shorthand)
        text.update(member.start, member.end, boundIn(value) ? ";" : `const ${local}=${name}`);
      else if (method) text.update(member.start, key.end, `${kind}${star} ${local}`.trim());
      else text.update(member.start, code.indexOf(":", key.end) + 1, `const ${local} =`);
      const comma = /^\s*,/.exec(code.slice(member.end))?.[0].length;
      if (comma) text.update(member.end + comma - 1, member.end + comma, ";");
      walk(value, (node) => {
        if (node.type === "ThisExpression") text.update(node.start, node.end, "module.exports");
        return node !== value && /^(Function|Class)/.test(node.type) && "skip";
      });
    }
    const list = members.map((each) => `${keyOf(each)}:${exported.get(keyOf(each)!)}`);
    text.update(
      code.lastIndexOf("}", statement.end - 1),
      statement.end,
      `;module.exports={${list}};`,
    );
  }

  function exportAll(value: AnyNode, statement: AnyNode): void {
    const object = bindings.get(nameOf(value)!)?.value ?? value;
    const members = object.type === "ObjectExpression" ? object.properties : undefined;
    if (members?.every((each) => isNamed(each) && boundIn(each.value)))
      for (const each of members as Property[]) exported.set(keyOf(each)!, boundIn(each.value)!);
    else if (object === value && members?.every(isNamed) && tree.body.includes(statement as never))
      spreadOut(members, statement);
    else exportOne("default", value, statement);
  }

  for (const statement of tree.body.flatMap(statementsIn)) {
    const node = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    if (node?.type !== "AssignmentExpression" || node.operator !== "=") continue;
    const { left, right } = node;
    const isMember =
      left.type === "MemberExpression" &&
      (isWhole(left.object) || nameOf(left.object) === "exports");
    if (isWhole(left)) exportAll(right, statement);
    else if (isMember && keyOf(left) && keyOf(left) !== "__esModule")
      exportOne(keyOf(left)!, right, statement);
  }
  const list = [...exported].flatMap(([name, local]) =>
    known.has(name) ? [] : `${local} as ${name}`,
  );
  return exported.size > 0 ? `${text}\nexport { ${list.join(", ")} };` : code;
}
