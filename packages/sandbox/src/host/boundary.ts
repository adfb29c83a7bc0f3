// The outside of the boundary. Student code can call what a test hands it, and do nothing else to it.
import { FIRST_ARRAY, type PlainLists } from "../protocol";
import { describeProperties } from "../values/copies";
import { Exchange } from "../values/exchange";
import { PROTOTYPES } from "../values/kinds";
import type { Packet, Prototype } from "../values/wire";
import { type PlainItem, flatten, type PlainCall, refill } from "./plain";
import { type PromiseResult, ForeignPromise, isVirtual, VirtualPromise } from "./promise";
import { createRemote, OF_PAGE, type RemoteOwner, SHADOW_OF } from "./remote";

/** Whatever turns text into code would be a way out. */
const EVALUATOR = /^((Async)?(Generator)?Function|eval)$/;
const BUILT_IN = new Set(Object.values(PROTOTYPES));

/** Jest would let an object with this method decide for itself what it is equal to. */
const MATCHER_KEY = "asymmetricMatch";

export class Boundary {
  /** While a value is being read, it may not set off another operation. */
  isPacking = false;
  private readonly exchange: Exchange;
  /** Those of the latest call by the heap shortcut. */
  private lists: unknown[][] = [];

  /** `onSettled` is told when a promise that student code holds has settled. */
  constructor(
    owner: RemoteOwner,
    onSettled: (promise: VirtualPromise, ending: PromiseResult) => void,
  ) {
    const exchange: Exchange = new Exchange({
      firstId: 1,
      keyFor,
      describeHandle(value, _kind, isPrototype): string | undefined {
        if (!isVirtual(value)) return describeHandle(exchange, value, isPrototype);
        const ending = VirtualPromise.endingOf(value);
        VirtualPromise.watch(value, (later) => ending ?? onSettled(value, later), true);
        return `["Promise",[${ending ? [ending.didThrow, ending.value].map(exchange.encode) : ""}]]`;
      },
      // Student code may handle a promise that it gets back, and that cannot be seen from here.
      onSentAgain: (value) => isVirtual(value) && VirtualPromise.watch(value, () => {}, true),
      createHandle: ([type, [name, isOfPage]]): object => {
        if (type === "Promise") return new VirtualPromise(() => undefined);
        const remote = createRemote(type === "Function", String(name ?? ""), MATCHER_KEY, owner);
        if (isOfPage) OF_PAGE.add(remote);
        return remote;
      },
      linkHandle(handle, [, , , prototype]): void {
        const shadow = SHADOW_OF.get(handle);
        if (shadow)
          Reflect.setPrototypeOf(shadow, exchange.decodePrototype(prototype as Prototype));
      },
    });
    this.exchange = exchange;
  }

  pack(values: unknown[]): string {
    this.isPacking = true;
    const text = this.exchange.pack(values);
    this.isPacking = false;
    return text;
  }

  /** The request for a call that can take the heap shortcut. None can while student code holds a copy. */
  packPlainly([target, self, ...args]: unknown[]): PlainCall | undefined {
    const { exchange } = this;
    const id = exchange.idOf(target);
    if (id === undefined || self !== undefined || exchange.copies.length > 0) return undefined;
    const lists: PlainLists = [[id, 0], args];
    this.lists = lists;
    lists[0][1] = exchange.lend(lists, FIRST_ARRAY);
    this.isPacking = true;
    const call = flatten(lists);
    this.isPacking = false;
    if (!call) exchange.takeBack();
    return call;
  }

  /** Gives that call's result. */
  unpackPlainly(after: PlainItem[][]): unknown {
    this.exchange.takeBack();
    refill(this.lists, after);
    return this.lists[0][0];
  }

  unpack(message: Packet): unknown[] {
    return this.exchange.unpack(message);
  }

  /** Stops keeping in step all copies but these. */
  keepOnly(ids: number[]): void {
    const { exchange } = this;
    const held = new Set(ids);
    for (const entry of exchange.copies) if (!held.has(entry.id)) exchange.forget(entry);
    exchange.copies = exchange.copies.filter(({ id }) => held.has(id));
  }
}

function describeHandle(
  exchange: Exchange,
  value: object,
  isPrototype: boolean,
): string | undefined {
  if (typeof value === "function") {
    if (EVALUATOR.test(value.name)) throw new TypeError(`${value.name} cannot enter the sandbox.`);
    const prototype: object | null = Object(value.prototype) === value.prototype && value.prototype;
    const content = [String(value.name), Number(value.length)].map(exchange.encode);
    return `["Function",[${content}],[],${exchange.encodePrototype(prototype || null)}]`;
  }
  if (value instanceof Promise) throw new ForeignPromise();
  if (!isPrototype) return undefined;
  // Node's own objects have another realm's Object.prototype under Jest.
  if (Object.hasOwn(value, "__lookupGetter__")) return '["Prototype",[],[],"Object"]';
  const methods = describeProperties(value, exchange.encode, (key) => {
    const member = Object.getOwnPropertyDescriptor(value, key)?.value;
    return typeof member === "object" || EVALUATOR.test(member?.name);
  });
  return `["Prototype",[],${methods},${exchange.encodePrototype(Object.getPrototypeOf(value))}]`;
}

/** A key such as "map" or "size" must not replace what checks rely on, so it gets a dot in front. */
function keyFor(copy: object, key: PropertyKey): PropertyKey {
  const prototype = Object.getPrototypeOf(copy) as object;
  const isGuarded =
    prototype !== Object.prototype && BUILT_IN.has(prototype) && !(copy instanceof Error);
  return key === MATCHER_KEY || (isGuarded && key in prototype) ? `.${String(key)}` : key;
}
