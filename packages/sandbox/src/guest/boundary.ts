// The inside of the boundary: what crosses as a handle, and which copies student code still holds.
import { writeProperties } from "../values/copies";
import { Exchange, type Crossing } from "../values/exchange";
import { PROTOTYPES } from "../values/kinds";
import {
  create,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  parse,
  setPrototypeOf,
} from "../values/primordials";
import { FIRST_ARRAY, type PlainLists, type Service } from "../protocol";
import type { Packet, Prototype } from "../values/wire";
import { dom } from "./dom";
import { classNameOf, ownName } from "./errors";
import { callHost, spin } from "./host";
import { follow, pending, resolve } from "./promises";

const Weak = WeakRef;
const sameKey = (_copy: object, key: PropertyKey): PropertyKey => key;

/** Where `exchange.count` stood when the message in hand was begun, if there is one. */
let begunAt: number | undefined;

const exchange: Exchange = new Exchange({
  firstId: 2,
  keyFor: sameKey,

  describeHandle(value, kind, isPrototype): string | undefined {
    const prototype = getPrototypeOf(value);
    const isFunction = typeof value === "function";
    if (!isFunction && !isPrototype) {
      if (kind !== "Object") return undefined;
      if (dom?.owns(value)) return describeOfPage(prototype);
      const isPlain = prototype === null || prototype === PROTOTYPES.Object;
      if (isPlain && getOwnPropertyDescriptor(value, "constructor")?.enumerable !== false) return;
      if (follow(value)) return '["Promise",[]]';
    }
    const name = isFunction ? ownName(value) : prototype && classNameOf(prototype);
    const type = isFunction ? "Function" : "Instance";
    return `["${type}",[${exchange.encode(name)}],[],${exchange.encodePrototype(prototype)}]`;
  },

  createHandle({ 0: type, 1: content }): object {
    if (type === "Prototype") return create(null);
    if (type === "Promise") return pending();
    function outside(this: unknown, ...args: unknown[]): unknown {
      return ask([new.target ? "construct" : "apply", outside, new.target ? null : this], args);
    }
    defineProperty(outside, "name", { value: content[0] });
    defineProperty(outside, "length", { value: content[1] });
    return outside;
  },

  linkHandle(handle, { 0: type, 1: ending, 2: properties, 3: wire }): void {
    if (type === "Promise")
      return ending.length > 0
        ? resolve(handle, ending[0] as boolean, exchange.decode(ending[1]))
        : undefined;
    const prototype = exchange.decodePrototype(wire as Prototype);
    if (type === "Prototype") {
      setPrototypeOf(handle, prototype);
      writeProperties(handle, properties!, exchange.decode, sameKey);
    } else if (prototype) {
      defineProperty(handle, "prototype", { value: prototype });
    }
  },
});

/** The `true` tells the host that it is the DOM's, and no object of the student's. */
function describeOfPage(prototype: object | null): string {
  const name = exchange.encode(prototype && classNameOf(prototype));
  return `["Instance",[${name},true],[],${exchange.encodePrototype(prototype)}]`;
}

export function pack(values: unknown[]): string {
  begunAt = exchange.count;
  const text = exchange.pack(values);
  begunAt = undefined;
  return text;
}

export function unpack(text: string): unknown[] {
  begunAt = exchange.count;
  const values = exchange.unpack(parse(text) as Packet);
  begunAt = undefined;
  return values;
}

/** Gives the function that these lists are a call of. */
export function borrow(lists: PlainLists): unknown {
  exchange.lend(lists, FIRST_ARRAY, lists[0][1]);
  return exchange.decode(lists[0] as never);
}

export const endLoan = (): void => exchange.takeBack();

/** How many values the message that was cut short had come to, if one was. */
export const unfinished = (): number | undefined =>
  begunAt === undefined ? undefined : exchange.count - begunAt;

export const serve = (service: Service, ...args: unknown[]): unknown =>
  ask(["serve", service, undefined], args);

/** Calls a function that lives outside. */
function ask(request: unknown[], args: unknown[]): unknown {
  for (let i = 0; i < args.length; i++) request[request.length] = args[i];
  const { 0: didThrow, 1: value } = unpack(callHost(pack(request)) || spin());
  if (didThrow) throw value;
  return value;
}

/**
 * Forgets the copies that student code has let go of, and lists the ids of the others. QuickJS
 * counts references, so a weak one empties at once.
 */
export function release(): string {
  const { copies } = exchange;
  const weak: WeakRef<object>[] = [];
  exchange.copies = [];
  for (let i = 0; i < copies.length; i++) {
    const entry = copies[i];
    if (typeof entry.state !== "number" && isSubclassed(entry)) {
      exchange.recall(entry);
      continue;
    }
    exchange.forget(entry);
    if (entry.kind === "Error") continue;
    weak[i] = new Weak(entry.value);
    entry.value = undefined as never;
  }
  for (let i = 0; i < weak.length; i++) {
    const value = weak[i]?.deref();
    if (!value) continue;
    copies[i].value = value;
    exchange.recall(copies[i]);
  }
  let ids = "";
  for (let i = 0; i < exchange.copies.length; i++) ids += `${i ? "," : ""}${exchange.copies[i].id}`;
  return `[${ids}]`;
}

/** Such as a Map with private fields, which could not be made again from its copy outside. */
function isSubclassed({ kind, value }: Crossing): boolean {
  return kind !== "Object" && kind !== "Error" && getPrototypeOf(value) !== PROTOTYPES[kind!];
}
