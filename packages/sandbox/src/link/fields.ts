// Which of a student's fields stands for which of the reference's: the one that is used alike.
import { walk, type Found } from "@gridbook/source";
import type { AnyNode } from "acorn";
import { PRIVATE } from "../protocol";

/** The fields of `this` that a method mentions, under the names that they have once opened. */
function fieldsIn(method: AnyNode): string[] {
  const fields = new Set<string>();
  walk(method, (node) => {
    if (node.type !== "MemberExpression" || node.object.type !== "ThisExpression") return;
    if (node.property.type === "PrivateIdentifier") fields.add(PRIVATE + node.property.name);
    else if (node.property.type === "Identifier" && !node.computed) fields.add(node.property.name);
  });
  return [...fields];
}

/** For each of the reference's fields, the student's, the likeliest first. */
export function rankFields(own: Found, reference: Found): Record<string, string[]> {
  const usersOf = ({ methods }: Found): Map<string, string[]> => {
    const users = new Map<string, string[]>();
    for (const [name, { bodies }] of methods)
      for (const field of bodies.flatMap(fieldsIn))
        users.set(field, [...(users.get(field) ?? []), name]);
    return users;
  };
  const mine = usersOf(own);
  const ranked = [...usersOf(reference)].map(([field, wanted]) => {
    const likeness = (candidate: string): number => {
      const users = mine.get(candidate)!;
      return (
        users.filter((name) => wanted.includes(name)).length / new Set([...users, ...wanted]).size
      );
    };
    return [field, [...mine.keys()].sort((a, b) => likeness(b) - likeness(a))];
  });
  return Object.fromEntries(ranked);
}
