// The public face of a reference solution. Only what is listed here is copied out of it, so a
// mistake in the solution's layout cannot put an answer into a starter file or a page.
import { userError } from "@gridbook/common";
import {
  ANONYMOUS,
  isJavaScript,
  isOwnTests,
  Program,
  scriptNameOf,
  type Submission,
} from "@gridbook/source";
import ts from "typescript";
import { contractsOf, memberContractsOf, type Contract } from "./contracts";
import { baseOf, declarationsOf, isRequire, parse, type Declaration } from "./declarations";
import { Given } from "./given";
import { mentionsOf } from "./mentions";
import { replaceSpans } from "./spans";
import { codeOf, commentOf, documented, UNWRITTEN_BODY } from "./stubs";

/** A graded export. */
export interface TaskOutline {
  name: string;
  /** The name that its code declares, which differs after `export { local as name }`. */
  local: string;
  kind: "function" | "class" | "constant" | "script";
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
export function outlineOf(reference: string, graded?: string[], name = "solution.ts"): Outline {
  const text = reference.replaceAll("\r\n", "\n");
  const {
    files: [read],
    scripts,
  } = new Program({ [name]: text });
  if (scripts.length > 0) return outlineOfScript(parse(text, name));
  if (!read?.isCommonJs) return outlineOfModule(parse(text, name), graded);
  const module = isJavaScript(name)
    ? read.code
    : `${text}${read.code.slice(read.code.lastIndexOf("\nexport {"))}`;
  const named = module
    .replace(`const ${ANONYMOUS} =`, "export default")
    .replace(`${ANONYMOUS} as default`, "");
  const { preamble, functions } = outlineOfModule(parse(named, name), graded);
  return {
    preamble: asCommonJs(preamble),
    functions: functions.map((each) => ({ ...each, starter: asCommonJs(each.starter) })),
  };
}

/** Each declaration is followed by its own export, so that a cell of the notebook is whole. */
function asCommonJs(code: string): string {
  const edits = parse(code).statements.flatMap((node) => {
    const start = node.getStart();
    const end = node.end;
    const text = node.getText();
    if (
      !text.startsWith("export ") ||
      ts.isTypeAliasDeclaration(node) ||
      ts.isInterfaceDeclaration(node)
    )
      return [];
    const [, local, as] = /^export \{ (\S+) as (\S+) \}/.exec(text) ?? [];
    if (local) return { start, end, text: `module.exports.${as} = ${local};` };
    if (text.startsWith("export default "))
      return { start, end, text: text.replace("export default", "module.exports =") };
    const [{ local: name }] = declarationsOf(parse(text));
    const remark = /^.*/.exec(code.slice(end))![0];
    return {
      start,
      end: end + remark.length,
      text: `${text.slice("export ".length)}${remark}\nmodule.exports.${name} = ${name};`,
    };
  });
  return replaceSpans(code, edits);
}

/** A script's contract is the doc comment at its top. */
function outlineOfScript(file: ts.SourceFile): Outline {
  const first = file.statements.findIndex(
    (node) => !ts.isImportDeclaration(node) && !isRequire(node),
  );
  const commented = file.statements.slice(0, first + 1).find(commentOf);
  const comment = commented ? commentOf(commented) : "";
  const name = scriptNameOf(file.fileName);
  const isTests = isOwnTests(file.fileName);
  const gap = isTests ? "// Write your tests here." : UNWRITTEN_BODY;
  const starter = [importsOf(file), gap].filter(Boolean).join("\n\n");
  const contracts = [{ comment, signature: isTests ? "Your tests" : "Your program" }];
  return {
    preamble: "",
    functions: [{ name, local: name, kind: "script", comment, starter, contracts, members: [] }],
  };
}

function outlineOfModule(file: ts.SourceFile, graded?: string[]): Outline {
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

export const stubsOf = (reference: Submission, graded?: string[]): Submission =>
  Object.fromEntries(
    Object.entries(reference).map(([name, text]) => [name, stubOf(text, graded, name)]),
  );

export function stubOf(reference: string, graded?: string[], name?: string): string {
  const { preamble, functions } = outlineOf(reference, graded, name);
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

/** Imports and re-exports, as seen from the student's file. No path leaves the assignment's folder. */
function importsOf(file: ts.SourceFile): string {
  const isImport = (node: ts.Statement): unknown =>
    isRequire(node) ||
    ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier);
  const depth = file.fileName.split("/").length - 1;
  return file.statements
    .filter(isImport)
    .map((node) =>
      node.getText().replace(/(?<=["'])(\.\.\/)+/, (up) => up.slice(0, 3 * depth) || "./"),
    )
    .join("\n");
}
