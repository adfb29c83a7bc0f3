// Decides how each box is referred to. A variable is drawn as a label on the box that it holds. Where
// neither a label nor an arrow can be drawn, the box gets a letter, and the letter stands for it.
import type { Entry, ReplayStep } from "@gridbook/feedback/report";
import { allCards, type Card } from "./arrange";

export interface BoxLabel {
  name: string;
  box?: number;
  isChanged: boolean;
  /** Set unless it is a variable of the call that is running. */
  isDistant: boolean;
}

export interface Naming {
  names: BoxLabel[];
  /** The boxes that show their letter. */
  lettered: Set<number | undefined>;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A to Z, and then A1 to Z1, and so on. */
export const letterOf = (id: number): string =>
  LETTERS[id % LETTERS.length] + (Math.floor(id / LETTERS.length) || "");

/** Whether a name on a box says all that there is to say of the variable. */
export const isOnBox = (names: BoxLabel[], { name, box }: Entry): boolean =>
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
  // Entries that point at a box which is drawn somewhere else.
  const crossings = allCards(roots).flatMap(({ box, inside, linked }) =>
    box.cells ? [] : box.entries.filter((entry) => !inside.has(entry) && !linked.has(entry)),
  );
  const hidden = variables.filter((each) => !isOnBox(names, each));
  return { names, lettered: new Set([...crossings, ...hidden, returned].map((slot) => slot?.box)) };
}
