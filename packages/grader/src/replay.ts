// A failing call, one step at a time: what the page's player and `--trace` draw.
import type { Location, Words } from "@gridbook/common";
import type { CellView } from "./report";

export interface Replay {
  /** As in the failure. */
  call: string;
  /** A long run keeps its start and the steps round the fault. */
  steps: ReplayStep[];
  /** How many steps were taken in all, as far as the run was followed. */
  length: number;
  /** Set if the run was still going when the trace ended. */
  isCut: boolean;
  /** The index in `steps` of where it went wrong, and the clue that says why. */
  key?: { step: number; words: Words };
  /** Functions that pass their own checks, and that were stepped over. */
  steppedOver: string[];
}

/** One line that ran. A loop's line is a step on each turn. */
export interface ReplayStep {
  /** From 1. It jumps where steps are left out. */
  number: number;
  at: Location;
  /** The functions in progress, outermost first. */
  calls: string[];
  /** Those of the innermost function, as the step left them. */
  variables: Variable[];
  /** Each element that the step read or wrote, in order. */
  touches: Touch[];
  printed?: string;
  typed?: string;
  /** As code, if the step returned. */
  returned?: string;
}

export interface Variable {
  name: string;
  /** Its value as code, cut short if it is long. */
  text: string;
  /** Set if this step gave it its value. */
  isChanged: boolean;
  /** Set if it is a board. */
  cells?: CellView[][];
}

export interface Touch {
  /** The variable that holds the array. */
  name: string;
  /** One index, or a row and a column. Either may be off the edge. */
  path: (number | string)[];
  isWrite: boolean;
  /** Set if there was no such element. */
  isOutside: boolean;
}
