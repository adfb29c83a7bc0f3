import { NO_RESERVE } from "../src";
import fc from "fast-check";
import { thrownBy, withFile, withValue } from "./fixture";
import { portray } from "./portray";

/** Follows a recipe of steps, each of which makes a value or changes an earlier one. */
function cook(recipe, pool = [[], {}]) {
  for (const [step, a, b] of JSON.parse(recipe)) {
    const target = pool[a % pool.length];
    const item = pool[b % pool.length];
    const steps = [
      () => pool.push([item, target], [a > b, b > 9], { item }),
      () => pool.push(new Map([[item, target]]), new Set([target, item])),
      () => pool.push(new Date(a), new RegExp(`a{${a}}`, "gu"), new RangeError(`${b}`)),
      () => pool.push(Int16Array.of(a, -b), Float64Array.of(a / 7), Object.create(null)),
      () => pool.push([-0, NaN, undefined, null, true, false, "\ud800", BigInt(b)][a % 8]),
      () => Array.isArray(target) && Reflect.set(target, b % 6, item),
      () => Array.isArray(target) && Reflect.set(target, "length", b % 4),
      () => Object(target) === target && Reflect.set(target, `key${b % 3}`, item),
      () => Object(target) === target && Reflect.deleteProperty(target, `key${b % 3}`),
      () => Array.isArray(target) && Reflect.deleteProperty(target, b % 2),
      () => target instanceof Map && (target.delete(item) || target.set(item, a)),
      () => target instanceof Set && (target.delete(item) || target.add(item)),
      () => target instanceof Date && target.setTime(b),
      () => ArrayBuffer.isView(target) && target.fill(b),
      () =>
        ArrayBuffer.isView(target) ||
        // V8 does not freeze the length of an empty array that is already sealed.
        !Object.isExtensible(target) ||
        [Object.freeze, Object.seal, Object.preventExtensions][b % 3](target),
    ];
    steps[step % steps.length]();
  }
  return pool;
}

const FILE = `
  export ${portray}
  export ${cook}
  let held;
  export const hold = (value) => void (held = value);
  export const take = () => held;
  export const portrayHeld = () => portray(held);
  export const cookHeld = (recipe) => void cook(recipe, held);
  export const lend = (first, callback, last) => {
    const pool = cook(first);
    callback(pool);
    return portray(cook(last, pool));
  };
  export const portrayAnswer = (callback) => portray(callback());
`;

const recipes = fc
  .array(fc.tuple(fc.nat(14), fc.nat(99), fc.nat(99)), { maxLength: 30, size: "max" })
  .map((steps) => JSON.stringify(steps));
const cookAll = (...all) => portray(all.reduce((pool, each) => cook(each, pool), undefined));

const holds = (arbitraries, claim) =>
  fc.assert(
    fc.asyncProperty(...arbitraries, (...values) =>
      withFile(FILE, (file) => void claim(file, ...values)),
    ),
    { seed: 1, numRuns: 50, endOnFailure: true },
  );

const codeUnits = fc.nat(0xffff).map((code) => String.fromCharCode(code));
const primitives = fc.oneof(
  fc.double(),
  fc.bigInt(),
  fc.string({ unit: codeUnits }),
  fc.string({ unit: fc.constantFrom("\ud800", "\udc00", "\0", "\u2028", '"', "\\") }),
  fc.constantFrom(-0, NaN, Infinity, -Infinity, 5e-324, undefined, null, true, false),
  fc.constantFrom(Symbol("own"), Symbol(), Symbol.for("shared"), Symbol.iterator),
);
const anything = fc.anything({
  values: [primitives],
  key: fc.oneof(fc.string(), fc.constantFrom("__proto__", "constructor", "length", "toJSON")),
  withMap: true,
  withSet: true,
  withDate: true,
  withTypedArray: true,
  withSparseArray: true,
  withNullPrototype: true,
  maxDepth: 3,
});

test.each([
  ["a primitive", primitives],
  ["any data", anything],
])("%s arrives as it is, and comes back as itself", (_, values) =>
  holds([values], (file, value) => {
    const before = portray(value);
    expect(file.portray(value)).toBe(before);
    expect(file.portrayAnswer(() => value)).toBe(before);
    file.hold(value);
    expect(file.take()).toBe(value);
    expect(portray(value)).toBe(before);
  }),
);

test("cyclic, shared, sparse and frozen data goes in", () =>
  holds([recipes], (file, recipe) => expect(file.portray(cook(recipe))).toBe(cookAll(recipe))));

test("data that is made inside comes out", () =>
  holds([recipes], (file, recipe) => expect(portray(file.cook(recipe))).toBe(cookAll(recipe))));

test("a change to an argument is seen outside", () =>
  holds([recipes, recipes], (file, first, second) => {
    const pool = cook(first);
    file.cook(second, pool);
    expect(portray(pool)).toBe(cookAll(first, second));
  }));

test("what student code holds follows the changes of both sides", () =>
  holds([recipes, recipes, recipes], (file, first, second, third) => {
    const pool = cook(first);
    file.hold(pool);
    cook(second, pool);
    expect(file.portrayHeld()).toBe(cookAll(first, second));
    file.cookHeld(third);
    expect(portray(pool)).toBe(cookAll(first, second, third));
  }));

test("a callback's changes are seen inside", () =>
  holds([recipes, recipes, recipes], (file, first, second, third) =>
    expect(file.lend(first, (pool) => void cook(second, pool), third)).toBe(
      cookAll(first, second, third),
    ),
  ));

test("a long string is whole in both directions", () =>
  withValue('(text) => text + "é".repeat(200_000) + text.length', (grow) =>
    expect(grow("x".repeat(200_000))).toBe(`${"x".repeat(200_000)}${"é".repeat(200_000)}200000`),
  ));

test("a symbol that is made inside keeps its identity", () =>
  withFile(
    'const s = Symbol("mine"); export const get = () => s, is = (other) => other === s;',
    ({ get, is }) =>
      expect([get().description, get() === get(), is(get()), is(Symbol("mine"))]) //
        .toEqual(["mine", true, true, false]),
  ));

test("a list 10,000 deep crosses in both directions", () =>
  withValue(
    "(list) => { let out = null; for (; list; list = list.next) out = { n: list.n, next: out }; return out; }",
    (reverse) => {
      let list = null;
      for (let n = 0; n < 10_000; n++) list = { n, next: list };
      const seen = [];
      for (let at = reverse(list); at; at = at.next) seen.push(at.n);
      expect(seen).toEqual([...Array(10_000).keys()]);
    },
    { steps: 20_000_000 },
  ));

test.each(["Array(1e6).fill(0)", "new Uint8Array(1e6)", "Array.from(Array(3e4), () => ({}))"])(
  "%s is too large to bring out, and gives no value at all",
  (huge) =>
    withValue(
      `() => ${huge}`,
      (make) => {
        expect(thrownBy(make).fault).toMatchObject({ kind: "size" });
        expect(thrownBy(make).fault).toMatchObject({ kind: "size" });
      },
      NO_RESERVE,
    ),
);

test("a callback may change the collection that is being looped over", () =>
  withValue("(set, visit) => { for (const item of set) visit(item); }", (each) => {
    const set = new Set([1, 2, 3, 4]);
    const seen = [];
    each(set, (item) => (seen.push(item), item === 2 && set.delete(3)));
    expect(seen).toEqual([1, 2, 4]);
  }));
