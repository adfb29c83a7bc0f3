// The built-in kinds of data, and how to read and write what each holds apart from its properties.
import {
  apply,
  defineProperty,
  getOwnPropertyDescriptor,
  is,
  isArray,
  unbound,
} from "./primordials";

interface Kind {
  /** Throws if the value only pretends to be of this kind. */
  read: (value: never) => unknown[];
  create: (content: never[]) => object;
  write?: (value: never, content: never[]) => void;
  /** Own properties that `read` covers, or that mean nothing on the other side. */
  skips?: (key: PropertyKey) => boolean;
}

type UnboundMethod = (self: unknown, ...args: unknown[]) => never;

const method = (owner: object, key: PropertyKey): UnboundMethod =>
  unbound<UnboundMethod>(owner, key);
const none = (): unknown[] => [];
const isIndex = (key: PropertyKey): boolean => typeof key === "string" && `${+key >>> 0}` === key;

function collection(Class: MapConstructor | SetConstructor, adder: string, width: 1 | 2): Kind {
  const [each, add, drop] = ["forEach", adder, "delete"].map((key) => method(Class.prototype, key));
  const read = (value: unknown): unknown[] => {
    const content: unknown[] = [];
    each(value, (item: unknown, key: unknown) => {
      content[content.length] = key;
      if (width === 2) content[content.length] = item;
    });
    return content;
  };
  return {
    read,
    create: () => new (Class as SetConstructor)(),
    write(value, content): void {
      // Clearing would send a loop that is running over it back to the start.
      const old = read(value);
      for (let i = 0, kept = 0; i < old.length; i += width) {
        if (kept < content.length && is(old[i], content[kept])) kept += width;
        else drop(value, old[i]);
      }
      for (let i = 0; i < content.length; i += width) add(value, content[i], content[i + 1]);
    },
  };
}

const Bytes = Uint8Array;
const { isView } = ArrayBuffer;
const setBytes = method(Object.getPrototypeOf(Bytes.prototype), "set");
const byteLength = method(ArrayBuffer.prototype, "byteLength");

/** A view crosses with just its own bytes: the rest of its buffer may hold anything. */
function binary(wrap: (buffer: ArrayBuffer) => object): Kind {
  const bytesOf = (value: ArrayBufferView | ArrayBuffer): Uint8Array =>
    isView(value)
      ? new Bytes(value.buffer, value.byteOffset, value.byteLength)
      : new Bytes(value, 0, byteLength(value));
  return {
    read: (value) => bytesOf(value) as unknown as unknown[],
    create: (content) => wrap(new Bytes(content.length).buffer),
    write: (value, content) => setBytes(bytesOf(value), content),
    skips: isIndex,
  };
}

function boxed({ prototype }: { prototype: object }): Kind {
  const valueOf = method(prototype, "valueOf");
  return {
    read: (value) => [valueOf(value)],
    create: (content) => box(content[0]),
    skips: (key) => key === "length" || isIndex(key),
  };
}

const box = Object;
const NewDate = Date;
const NewError = Error;
const NewRegExp = RegExp;
const [getTime, setTime] = ["getTime", "setTime"].map((key) => method(Date.prototype, key));
const [source, flags] = ["source", "flags"].map((key) => method(RegExp.prototype, key));

const VIEWS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  DataView,
];

export const KINDS: Record<string, Kind> = Object.assign(
  Object.create(null),
  {
    Object: { read: none, create: () => ({}) },
    // With holes, or locked. A dense array takes a shorter way.
    Array: {
      read: (value: unknown[]) => [
        value.length,
        getOwnPropertyDescriptor(value, "length")!.writable,
      ],
      create: () => [],
      write: (value: unknown[], content) =>
        void defineProperty(value, "length", { value: content[0], writable: content[1] }),
      skips: (key) => key === "length",
    },
    Error: { read: none, create: () => new NewError(), skips: (key) => key === "stack" },
    Map: collection(Map, "set", 2),
    Set: collection(Set, "add", 1),
    Date: {
      read: (value) => [getTime(value)],
      create: () => new NewDate(0),
      write: (value, content) => setTime(value, content[0]),
    },
    RegExp: {
      read: (value) => [source(value), flags(value)],
      create: (content) => new NewRegExp(content[0], content[1]),
    },
    Boolean: boxed(Boolean),
    Number: boxed(Number),
    String: boxed(String),
    ArrayBuffer: binary((buffer) => buffer),
  } satisfies Record<string, Kind>,
  Object.fromEntries(
    VIEWS.map((View) => [View.name, binary((buffer) => new (View as typeof Bytes)(buffer))]),
  ),
);

const ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError];

/** Each side has its own of these, so they cross by name. */
export const PROTOTYPES: Record<string, object> = Object.assign(
  Object.create(null),
  Object.fromEntries(
    [...Object.keys(KINDS), ...ERRORS.map(({ name }) => name), "Function", "Promise"].map(
      (name) => [name, Reflect.get(globalThis, name).prototype],
    ),
  ),
);

const { toString } = Object.prototype;
const slice = method(String.prototype, "slice");

export function kindOf(value: object): string {
  if (isArray(value)) return "Array";
  const tag: string = slice(apply(toString, value, []), 8, -1);
  try {
    if (tag !== "Array") KINDS[tag]?.read(value as never);
    return tag in KINDS && tag !== "Array" ? tag : "Object";
  } catch {
    return "Object";
  }
}
