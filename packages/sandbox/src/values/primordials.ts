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

const OriginalMap = Map;
const { get, set, delete: drop } = Map.prototype;

/** A map with its methods as its own, which is quicker than binding them. */
export function newMap<K, V>(): Map<K, V> {
  const map = new OriginalMap<K, V>();
  map.get = get;
  map.set = set;
  map.delete = drop;
  return map;
}
