// Taken before student code runs, so that replacing a built-in cannot change what is reported.
// For the same reason the code that uses these builds strings, and uses no iterator or array method.

export const {
  apply,
  construct,
  defineProperty,
  deleteProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isExtensible,
  ownKeys,
  preventExtensions,
  setPrototypeOf,
} = Reflect;
export const { isArray } = Array;
export const { create, is } = Object;
export const { parse, stringify } = JSON;

const { bind, call } = Function.prototype;

/** A method or a getter as a function that takes its `this` first. */
export function unbound<T>(owner: object, key: PropertyKey): T {
  const { get, value } = getOwnPropertyDescriptor(owner, key)!;
  return apply(bind, call, [get ?? value]) as T;
}

type Getter = <K, V>(map: Map<K, V>, key: K) => V | undefined;
type Setter = <K, V>(map: Map<K, V>, key: K, value: V) => void;

export const mapGet = unbound<Getter>(Map.prototype, "get");
export const mapSet = unbound<Setter>(Map.prototype, "set");
export const mapDelete = unbound<<K>(map: Map<K, unknown>, key: K) => void>(
  Map.prototype,
  "delete",
);
