// Finds where some code uses a construct, for an assignment's rules on the source.
import { code, type Location, say, type Words } from "@gridbook/common";
import type { AnyNode } from "acorn";
import esquery from "esquery";
import { Syntax } from "estraverse";
import { usesOfName } from "./named-rule";
import type { Program, SourceFile } from "./program";
import { Reach } from "./reach";
import { tokensOf } from "./tokens";
import { focusOf, includesLine, isFunction, locationOf } from "./tree";
import type { Unit } from "./units";

export interface Construct {
  /** As in "It must not use ...". */
  name: Words;
  /** Is given what is reached in one file. */
  find: (reached: Reached, file: SourceFile) => Location[];
}

interface Reached {
  nodes: AnyNode[];
  recursions: AnyNode[];
  reach: Reach;
}

const placeOf = (node: AnyNode): Location => locationOf(focusOf(node));

/** Throws if it is not a selector. */
function selecting(selector: string): Construct["find"] {
  const parsed = esquery.parse(selector);
  return ({ nodes }, { tree }) => {
    const matches = new Set<unknown>(esquery.match(tree as never, parsed));
    return nodes.filter((node) => matches.has(node)).map(placeOf);
  };
}

/** The tree has no types. So the type `any` is found as a word that a line loses when its types are stripped. */
function findAny({ nodes }: Reached, file: SourceFile): Location[] {
  const [written, kept] = [file.text, file.code].map((text) =>
    tokensOf(text).flatMap(({ text: word, line }) => (word === "any" ? line : [])),
  );
  const count = (lines: number[], line: number): number =>
    lines.filter((each) => each === line).length;
  const spans = nodes.filter(
    (node) => isFunction(node) || /(Statement|Definition)$/.test(node.type),
  );
  return written
    .filter((line) => count(written, line) > count(kept, line))
    .filter((line) => spans.some((node) => includesLine(node, line)))
    .map((line) => ({ file: file.name, line }));
}

const CONSTRUCTS: Record<string, () => Construct> = {
  loops: () => ({ name: say`a loop`, find: selecting("[type=/^(For|While|DoWhile)/]") }),
  recursion: () => ({ name: say`recursion`, find: ({ recursions }) => recursions.map(placeOf) }),
  var: () => ({ name: say`${code("var")}`, find: selecting("VariableDeclaration[kind=var]") }),
  "==": () => ({
    name: say`${code("==")} or ${code("!=")}`,
    find: selecting("BinaryExpression[operator=/^[=!]=$/]"),
  }),
  any: () => ({ name: say`the type ${code("any")}`, find: findAny }),
};

/** "sort", ".sort", "parseInt" or "Math.max". A variable of the function's own is none of these. */
function named(path: string): Construct {
  const find: Construct["find"] = ({ nodes, reach }, file) =>
    usesOfName(path, nodes, reach, file).map((node) =>
      locationOf(node.type === "MemberExpression" ? node.property : node),
    );
  return { name: say`${code(path)}`, find };
}

const NAME = /^([\w$]*\.)?[\w$]+$/;
/** estraverse's list lacks the newest. */
const NODE_TYPES = new Set([...Object.keys(Syntax), "StaticBlock", "ImportAttribute"]);

/** Whether a rule is about something by its name, and not by its syntax. */
export const isNameRule = (rule: string): boolean =>
  !Object.hasOwn(CONSTRUCTS, rule) && NAME.test(rule) && !NODE_TYPES.has(rule);

/** Throws if the rule is no word of ours, no name and no selector. */
export function constructOf(rule: string): Construct {
  if (Object.hasOwn(CONSTRUCTS, rule)) return CONSTRUCTS[rule]();
  return isNameRule(rule) ? named(rule) : { name: say`${code(rule)}`, find: selecting(rule) };
}

/** In the order of the lines. A class stands for all its members. */
export function usesOf(program: Program, { owner, member }: Unit, { find }: Construct): Location[] {
  const value = program.found.get(owner)?.node;
  if (!value) return [];
  const reach = new Reach(program);
  const methods = reach.methodsOf(value, member);
  // A method that the class has not got may be its base's.
  const isOneMethod = member !== undefined && methods.length > 0;
  const { nodes, recursions } = reach.from(isOneMethod ? methods : [value, ...methods]);
  return program.files.flatMap((file) => {
    const isHere = ({ loc }: AnyNode): boolean => loc?.source === file.name;
    const reached = { nodes: nodes.filter(isHere), recursions: recursions.filter(isHere), reach };
    return find(reached, file).sort((a, b) => a.line - b.line);
  });
}
