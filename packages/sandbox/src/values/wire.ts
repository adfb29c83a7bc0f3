// How values are written to cross the sandbox's boundary. It is always JSON text.

/** A JSON primitive stands for itself, and `[id]` for an object, a function or a symbol. */
export type Wire =
  | null
  | boolean
  | number
  | string
  | [id: number]
  | [type: "undefined" | "number" | "bigint" | "symbol" | "registered", text: string];

/** The flags are 1 for enumerable, 2 for configurable, 4 for writable and 8 for an accessor. */
export type Property = [key: Wire, flags: number, valueOrGetter: Wire, setter?: Wire];

/** The name of a built-in class, or an object, or nothing. */
export type Prototype = string | [id: number] | null;

/** What an id stands for. Whatever is as usual is left off the end. */
export type Node = [
  kind: string,
  content: Wire[],
  properties?: Property[],
  prototype?: Prototype,
  isClosed?: boolean,
];

/** A short row of booleans, as its bits under a leading 1. Boards are most of the traffic. */
export type BitRow = number;

/** Some values, then the id and the state of each thing that is new or has changed. */
export type Packet = [values: Wire[], nodes: (number | Node | BitRow)[]];

export type Encode = (value: unknown) => string;
export type Decode = (wire: Wire) => unknown;
