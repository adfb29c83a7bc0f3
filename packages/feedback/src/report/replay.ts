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
  /** The index of the step to open on: where the first difference shows, or a page's last action begins. */
  opening?: number;
  /** Functions that pass their own checks, and that were stepped over. */
  steppedOver: string[];
}

/** One line that ran. A loop's line is a step on each turn. */
export interface ReplayStep {
  /** From 1. It jumps where steps are left out. */
  number: number;
  /** Set if a step is shown again, under its old number, because the calls that it made are over. */
  isResumed: boolean;
  at: Location;
  /** The calls in progress, outermost first. The last is this step's, as the step left it. */
  frames: CallFrame[];
  /** How many calls are left out after the first, when they are many. */
  hiddenFrames: number;
  /** Every array and object that the frames lead to, nearest first, as far as there is room. */
  boxes: Box[];
  /** Each element that the step read, and then each that it wrote. */
  touches: TouchView[];
  /** What the test of an `if` or a loop came to. */
  condition?: boolean;
  printed?: string;
  typed?: string;
  /** Set if the step returned. */
  returned?: Slot;
  page?: StepPage;
}

/** A web page, as one step left it. */
export interface StepPage {
  /** A document that runs nothing, with what the step changed outlined. */
  html: string;
  /** Those elements, by their start tags. */
  changed: string[];
  /** What the test had last done to it, such as `clicked "Add"`. */
  after?: string;
}

/** One call of a function. */
export interface CallFrame {
  name: string;
  /** The line that it has come to. */
  at: Location;
  variables: Entry[];
}

/** A value in its place. */
export interface Slot {
  /** As code, cut short if it is long. */
  text: string;
  /** The id of its box, if it is an array or an object that has one. */
  box?: number;
}

/** A variable, an element, a field, or an entry of a Map or a Set. */
export interface Entry extends Slot {
  /** The name or the index, or a Map's key as code. A Set's items have "". */
  name: string;
  /** Set if this step gave it its value. */
  isChanged: boolean;
}

/** An array, an object, a Map or a Set. Two slots with one box are two names for one thing. */
export interface Box {
  /** The same in every step. */
  id: number;
  kind: "array" | "object" | "map" | "set";
  /** The shortest way to it from a variable, such as "this.head.next". */
  name: string;
  /** The name of its class, or "". */
  label: string;
  entries: Entry[];
  /** How many entries are left out. */
  more: number;
  /** The fields, keys or items that this step took away. An array's are not listed. */
  lost: string[];
  /** Set if this step added, changed or took away an entry. On a board, those of its rows count. */
  isChanged: boolean;
  /** Set if it is a board. Its entries are its rows, which have boxes only if something else holds them too. */
  cells?: CellView[][];
}

export interface TouchView {
  /** The way to the array or the board from a variable, such as "this.items", and its box. */
  name: string;
  box: number;
  /** One index, or a row and a column. Either may be off the edge. */
  path: (number | string)[];
  isWrite: boolean;
  /** Set if there was no such element. */
  isOutside: boolean;
}
