// Finds the places in a program at which an experiment may change something.
import { groupBy, type Location } from "@gridbook/common";
import { isPlainValue } from "@gridbook/sandbox";
import {
  type AnyNode,
  focusOf,
  isFunction,
  locationOf,
  type Program,
  type SourceFile,
  walk,
} from "@gridbook/source";

/** An expression that can be replaced, or a statement that can be left out. */
export interface MutationSite {
  node: AnyNode;
  parent: AnyNode;
  file: SourceFile;
  /** The top-level statement that it is in. */
  top: AnyNode;
  /** Its place in the list of all sites, by which the instrumented code names it. */
  index: number;
  /** The nearest function round it. Without one, it runs as the file loads. */
  routine?: AnyNode;
}

export type CodeRange = Pick<AnyNode, "start" | "end">;

/** The program with one site written in another way. */
export interface Mutant {
  site: MutationSite;
  /** What takes the site's place. For a statement it is "", which leaves the statement out. */
  code: string;
  /** The part of the site that it alters. */
  part: CodeRange;
  /**
   * Set if it adds to the code, as `x + 1` does to `x`. That can make up for a mistake on any line
   * that the value has passed through, so it says less about this line.
   */
  addsCode?: boolean;
  /** The changes at other sites that go with it, and why they do. */
  partners?: Mutant[];
  link?: "twin" | "second" | "move" | "else";
}

/** Says whether a function is known not to hold the mistake. */
type IsInnocent = (routine: AnyNode, parent?: AnyNode) => boolean;

const DROPPABLE = /^(Expression|Return|Throw|Break|Continue)Statement$/;

export const isStatement = ({ node }: MutationSite): boolean => DROPPABLE.test(node.type);

/** Whether it is the condition of an `if`, a loop or a `?:`. */
export const isCondition = ({ node, parent }: MutationSite): boolean =>
  Reflect.get(parent, "test") === node && parent.type !== "SwitchCase";

/** The code of a site, or of some other range in its file. */
export const codeAt = ({ file, node }: MutationSite, { start, end }: CodeRange = node): string =>
  file.code.slice(start, end);

/** Two changes can be made together only if neither site is inside the other. */
export const areApart = ({ site: a }: Mutant, { site: b }: Mutant): boolean =>
  a.file !== b.file || a.node.end <= b.node.start || b.node.end <= a.node.start;

export const locationOfSite = ({ node }: MutationSite): Location => locationOf(focusOf(node));

/** What to quote of a site. Of a chain of calls on several lines, that is only the last call. */
export function quotedRangeOf({ node }: MutationSite): CodeRange {
  const focus = focusOf(node);
  const isOnLaterLine = locationOf(focus).line > locationOf(node).line;
  return isOnLaterLine ? { start: focus.start, end: node.end } : node;
}

export function locationOfMutant({ site: { node, file }, part }: Mutant): Location {
  const linesDown = file.code.slice(node.start, part.start).split("\n").length - 1;
  return { file: file.name, line: locationOf(node).line + linesDown };
}

/** Each site comes before those inside it. The top-level statements in `fixed` have none. */
export function mutationSitesOf(
  { files }: Program,
  fixed: AnyNode[],
  isInnocent: IsInnocent,
): MutationSite[] {
  const sites: MutationSite[] = [];
  const patternProperties = new Set<AnyNode>();
  for (const file of files) {
    const innocent = innocentFunctionsIn(file, isInnocent);
    /** The functions round the node that is being visited, outermost first. */
    let enclosing: AnyNode[] = [];
    for (const top of file.tree.body) {
      if (fixed.includes(top)) continue;
      walk(top, (node, parent = file.tree) => {
        if (innocent.has(node)) return "skip";
        enclosing = enclosing.slice(0, enclosing.findLastIndex(({ end }) => end > node.start) + 1);
        if (isFunction(node)) enclosing.push(node);
        if (node.type === "ObjectPattern")
          for (const property of node.properties) patternProperties.add(property);
        if (DROPPABLE.test(node.type) || isPlainValue(node, parent, patternProperties.has(parent)))
          sites.push({ node, parent, file, top, index: sites.length, routine: enclosing.at(-1) });
        return undefined;
      });
    }
  }
  return sites;
}

/** The innocent functions, with the helpers that only they use. */
function innocentFunctionsIn(file: SourceFile, isInnocent: IsInnocent): Set<AnyNode> {
  const innocent = new Set<AnyNode>();
  walk(file.tree, (node, parent) => {
    if (!isFunction(node) || !isInnocent(node, parent)) return undefined;
    innocent.add(node);
    return "skip";
  });

  const usesByName = groupBy(file.scopes.usesIn(file.tree), ({ declarations }) => declarations[0]);
  const exported = new Set(file.exports.values());
  const isInInnocent = ({ id }: { id: AnyNode }): boolean =>
    [...innocent].some(({ start, end }) => start <= id.start && id.end <= end);
  // A helper may have helpers of its own, so go round until nothing is added.
  let sizeBefore = 0;
  while (sizeBefore < innocent.size) {
    sizeBefore = innocent.size;
    for (const [helper, uses] of usesByName)
      if (isFunction(helper?.value) && !exported.has(helper.id.name) && uses.every(isInInnocent))
        innocent.add(helper.value);
  }
  return innocent;
}
