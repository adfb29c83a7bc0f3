// What the sandbox tells of a web page: how it stands, and what has happened in it.
import type { Location } from "@gridbook/common";
import type { Fault } from "./faults";

/** An element. What is typed, ticked or chosen in it is among its attributes. */
export interface PageElement {
  /** The same for as long as the element lives. */
  id: number;
  tag: string;
  attributes: Record<string, string>;
  children: (PageElement | string)[];
}

/** A page at one moment. Student code can forge one, so whoever draws it must trust none of it. */
export interface PageSnapshot {
  root: PageElement;
  /** How many nodes it has. */
  size: number;
  /** The `id` of the element that was asked about, and of the one that has the focus. */
  target?: number;
  focus?: number;
}

/** A call that looks for elements, such as `querySelector("#list")`. */
export interface Lookup {
  method: string;
  argument: string;
}

export type PageEvent = { at?: Location } & (
  | { type: "opened" }
  /** What a test did, as a person would say it. A later one with the same `key` carries it on. */
  | { type: "action"; text: string; key?: string }
  /** Student code looked, and found nothing. It `wasEarly` if the parser then came to the element. */
  | { type: "miss"; lookup: Lookup; wasEarly?: boolean }
  /** An event has come, for which student code had given nothing in the place of a handler. */
  | { type: "no-handler"; event: string }
  /** Nothing stopped a form from being sent. */
  | { type: "submitted" }
  /** Nothing caught it. `isOfRunner` is set in the window that the test runner supplies. */
  | { type: "error"; fault: Fault; isOfRunner: boolean }
  /** A use of what needs a real browser: a measure of layout, or a canvas. */
  | { type: "unsupported"; name: string }
  /** Only in a preview: a print, and what a browser would have shown or done. */
  | { type: "print" | "notice"; text: string }
);

/** What a person has done in a preview. */
export interface PageInput {
  /** The `id` of the element. */
  target: number;
  type: string;
  /** What the field now holds. */
  value?: string;
  /** For the event's constructor, such as its `key`. */
  init?: Record<string, string | number | boolean>;
}
