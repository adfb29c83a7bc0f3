// The public face of a reference solution. Only what is listed here is copied out of it, so a
// mistake in the solution's layout cannot put an answer into a starter file or a page.
import { userError } from "@gridbook/common";
import ts from "typescript";
import { contractsOf, memberContractsOf, type Contract } from "./contracts";
import { baseOf, declarationsOf, parse, type Declaration } from "./declarations";
import { Given } from "./given";
import { mentionsOf } from "./mentions";
import { codeOf, commentOf, documented } from "./stubs";

/** A graded export. */
export interface TaskOutline {
  name: string;
  /** The name that its code declares, which differs after `export { local as name }`. */
  local: string;
  kind: "function" | "class" | "constant";
  /** The doc comment, with its delimiters. */
  comment: string;
  /** The code that a student starts from, without that comment. */
  starter: string;
  /** One for each overload, or else one. */
  contracts: Contract[];
  /** A class's public members. */
  members: Contract[];
}

export interface Outline {
  /** The imports, the types, what is given, and stubs of what is needed but not graded. */
  preamble: string;
  /** In the reference's order, which is one that loads. */
  functions: TaskOutline[];
}

/** `graded` defaults to the exported functions, and the exported classes that are not errors. */
export function outlineOf(reference: string, graded?: string[]): Outline {
  const file = parse(reference.replaceAll("\r\n", "\n"));
  const all = declarationsOf(file);
  const given = new Given(all, graded);

  const codes = codesOf(all, given);

  const firstComment = ({ overloads, node }: Declaration): string =>
    commentOf(overloads[0] ?? node);
  /** The graded class that it is or extends. It cannot load above that, so it shares its cell. */
  const hostOf = (each: Declaration): Declaration | undefined => {
    if (given.graded.includes(each)) return each;
    const base = each.value && ts.isClassLike(each.value) ? baseOf(each.value) : undefined;
    const above = given
      .named(base ? mentionsOf(base) : [])
      .filter(({ node }) => node.end <= each.node.pos);
    return above.map(hostOf).findLast(Boolean);
  };
  const hostedBy = (host?: Declaration): string[] =>
    all
      .filter((each) => codes.has(each) && each !== host && hostOf(each) === host)
      .map((each) => documented(firstComment(each), codes.get(each)!));

  return {
    preamble: [importsOf(file), ...hostedBy(undefined)].filter(Boolean).join("\n\n"),
    functions: given.graded.map((each) => ({
      name: each.name,
      local: each.local,
      kind: each.kind as TaskOutline["kind"],
      comment: firstComment(each),
      starter: [codes.get(each), ...hostedBy(each)].join("\n\n"),
      contracts: contractsOf(each),
      members: memberContractsOf(each, given),
    })),
  };
}

export function stubOf(reference: string, graded?: string[]): string {
  const { preamble, functions } = outlineOf(reference, graded);
  const stubs = functions.map(({ comment, starter }) => documented(comment, starter));
  return `${[preamble, ...stubs].filter(Boolean).join("\n\n")}\n`;
}

/** The starter's code for each export, and for all that such code mentions. */
function codesOf(all: Declaration[], given: Given): Map<Declaration, string> {
  const codes = new Map<Declaration, string>();
  const needed = new Set(all.filter(({ isExported }) => isExported));
  // A table that is only behind a `typeof` may be the answer, and its value is not needed.
  for (const withTypeof of [false, true]) {
    for (const each of needed) {
      if (each.kind === "namespace")
        throw userError`staff/solution.ts has the namespace ${each.name}, which cannot go into a starter file. Export its contents directly.`;
      const isWhole = given.has(each) && !(withTypeof && each.kind === "constant");
      const code = codes.get(each) ?? codeOf(each, given, isWhole);
      codes.set(each, code);
      for (const other of given.named(mentionsOf(parse(code), withTypeof))) needed.add(other);
    }
  }
  return codes;
}

/** Imports and re-exports, as seen from the student's file, which is one folder above. */
function importsOf(file: ts.SourceFile): string {
  return file.statements
    .flatMap((node) => {
      const from =
        (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier;
      if (!from) return [];
      return node.getText().replace(from.getText(), (text) => text.replace(/^(.)\.\.\//, "$1./"));
    })
    .join("\n");
}
