// `structuredClone`, which QuickJS lacks. The usual polyfill, @ungap/structured-clone, differs from
// Node: it fills an array's holes, drops its other properties, and throws a TypeError for a function
// where Node throws a DataCloneError.
import { refuse } from "../unavailable";

type ClonedObject = Record<string, unknown>;
type View = new (buffer: unknown, offset: number, length: number) => object;

const ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError];
const BOXES = [Boolean, Number, String, BigInt];
const OPAQUE = [Promise, WeakMap, WeakSet, WeakRef];

export function structuredClone(root: unknown, options?: StructuredSerializeOptions): unknown {
  if (options?.transfer?.length) refuse("structuredClone with transfer");
  const copies = new Map<unknown, unknown>();

  function clone(value: unknown): unknown {
    if (typeof value === "function" || typeof value === "symbol") throw uncloneable(value);
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const builtIn = Array.isArray(value) ? undefined : start(value);
    const copy = builtIn ?? (Array.isArray(value) ? Array(value.length) : {});
    copies.set(value, copy);
    if (!builtIn) {
      for (const key of Object.keys(Object.assign(copy, value))) {
        const item = (copy as ClonedObject)[key];
        // A call for each cell of a grid would double the steps.
        if (typeof item !== "boolean" && typeof item !== "number")
          (copy as ClonedObject)[key] = clone(item);
      }
      for (const key of Object.getOwnPropertySymbols(copy)) Reflect.deleteProperty(copy, key);
    } else if (value instanceof Map) {
      for (const [key, item] of value) (copy as typeof value).set(clone(key), clone(item));
    } else if (value instanceof Set) {
      for (const item of value) (copy as typeof value).add(clone(item));
    } else if (value instanceof Error && "cause" in value) {
      const cause = { value: clone(value.cause), writable: true, configurable: true };
      Object.defineProperty(copy, "cause", cause);
    }
    return copy;
  }

  /** A copy of a built-in, without the values in it. */
  function start(value: object): object | undefined {
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value);
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (value instanceof Error)
      return new (ERRORS.find(({ name }) => name === value.name) ?? Error)(value.message);
    if (ArrayBuffer.isView(value)) {
      const Kind: View = Reflect.get(globalThis, (value as Uint8Array)[Symbol.toStringTag]);
      const length = (value as Uint8Array).length ?? value.byteLength;
      return new Kind(clone(value.buffer), value.byteOffset, length);
    }
    if (OPAQUE.some((Kind) => value instanceof Kind)) throw uncloneable(value);
    return BOXES.some((Kind) => value instanceof Kind) ? Object(value.valueOf()) : undefined;
  }

  return clone(root);
}

function uncloneable(value: unknown): Error {
  const what = typeof value === "function" ? "A function" : String(value);
  return Object.assign(new Error(`${what} could not be cloned.`), { name: "DataCloneError" });
}
