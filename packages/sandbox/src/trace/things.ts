// The values of a trace. An array or an object is a thing, which has a history.
import { clip, show } from "@gridbook/common";
import type { ThingKind } from "./records";

/** A primitive that JSON lacks, other than undefined, such as NaN. */
export class Spelled {
  constructor(readonly code: string) {}
}

export type Value = Thing | Spelled | string | number | boolean | null | undefined;

/** What a thing held from one moment on. */
export interface State {
  time: number;
  /** It may have more than its `entries`. */
  size: number;
  /** An array's keys are numbers. */
  entries: Map<Value, Value>;
}

const NOTHING: State = { time: -1, size: 0, entries: new Map() };

export class Thing {
  readonly states: State[] = [];

  /** `label` is the name of its class, or empty for an array or a plain object. For a function or a date it is the whole text. */
  constructor(
    readonly id: number,
    readonly kind: ThingKind,
    readonly label: string,
  ) {}

  /** Before it was first seen, it is taken to have been as it was then. */
  at(time = Infinity): State {
    return this.states.findLast((state) => state.time <= time) ?? this.states[0] ?? NOTHING;
  }
}

export const isSame = (a: Value, b: Value): boolean =>
  a instanceof Spelled && b instanceof Spelled ? a.code === b.code : a === b;

/**
 * As a beginner would write it, in about `room` characters. `show` cannot do this alone, because a
 * thing is no object but a record of one, and may lack some of its entries.
 */
export function textOfValue(
  value: Value,
  time?: number,
  room = 120,
  parents: Value[] = [],
): string {
  if (value instanceof Spelled) return value.code;
  if (!(value instanceof Thing)) return clip(show(value), room);
  const { kind, label } = value;
  if (kind === "function" || kind === "other") return label;
  if (parents.includes(value)) return "[Circular]";
  const { entries, size } = value.at(time);
  const texts: string[] = [];
  let left = room;
  for (const [key, item] of entries) {
    if (left <= 0) break;
    const inner = (each: Value): string => textOfValue(each, time, left, [...parents, value]);
    let text = inner(item);
    if (kind === "object") text = `${String(key)}: ${text}`;
    if (kind === "map") text = `${inner(key)} => ${text}`;
    texts.push(text);
    left -= text.length + ", ".length;
  }
  if (texts.length < size) texts.push("…");
  const list = texts.join(", ");
  return clip(`${label && `${label} `}${kind === "array" ? `[${list}]` : `{${list}}`}`, room);
}
