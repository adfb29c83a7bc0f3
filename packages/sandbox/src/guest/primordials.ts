// Taken before student code runs, so that replacing a built-in cannot change what is reported.
// For the same reason the reporting code builds strings, and uses no iterator or array method.

export const { apply, getPrototypeOf } = Reflect;
export const { isArray } = Array;
export const { keys } = Object;
export const { parse, stringify } = JSON;

const { get, set } = Map.prototype;
const { call } = Function.prototype;
const { slice } = String.prototype;
const OriginalMap = Map;

export const newMap = <K, V>(): Map<K, V> => new OriginalMap<K, V>();
export const mapGet: <K, V>(map: Map<K, V>, key: K) => V | undefined = call.bind(get);
export const mapSet: <K, V>(map: Map<K, V>, key: K, value: V) => void = call.bind(set);

/** JSON for the start of a string. */
export const quote = (text: string, length: number): string =>
  stringify(apply(slice, text, [0, length]));
