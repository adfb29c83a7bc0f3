// Both sides of the boundary run this. Data is copied, and each message carries every change to a
// copy, so the two sides act as if they shared it. What cannot be copied crosses as a handle.
//
// Inside QuickJS each call and each turn of a loop costs the student a step, and student code may have
// replaced any built-in. That is why this uses indexed loops, and no iterators or array methods.

import {
  clearProperties,
  decodeAll,
  DENSE,
  describeContent,
  describeDense,
  describeProperties,
  writeProperties,
  writeRow,
} from "./copies";
import { kindOf, KINDS, PROTOTYPES } from "./kinds";
import {
  getPrototypeOf,
  isArray,
  isExtensible,
  newMap,
  preventExtensions,
  setPrototypeOf,
  stringify,
} from "./primordials";
import { decodeSharedSymbol, encodeSharedSymbol } from "./symbols";
import type { Decode, Encode, Packet, Node, Prototype, BitRow, Wire } from "./wire";

/** What differs between the inside and the outside. */
export interface Side {
  /** 1 on one side and 2 on the other, so that their ids never meet. */
  firstId: number;
  /** The node for something that is not to be copied, or undefined for data. */
  describeHandle: (value: object, kind: string, isPrototype: boolean) => string | undefined;
  /** What stands here for one of the other side's handles. */
  createHandle: (node: Node) => object;
  /** Finishes it, once everything else in the message exists. */
  linkHandle: (handle: object, node: Node) => void;
  /** Told of a handle that has crossed before. */
  onSentAgain?: (handle: object) => void;
  /** The key under which a copy gets one of the other side's properties. */
  keyFor: (copy: object, key: PropertyKey) => PropertyKey;
}

/** One value that has crossed the boundary. */
export interface Crossing {
  id: number;
  value: object;
  /** Undefined for a handle. */
  kind?: string;
  /** The copy's state as both sides last knew it. */
  state?: string | BitRow;
  /** Whether it is among the `copies`, so that each message carries its changes. */
  isInStep: boolean;
}

const toNumber = Number;
const toBigInt = BigInt;
const newSymbol = Symbol;
const NAMES = newMap<object, string>();
for (const [name, prototype] of Object.entries(PROTOTYPES)) NAMES.set(prototype, name);

export class Exchange {
  /** The copies that every message keeps in step. */
  copies: Crossing[] = [];
  /** How many values have been written or read, in all. */
  count = 0;
  private readonly byId = newMap<number, Crossing>();
  private readonly byValue = newMap<unknown, Crossing>();
  private nextId: number;
  private nodes = "";
  private lent?: { arrays: unknown[]; from: number; id: number };

  constructor(private readonly side: Side) {
    this.nextId = side.firstId;
  }

  /**
   * Notes the arrays, from an index on, that have crossed by the heap shortcut. They get ids only if a
   * message follows. Returns the first id, which the side that received them must be told.
   */
  lend(arrays: unknown[], from: number, id = this.nextId): number {
    this.lent = { arrays, from, id };
    return id;
  }

  /** Ends the loan, if no message has followed. */
  takeBack(): void {
    this.lent = undefined;
  }

  /** Writes a `Packet`. */
  pack(values: unknown[]): string {
    if (this.lent) this.adopt();
    let text = "";
    for (let i = 0; i < values.length; i++) text += `${i ? "," : ""}${this.encode(values[i])}`;
    // Describing one copy may add others, so nesting needs no recursion and has no limit.
    const { copies } = this;
    for (let i = 0; i < copies.length; i++) {
      const entry = copies[i];
      const state = this.describe(entry);
      if (state !== entry.state) this.nodes += `${this.nodes && ","}${entry.id},${state}`;
      entry.state = state;
    }
    const { nodes } = this;
    this.nodes = "";
    return `[[${text}],[${nodes}]]`;
  }

  unpack({ 0: values, 1: nodes }: Packet): unknown[] {
    if (this.lent) this.adopt();
    const entries: Crossing[] = [];
    const firstNew = this.copies.length;
    const states: (Node | BitRow)[] = [];
    for (let i = 0; i < nodes.length; i += 2) {
      const id = nodes[i] as number;
      const node = nodes[i + 1];
      const known = this.byId.get(id);
      if (!known && typeof node === "number") {
        this.createRow(id, node);
      } else {
        states[states.length] = node;
        entries[entries.length] = known ?? this.create(id, node as Node);
      }
    }
    for (let i = 0; i < entries.length; i++) {
      const node = states[i];
      if (entries[i].kind) this.write(entries[i], node);
      else if ((node as Node)[0] !== "Symbol") this.side.linkHandle(entries[i].value, node as Node);
    }
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      if (entry.kind) entry.state ??= this.describe(entry);
    }
    this.count += this.copies.length - firstNew;
    return decodeAll(values, this.decode);
  }

  /** The id of something that has crossed. */
  idOf(value: unknown): number | undefined {
    return this.byValue.get(value)?.id;
  }

  /** Stops keeping a copy in step. If it crosses again, it does so as a new one. */
  forget(entry: Crossing): void {
    entry.isInStep = false;
    // An error may have private fields, so its original stays. Few change after they are thrown.
    if (entry.kind === "Error") return;
    this.byId.delete(entry.id);
    this.byValue.delete(entry.value);
  }

  /** Takes back a copy that `forget` was given. */
  recall(entry: Crossing): void {
    this.byId.set(entry.id, entry);
    this.byValue.set(entry.value, entry);
    if (entry.kind) this.keepInStep(entry);
  }

  readonly encode: Encode = (value) => {
    this.count++;
    switch (typeof value) {
      case "object":
        return value === null ? "null" : this.refer(value, false);
      case "number":
        if (value === 0) return 1 / value > 0 ? "0" : '["number","-0"]';
        return value - value === 0 ? `${value}` : `["number","${value}"]`;
      case "string":
        return stringify(value);
      case "boolean":
        return `${value}`;
      case "undefined":
        return '["undefined",""]';
      case "bigint":
        return `["bigint","${value}"]`;
      case "symbol":
        return encodeSharedSymbol(value) ?? this.refer(value as never, false);
      default:
        return this.refer(value as object, false);
    }
  };

  readonly decode: Decode = (wire) => {
    if (typeof wire !== "object" || wire === null) return wire;
    const { 0: type, 1: text } = wire as [number | string, string];
    if (typeof type === "number") {
      const entry = this.byId.get(type)!;
      if (entry.kind && !entry.isInStep) this.keepInStep(entry);
      return entry.value;
    }
    if (type === "undefined") return undefined;
    if (type === "number") return toNumber(text);
    return type === "bigint" ? toBigInt(text) : decodeSharedSymbol(type, text);
  };

  encodePrototype(prototype: object | null): string {
    if (prototype === null) return "null";
    const name = NAMES.get(prototype);
    return name ? `"${name}"` : this.refer(prototype, true);
  }

  decodePrototype(wire: Prototype): object | null {
    return typeof wire === "string" ? PROTOTYPES[wire] : (this.decode(wire) as object | null);
  }

  /** A message follows a call by the heap shortcut, so the arrays of that call need ids after all. */
  private adopt(): void {
    const { arrays, from, id } = this.lent!;
    const isSender = id === this.nextId;
    this.lent = undefined;
    for (let i = from; i < arrays.length; i++) {
      const value = arrays[i] as object;
      this.recall({ id: id + 2 * (i - from), value, kind: "Array", isInStep: false });
    }
    // The sender's arrays are still as it sent them. The receiver's may have changed, so they get no
    // state, and its next message describes them all.
    if (isSender) this.nextId += 2 * (arrays.length - from);
    for (let i = 0; isSender && i < this.copies.length; i++)
      this.copies[i].state = this.describe(this.copies[i]);
    arrays.length = from;
  }

  /** The wire form of an object. One that crosses for the first time gets an id, as a copy or as a handle. */
  private refer(value: object, isPrototype: boolean): string {
    let entry = this.byValue.get(value);
    if (!entry) {
      entry = { id: this.nextId, value, kind: undefined, state: undefined, isInStep: false };
      this.nextId += 2;
      this.recall(entry);
      const kind = typeof value === "object" ? kindOf(value) : "";
      const handle =
        typeof value === "symbol"
          ? `["Symbol",[${this.encode((value as symbol).description)}]]`
          : kind === "Array"
            ? undefined
            : this.side.describeHandle(value, kind, isPrototype);
      if (handle) this.nodes += `${this.nodes && ","}${entry.id},${handle}`;
      else entry.kind = kind;
    } else if (!entry.kind) this.side.onSentAgain?.(value);
    if (entry.kind && !entry.isInStep) this.keepInStep(entry);
    return `[${entry.id}]`;
  }

  private keepInStep(entry: Crossing): void {
    entry.isInStep = true;
    this.copies[this.copies.length] = entry;
  }

  private describe({ kind, value }: Crossing): string | BitRow {
    const { encode } = this;
    const dense = kind === "Array" ? describeDense(value as unknown[], encode) : undefined;
    if (dense !== undefined) return dense;
    const content = describeContent(kind!, value, encode);
    const properties = describeProperties(value, encode, KINDS[kind!].skips);
    const prototype = this.encodePrototype(getPrototypeOf(value));
    return `["${kind}",${content},${properties},${prototype},${!isExtensible(value)}]`;
  }

  /** Boards are most of the traffic, so a new row is made in one go. */
  private createRow(id: number, state: BitRow): void {
    const value: unknown[] = [];
    writeRow(value, state);
    const entry = { id, value, kind: "Array", state, isInStep: true };
    this.byId.set(id, entry);
    this.byValue.set(value, entry);
    this.copies[this.copies.length] = entry;
  }

  /** Makes an empty value for a new id. `write` fills it, once all that it may refer to exists. */
  private create(id: number, node: Node): Crossing {
    const name = node[0];
    const kind = name === DENSE ? "Array" : name in KINDS ? name : undefined;
    const value =
      kind === "Array"
        ? []
        : kind
          ? KINDS[kind].create(this.primitivesOf(node[1]))
          : name === "Symbol"
            ? (newSymbol(this.primitivesOf(node[1])[0]) as never)
            : this.side.createHandle(node);
    const entry = { id, value, kind, state: undefined, isInStep: false };
    this.recall(entry);
    return entry;
  }

  /** Other objects may not exist yet, and none is needed to create this one. */
  private primitivesOf(content: Wire[]): never[] {
    return decodeAll(content, (wire) =>
      isArray(wire) && wire.length === 1 ? undefined : this.decode(wire),
    );
  }

  /** Makes a copy match the description that the other side has sent. */
  private write(entry: Crossing, node: Node | BitRow): void {
    const { value, kind, state } = entry;
    const array = value as unknown[];
    if (!entry.isInStep) this.keepInStep(entry);
    if (typeof state === "number") array.length = 0;
    else if (state !== undefined) clearProperties(kind!, value, (node as Node)[2], this.decode);
    entry.state = undefined;

    if (typeof node === "number" || node[0] === DENSE) {
      if (typeof state === "string") array.length = 0;
      if (typeof node === "number") return writeRow(array, (entry.state = node));
      for (let i = 0; i < node[1].length; i++) array[i] = this.decode(node[1][i]);
      // Both sides write this form alike, so it need not be described again.
      entry.state = stringify(node);
      return;
    }
    const { 1: content, 2: properties, 3: prototype, 4: isClosed } = node;
    setPrototypeOf(value, this.decodePrototype(prototype!));
    KINDS[kind!].write?.(value as never, decodeAll(content, this.decode));
    writeProperties(value, properties!, this.decode, this.side.keyFor);
    if (isClosed) preventExtensions(value);
  }
}
