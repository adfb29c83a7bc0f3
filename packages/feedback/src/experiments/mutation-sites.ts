// The places in a program at which an experiment can change something, and the code that lets it.
import { groupBy, type Location } from "@gridbook/common";
import { CHANGE, type Edits, isPlainValue, PROBE, SPOT } from "@gridbook/sandbox";
import {
  type AnyNode,
  focusOf,
  isFunction,
  locationOf,
  type Program,
  type SourceFile,
  walk,
} from "@gridbook/source";

/** An expression, or a statement that can be left out. */
export interface MutationSite {
  node: AnyNode;
  parent: AnyNode;
  file: SourceFile;
  /** The top-level statement that it is in. */
  top: AnyNode;
  index: number;
  /** The nearest function round it. Without one, it runs as the file loads. */
  routine?: AnyNode;
}

/** One other way to write a spot. A statement's is "", for leaving it out. */
export interface Mutant {
  spot: MutationSite;
  code: string;
  /** The part of the spot in which it differs. */
  part: Pick<AnyNode, "start" | "end">;
  /** Set if it adds to the code, which can make up for a mistake on any line that the value has passed. */
  isAdded?: boolean;
}

type Clearing = (routine: AnyNode, parent?: AnyNode) => boolean;

const DROPPABLE = /^(Expression|Return|Throw|Break|Continue)Statement$/;

export const isStatement = ({ node }: MutationSite): boolean => DROPPABLE.test(node.type);

export const locationOfSpot = ({ node }: MutationSite): Location => locationOf(focusOf(node));

/** What to quote of a spot. Of a chain of calls on several lines, that is the last. */
export function wholeOf({ node }: MutationSite): Mutant["part"] {
  const { loc, start } = focusOf(node);
  return loc!.start.line > node.loc!.start.line ? { start, end: node.end } : node;
}

export function locationOfChange({ spot: { node, file }, part }: Mutant): Location {
  const below = file.code.slice(node.start, part.start).split("\n").length - 1;
  return { file: file.name, line: node.loc!.start.line + below };
}

/** The functions that are cleared, with the helpers that only they use. */
function clearedIn({ tree, scopes, exports }: SourceFile, isCleared: Clearing): Set<AnyNode> {
  const cleared = new Set<AnyNode>();
  walk(
    tree,
    (node, parent) => isFunction(node) && isCleared(node, parent) && cleared.add(node) && "skip",
  );
  const uses = groupBy(scopes.usesIn(tree), ({ declarations }) => declarations[0]);
  const isInside = ({ id }: { id: AnyNode }): boolean =>
    [...cleared].some(({ start, end }) => start <= id.start && id.end <= end);
  const exported = new Set(exports.values());
  for (let size = 0; size < cleared.size;) {
    size = cleared.size;
    for (const [helper, own] of uses)
      if (isFunction(helper?.value) && !exported.has(helper.id.name) && own.every(isInside))
        cleared.add(helper.value);
  }
  return cleared;
}

/** Each comes before those inside it. The top-level statements that are `given` have none. */
export function spotsOf({ files }: Program, given: AnyNode[], isCleared: Clearing): MutationSite[] {
  const spots: MutationSite[] = [];
  const inPatterns = new Set<AnyNode>();
  for (const file of files) {
    const cleared = clearedIn(file, isCleared);
    const routines: AnyNode[] = [];
    for (const top of file.tree.body.filter((each) => !given.includes(each)))
      walk(top, (node, parent = file.tree) => {
        if (cleared.has(node)) return "skip";
        while (routines.length > 0 && routines.at(-1)!.end <= node.start) routines.pop();
        if (isFunction(node)) routines.push(node);
        if (node.type === "ObjectPattern") for (const each of node.properties) inPatterns.add(each);
        if (DROPPABLE.test(node.type) || isPlainValue(node, parent, inPatterns.has(parent)))
          spots.push({
            node,
            parent,
            file,
            top,
            index: spots.length,
            routine: routines.at(-1),
          });
        return undefined;
      });
  }
  return spots;
}

/** Puts a pair of texts round each of some spots. */
function wrapping(spots: MutationSite[], pairFor: (spot: MutationSite) => [string, string]): Edits {
  const [openings, closings]: Edits[] = [new Map(), new Map()];
  for (const spot of spots) {
    const [{ node, top }, [before, after]] = [spot, pairFor(spot)];
    openings.set(top, [...(openings.get(top) ?? []), [node.start, before]]);
    closings.set(top, [[node.end, after], ...(closings.get(top) ?? [])]);
  }
  // Where one spot ends and the next begins, the first must be closed first.
  return new Map([...openings].map(([top, list]) => [top, [...closings.get(top)!, ...list]]));
}

/** Code that reports each spot that runs, by its index, with the type of its value. */
export const probing = (spots: MutationSite[]): Edits =>
  wrapping(spots, (spot) =>
    isStatement(spot) ? [`{${PROBE}(${spot.index});`, "}"] : [` ${PROBE}(${spot.index},(`, "))"],
  );

/** Code that has every change in it, so that it is compiled once. A change is switched on by its spot's index and its own. */
export function switching(spots: MutationSite[], changes: Mutant[]): Edits {
  const numbers = new Map(changes.map((change, index) => [change, index]));
  const bySpot = groupBy(changes, ({ spot }) => spot);
  // A statement's braces also keep a bracket at its start from joining it to the line above.
  const wrapped = spots.filter((spot) => bySpot.has(spot) || isStatement(spot));
  return wrapping(wrapped, (spot) => {
    const own = bySpot.get(spot) ?? [];
    if (isStatement(spot)) return [`{if(${SPOT}!==${spot.index}){`, "}}"];
    const ways = own.map((change) => `${CHANGE}===${numbers.get(change)}?(${change.code}):`);
    return [`(${SPOT}===${spot.index}?${ways.join("")}0:(`, "))"];
  });
}
