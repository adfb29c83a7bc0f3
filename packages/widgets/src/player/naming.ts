// A variable is a name on its box. Where neither a name nor an arrow will do, a letter stands for the box.
import type { Entry, ReplayStep } from "@gridbook/feedback/report";
import { allCards, type Card } from "./arrange";

export interface Name {
  name: string;
  box?: number;
  isChanged: boolean;
  /** Set unless it is a variable of the call that is running. */
  isDistant: boolean;
}

export interface Naming {
  names: Name[];
  /** The boxes that show their letter. */
  lettered: Set<number | undefined>;
}

export const letterOf = (id: number): string =>
  String.fromCharCode(65 + (id % 26)) + (Math.floor(id / 26) || "");

/** Whether a name on a box says all that there is to say of the variable. */
export const isOnBox = (names: Name[], { name, box }: Entry): boolean =>
  names.some((each) => each.name === name && each.box === box);

export function namingOf({ frames, boxes, returned }: ReplayStep, roots: Card[]): Naming {
  const variables = frames
    .toReversed()
    .flatMap((frame, depth) => frame.variables.map((each) => ({ ...each, isDistant: depth > 0 })));
  // In a recursion each call has its own `node`, and the innermost has the name.
  const visible = variables.filter(
    (each) => variables.find(({ name }) => name === each.name) === each,
  );
  const rows = boxes.flatMap(({ name, cells, entries }) =>
    cells ? entries.map((row) => ({ ...row, name: `${name}[${row.name}]`, isDistant: true })) : [],
  );
  const names = [...visible, ...rows].filter(({ box }) => box !== undefined);
  const crossings = allCards(roots).flatMap(({ box, inside, linked }) =>
    box.cells ? [] : box.entries.filter((entry) => !inside.has(entry) && !linked.has(entry)),
  );
  const hidden = variables.filter((each) => !isOnBox(names, each));
  return { names, lettered: new Set([...crossings, ...hidden, returned].map((slot) => slot?.box)) };
}
