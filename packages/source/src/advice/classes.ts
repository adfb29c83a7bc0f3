// What a file's classes have, for advice about `this.` and `new`.
import type { AnyNode, Class } from "acorn";
import type { SourceFile } from "../program";
import { includesLine, isClass, walk } from "../tree";

export interface ClassMember {
  name: string;
  isStatic: boolean;
  isGetter?: boolean;
  /** Unset for a field that is only ever assigned through `this`. */
  node?: AnyNode;
}

export const keyOf = (key: AnyNode): string =>
  `${key.type === "PrivateIdentifier" ? "#" : ""}${Reflect.get(key, "name")}`;

/** The `name` of `this.name`. */
export const fieldOf = (node: AnyNode): string | undefined =>
  node.type === "MemberExpression" && node.object.type === "ThisExpression" && !node.computed
    ? keyOf(node.property)
    : undefined;

export const classesIn = ({ scopes }: SourceFile): Map<string, AnyNode & Class> =>
  new Map(
    scopes.declarations.flatMap(({ id, value }) => (isClass(value) ? [[id.name, value]] : [])),
  );

/** Its own first, and then those of its bases in the same file. */
export function membersOf(type: AnyNode & Class, file: SourceFile): ClassMember[] {
  const lineage = new Set([type]);
  const classes = classesIn(file);
  const members: ClassMember[] = [];
  for (const { body, superClass } of lineage) {
    for (const node of body.body) {
      if (node.type === "StaticBlock" || node.computed) continue;
      const isStatic = node.static;
      const isGetter = "kind" in node && node.kind === "get";
      members.push({ name: keyOf(node.key), isStatic, isGetter, node });
      walk(node, (each) => {
        const name = each.type === "AssignmentExpression" && fieldOf(each.left);
        if (name) members.push({ name, isStatic });
      });
    }
    const base = superClass?.type === "Identifier" && classes.get(superClass.name);
    if (base) lineage.add(base);
  }
  return members;
}

/** How to write a member of the class round a line, given its bare name. */
export function memberAt(file: SourceFile, line: number, bare: string): string | undefined {
  const [owner, type] = [...classesIn(file)].findLast(([, each]) => includesLine(each, line)) ?? [];
  const members = type ? membersOf(type, file) : [];
  const meant = members.find(({ name }) => name === bare || name === `#${bare}`);
  if (meant?.isStatic) return `${owner}.${meant.name}`;
  const hasNoObject = members.some(
    ({ node, isStatic }) => isStatic && node && includesLine(node, line),
  );
  return meant && !hasNoObject ? `this.${meant.name}` : undefined;
}
