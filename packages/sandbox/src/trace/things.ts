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

  /** `label` is the name of its class, unless that goes without saying. If it has no parts, it is all of it. */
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

/** As a beginner would write it, in about `room` characters. */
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
    const lead = kind === "object" ? `${String(key)}: ` : kind === "map" ? `${inner(key)} => ` : "";
    left -= texts[texts.push(lead + inner(item)) - 1].length + 2;
  }
  const list = [...texts, ...(texts.length < size ? ["…"] : [])].join(", ");
  return clip(`${label && `${label} `}${kind === "array" ? `[${list}]` : `{${list}}`}`, room);
}
