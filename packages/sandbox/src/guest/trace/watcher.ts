// Tells the host what each array, object, Map and Set holds: when it is first seen, and when it has changed.
import { show } from "@gridbook/common";
import type { Sent, ThingKind, TraceRecord } from "../../trace/records";

/**
 * What an object of the kit's or the DOM's shows in place of its insides, which would mean nothing
 * to a student. One with no `content` is shown as its label alone.
 */
export type Facade = (value: object) => { label: string; content?: unknown[] } | undefined;

interface WatchedObject {
  id: number;
  kind: ThingKind;
  size: number;
  /** An array's items, or else keys and values in turn. */
  content: unknown[];
}

/** Of one array or object. */
const MAX_ITEMS = 120;
/** Arrays and objects in one trace. */
const MAX_THINGS = 3000;
/** In characters. */
const MAX_TEXT = 600;
const MAX_LABEL = 80;
/** How many things a call that cannot be seen into is taken to reach. */
const MAX_REACH = 60;

export class Watcher {
  /** How many values have been looked at. */
  effort = 0;
  private readonly known = new Map<unknown, WatchedObject>();
  private readonly unsent: WatchedObject[] = [];

  constructor(
    private readonly record: (record: TraceRecord) => void,
    private readonly facade: Facade,
  ) {}

  send(value: unknown): Sent {
    const sent = this.refer(value);
    while (this.unsent.length > 0) this.tell(this.unsent.pop()!);
    return sent;
  }

  idOf(value: object): number {
    return (this.send(value) as [number])[0];
  }

  /** Looks for changes in a value, and with `isDeep`, in what it holds. */
  check(value: unknown, isDeep: boolean): void {
    const reached = new Set([value]);
    for (const each of reached) {
      const known = this.known.get(each);
      if (!known) continue;
      const { content: before, size } = known;
      this.read(each as object, known);
      const { content } = known;
      let isSame = size === known.size && before.length === content.length;
      for (let at = 0; at < content.length; at++) {
        const item = content[at];
        if (item !== before[at] && item === item) isSame = false;
        if (isDeep && typeof item === "object" && reached.size < MAX_REACH) reached.add(item);
      }
      if (!isSame) this.tell(known);
    }
    this.send(null);
  }

  private refer(value: unknown): Sent {
    const type = typeof value;
    if (type === "boolean" || value === null) return value as Sent;
    if (type === "number" && (value as number) - (value as number) === 0) return value as Sent;
    if (type === "string") {
      this.effort += (value as string).length >> 6;
      return (value as string).slice(0, MAX_TEXT);
    }
    if (type !== "object" && type !== "function") return [show(value, MAX_LABEL)];
    let known = this.known.get(value);
    if (!known) {
      if (this.known.size >= MAX_THINGS) return ["…"];
      const [kind, label] = this.describe(value as object);
      known = { id: this.known.size, kind, size: 0, content: [] };
      this.known.set(value, known);
      this.record(["thing", known.id, kind, label.slice(0, MAX_LABEL)]);
      this.read(value as object, known);
      this.unsent.push(known);
    }
    return [known.id];
  }

  private describe(value: object): [ThingKind, label: string] {
    if (Array.isArray(value)) return ["array", ""];
    if (typeof value === "function") return ["function", show(value)];
    const facade = this.facade(value);
    if (facade && !facade.content) return ["other", facade.label];
    const name: unknown = facade?.label ?? Object.getPrototypeOf(value)?.constructor?.name;
    const label = typeof name === "string" && name !== "Object" ? name : "";
    if (value instanceof Map) return ["map", label];
    if (value instanceof Set) return ["set", label];
    if (ArrayBuffer.isView(value) && "length" in value) return ["array", label];
    const isWhole = [Date, RegExp, Error, Promise].some((Class) => value instanceof Class);
    return isWhole ? ["other", show(value, MAX_LABEL)] : ["object", label];
  }

  /** Reads no getter, since that would run student code. */
  private read(value: object, known: WatchedObject): void {
    let content: unknown[] = [];
    if (known.kind === "array") {
      content = Array.prototype.slice.call(value, 0, MAX_ITEMS);
      known.size = (value as unknown[]).length;
    } else if (known.kind === "object") {
      const keys = Object.keys(value);
      const shown = this.facade(value)?.content;
      if (shown) {
        content = shown;
      } else {
        for (const key of keys.slice(0, MAX_ITEMS)) {
          const property = Object.getOwnPropertyDescriptor(value, key);
          if (property && "value" in property) content.push(key, property.value);
        }
      }
      known.size = keys.length > MAX_ITEMS ? keys.length : content.length / 2;
    } else if (known.kind === "map" || known.kind === "set") {
      for (const [key, item] of (value as Map<unknown, unknown>).entries())
        if (content.push(key, item) >= 2 * MAX_ITEMS) break;
      known.size = (value as Set<unknown>).size;
    }
    known.content = content;
    this.effort += 1 + (content.length >> 3);
  }

  private tell({ id, size, content }: WatchedObject): void {
    const sent: Sent[] = [];
    for (let at = 0; at < content.length; at++) sent[at] = this.refer(content[at]);
    this.effort += content.length >> 1;
    this.record(["holds", id, size, sent]);
  }
}
