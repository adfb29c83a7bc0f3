// Where each declaration and each method is in a file, for tools that edit or search it.
import ts from "typescript";
import { callableOf, declarationsOf, parse } from "./declarations";
import type { Span } from "./spans";

export interface Region extends Span {
  /** Such as `total`, `Cart`, `Cart.add`, `Cart.constructor`, or `Cart.set size` for a setter. */
  name: string;
  /** A function's body or a class's members, with the braces, or else an arrow's expression. */
  body?: Span;
  isClass: boolean;
  /** Set for a member of a class. */
  member?: "constructor" | "method";
}

/** In the file's order, with each class before its members. */
export function regionsOf(source: string): Region[] {
  const file = parse(source);
  return declarationsOf(file).flatMap(({ name, kind, statement, overloads, value }): Region[] => {
    if (kind === "type") return [];
    const whole = { name, start: (overloads[0] ?? statement).getStart(), end: statement.end };
    if (!value || !ts.isClassLike(value))
      return [{ ...whole, body: value && bodyOf(value), isClass: false }];
    const members = value.members.filter(bodyOf).map((member) => ({
      name: `${name}.${ts.isSetAccessor(member) ? "set " : ""}${member.name?.getText() ?? "constructor"}`,
      ...spanOf(member),
      body: bodyOf(member),
      member: ts.isConstructorDeclaration(member) ? ("constructor" as const) : ("method" as const),
      isClass: false,
    }));
    const body = { start: value.members.pos - 1, end: value.end };
    return [{ ...whole, body, isClass: true }, ...members];
  });
}

const spanOf = (node: ts.Node): Span => ({ start: node.getStart(), end: node.end });

function bodyOf(node: ts.Node): Span | undefined {
  const body = callableOf(node)?.body;
  return body && spanOf(body);
}
