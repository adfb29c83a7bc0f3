// What a lesson shows of a declaration: its signatures and their doc comments.
import ts from "typescript";
import { callableOf, type Declaration } from "./declarations";
import type { Given } from "./given";
import { between, commentOf, constantHead, headOf, isKept, isPrivate, memberStub } from "./stubs";

export interface Contract {
  /** The doc comment, with its delimiters. */
  comment: string;
  /** On one line, without `export`. */
  signature: string;
}

/** One contract for each overload, or else one. */
export function contractsOf({ node, value, kind, name, overloads }: Declaration): Contract[] {
  if (kind === "constant")
    return [contract(node, ts.isVariableDeclaration(node) ? constantHead(node, name) : name)];
  if (ts.isClassLike(value!)) return [contract(node, between(node, value.members.pos - 1))];
  if (overloads.length > 0) return overloads.map((each) => contract(each, each.getText()));
  return [contract(node, headOf(node, callableOf(value!)!))];
}

/** The public members of a class. The body of an overloaded method has no signature of its own. */
export function memberContractsOf({ value }: Declaration, given: Given): Contract[] {
  if (!value || !ts.isClassLike(value)) return [];
  return value.members.flatMap((member, index) => {
    const callable = callableOf(member);
    const last = value.members[index - 1];
    const isImplementation =
      callable?.body &&
      last?.kind === member.kind &&
      !callableOf(last)?.body &&
      last.name?.getText() === member.name?.getText();
    if (!isKept(member) || isPrivate(member) || isImplementation) return [];
    return contract(
      member,
      callable ? headOf(member, callable) : memberStub(member, given).replace("!:", ":"),
    );
  });
}

const contract = (node: ts.Node, head: string): Contract => ({
  comment: commentOf(node),
  signature: head
    .replace(/^(export )?(default )?(function )?(public )?/, "")
    .replace(/\s*(=>|;)$/, "")
    .replace(/^([\w$]+) = (?:function ?[\w$]*)?(?=[(<])/, "$1")
    .replace(/,?\n\s*\)/g, ")")
    .replace(/\(\n\s*/g, "(")
    .replace(/\n\s*/g, " "),
});
