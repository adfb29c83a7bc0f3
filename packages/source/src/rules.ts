// Finds where some code uses a construct, for an assignment's rules on the source.
import { code, type Location, say, type Words } from "@gridbook/common";
import type { AnyNode } from "acorn";
import esquery from "esquery";
import type { Program, SourceFile } from "./program";
import { Reach } from "./reach";
import { tokensOf } from "./tokens";
import { focusOf, isClass, isFunction, keyOf, locationOf } from "./tree";
import type { Unit } from "./units";

export interface Construct {
  /** As in "It must not use ...". */
  name: Words;
  /** Is given what is reached in one file. */
  find: (reach: Pick<Reach, "nodes" | "recursions">, file: SourceFile) => Location[];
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

/** The tree has no types, but each line keeps its number. So this is a word that only the text has. */
function findAny({ nodes }: Pick<Reach, "nodes">, file: SourceFile): Location[] {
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
    .filter((line) => spans.some(({ loc }) => loc!.start.line <= line && line <= loc!.end.line))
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
  const [key, owner] = path.split(".").reverse();
  const find: Construct["find"] = ({ nodes }, { scopes }) => {
    const isOuter = (node: AnyNode, name: string): boolean =>
      node.type === "Identifier" &&
      node.name === name &&
      scopes.usesIn(node)[0]?.declarations.every(({ scope }) => scope.type === "Program");
    return nodes.flatMap((node) => {
      if (node.type !== "MemberExpression")
        return owner === undefined && isOuter(node, key) ? locationOf(node) : [];
      const isIt = keyOf(node) === key && (!owner || isOuter(node.object, owner));
      return isIt ? locationOf(node.property) : [];
    });
  };
  return { name: say`${code(path)}`, find };
}

const NAME = /^([\w$]*\.)?[\w$]+$/;
const NODE_TYPE = /^[A-Z]\w*(Statement|Expression|Declaration|Literal|Pattern|Element|Clause)$/;

/** Whether a rule is about something by its name, and not by its syntax. */
export const isNameRule = (rule: string): boolean =>
  !Object.hasOwn(CONSTRUCTS, rule) && NAME.test(rule) && !NODE_TYPE.test(rule);

/** Throws if the rule is no word of ours, no name and no selector. */
export function constructOf(rule: string): Construct {
  if (Object.hasOwn(CONSTRUCTS, rule)) return CONSTRUCTS[rule]();
  return isNameRule(rule) ? named(rule) : { name: say`${code(rule)}`, find: selecting(rule) };
}

/** In the order of the lines. A class stands for all its members. */
export function usesOf(program: Program, { owner, member }: Unit, { find }: Construct): Location[] {
  const { value } = program.found.get(owner)?.binding ?? {};
  if (!value) return [];
  const members = (isClass(value) ? value.body.body : []).flatMap((each) =>
    each.type !== "StaticBlock" && each.value && (!member || keyOf(each) === member)
      ? each.value
      : [],
  );
  // A method that the class has not got may be its base's.
  const roots = member && members.length > 0 ? members : [value, ...members];
  const { nodes, recursions } = new Reach(program, roots);
  return program.files.flatMap((file) => {
    const isHere = ({ loc }: AnyNode): boolean => loc!.source === file.name;
    const reached = { nodes: nodes.filter(isHere), recursions: recursions.filter(isHere) };
    return find(reached, file).sort((a, b) => a.line - b.line);
  });
}
