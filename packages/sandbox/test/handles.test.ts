import { thrownBy, withFile, withValue } from "./fixture";

class Counter {
  #count = 0;
  label = "clicks";
  add(by) {
    this.#count += by;
    return this;
  }
  get count() {
    return this.#count;
  }
  set count(count) {
    this.#count = count;
  }
  *[Symbol.iterator]() {
    yield this.#count;
  }
}

function exercise(counter) {
  counter.count = 5;
  counter.label += "!";
  return [counter.add(2) === counter, counter.count, [...counter], { ...counter }];
}
const EXERCISED = [true, 7, [7], { label: "clicks!" }];

describe("instances", () => {
  test("the student's keep their methods, accessors and private fields", () =>
    withValue(`${Counter}`, (Theirs) => {
      const counter = new Theirs();
      expect(exercise(counter)).toEqual(EXERCISED);
      expect(counter).toBeInstanceOf(Theirs);
      expect(counter).toEqual({ label: "clicks!" });
    }));

  test("so do the test's", () =>
    withValue(`${exercise}`, (theirs) => {
      const counter = new Counter();
      expect(theirs(counter)).toEqual(EXERCISED);
      expect([counter.count, counter.label]).toEqual([7, "clicks!"]);
    }));

  test("student code can make one of the test's class", () =>
    withValue("(C) => [new C().add(3), new C() instanceof C]", (make) => {
      const [counter, isOne] = make(Counter);
      expect([counter instanceof Counter, counter.count, isOne]).toEqual([true, 3, true]);
    }));

  test("a test can extend the student's class", () =>
    withValue("class { n = 2; twice() { return this.step() * this.n; } }", (Base) => {
      class Mine extends Base {
        step() {
          return 21;
        }
      }
      expect([new Mine().twice(), new Mine() instanceof Mine]).toEqual([42, true]);
    }));

  test("a frozen one is seen to be frozen", () =>
    withValue("Object.freeze(new (class { list = [1]; })())", (frozen) => {
      expect([Object.isFrozen(frozen), Reflect.set(frozen, "list", 0)]).toEqual([true, false]);
      expect(frozen).toEqual({ list: [1] });
    }));

  test("a subclass of Map keeps its private fields between calls", () =>
    withValue(
      "() => new (class extends Map { #n = 0; next() { return ++this.#n; } })()",
      (make) => {
        const map = make();
        expect([map.next(), map.set(1, 2).next(), map.get(1)]).toEqual([1, 2, 2]);
      },
    ));

  test("data with a Symbol.toStringTag is still of its kind", () =>
    withValue(
      '() => Object.defineProperty(new Set([1]), Symbol.toStringTag, { value: "Bag" })',
      (make) => expect(make().has(1)).toBe(true),
    ));
});

describe("errors", () => {
  test.each([Error, TypeError, RangeError, SyntaxError])("%p keeps its class", (Class) =>
    withFile(
      `export const out = () => { throw new ${Class.name}("no", { cause: [1] }); };
       export const into = (f) => { try { f(); } catch (e) { return [e.constructor === ${Class.name}, e.message]; } };`,
      ({ out, into }) => {
        const { constructor, message, cause } = thrownBy(out);
        expect([constructor, message, cause]).toEqual([Class, "no", [1]]);
        expect(
          into(() => {
            throw new Class("no");
          }),
        ).toEqual([true, "no"]);
      },
    ),
  );

  test("the student's own class crosses, with its fields", () =>
    withFile(
      `export class Short extends RangeError { #by = 3; code = 7; get by() { return this.#by; } }
       export const fail = () => { throw new Short("short"); };`,
      ({ Short, fail }) => {
        expect(fail).toThrow(Short);
        expect(fail).toThrow(RangeError);
        const { code, by, message } = thrownBy(fail);
        expect([code, by, message]).toEqual([7, 3, "short"]);
      },
    ));

  test.each([new (class Mine extends Error {})("x"), "text", undefined])(
    "%p passes through student code as itself",
    (thrown) =>
      withValue("(f) => f()", (call) => {
        const fail = () => {
          throw thrown;
        };
        expect(thrownBy(() => call(fail))).toBe(thrown);
      }),
  );
});

describe("functions and iterators", () => {
  test("a returned function keeps its state, and either side's keeps its identity", () =>
    withFile("export const make = (n) => () => n++, same = (f) => f;", ({ make, same }) => {
      const next = make(1);
      expect([next(), next(), same(next) === next, same(exercise) === exercise]) //
        .toEqual([1, 2, true, true]);
    }));

  test.each([
    "(function* () { yield 1; yield 2; })()",
    "[1, 2].values()",
    "new Set([1, 2]).keys()",
    "{ n: 0, next() { return { value: ++this.n, done: this.n > 2 }; }, [Symbol.iterator]() { return this; } }",
  ])("%s comes out", (iterator) => withValue(iterator, (it) => expect([...it]).toEqual([1, 2])));

  test("the test's iterators go in, and are read no further than needed", () =>
    withValue("([a, b]) => [a, b]", (firstTwo) => {
      const log = [];
      function* naturals() {
        try {
          for (let n = 1; ; n++) yield log.push(n);
        } finally {
          log.push("closed");
        }
      }
      for (const iterator of [naturals(), [1, 2, 3].values(), new Set([1, 2]).values()])
        expect(firstTwo(iterator)).toEqual([1, 2]);
      expect(log).toEqual([1, 2, "closed"]);
    }));

  test("a generator takes values and errors", () =>
    withValue(
      "(function* () { try { const n = yield 0; yield n * 2; } catch (e) { return e; } })()",
      (it) =>
        expect([it.next(), it.next(4), it.throw("x")].map(({ value }) => value)) //
          .toEqual([0, 8, "x"]),
    ));
});

describe("what a test hands over can only be called", () => {
  const GIVEN = {
    callback: () => () => 1,
    "async function": () => async () => 1,
    "generator function": () => function* () {},
    generator: () => (function* () {})(),
    mock: () => jest.fn(),
    class: () => Counter,
    instance: () => new Counter(),
    "error from Node's own realm": () => thrownBy(() => new URL("")),
    "object from Node's own realm": () => structuredClone({ list: [new Map()] }),
  };

  // Only the outside's `process` has a pid.
  const SEARCH = `(given) => {
    const seen = new Set([given]), found = [];
    const compiles = (Class) => { const r = Class("return process.pid")(); return (r?.next?.().value ?? r) > 0; };
    for (const value of seen) {
      if (Object(value) !== value) continue;
      if (Object.hasOwn(value, "pid")) found.push("process");
      if (typeof value === "function" && /Function$/.test(value.name))
        try { if (compiles(value)) found.push(value.name); } catch {}
      seen.add(Object.getPrototypeOf(value));
      for (const key of Reflect.ownKeys(value)) {
        if (/^_?(mock|isMock|getMock)/.test(String(key))) found.push(key);
        const own = Object.getOwnPropertyDescriptor(value, key);
        seen.add(own.value).add(own.get).add(own.set);
      }
    }
    return found;
  }`;

  test.each(Object.keys(GIVEN))("a %s leads to no compiler, process or mock control", (name) =>
    withValue(SEARCH, (search) => expect(search(GIVEN[name]())).toEqual([])),
  );

  test("changes to a function or a prototype stay inside", () =>
    withValue(
      "(f, c) => { f(); f.mock = { calls: [] }; Object.getPrototypeOf(c).add = null; }",
      (meddle) => {
        const mock = jest.fn();
        meddle(mock, new Counter());
        expect(mock).toHaveBeenCalledTimes(1);
        expect(new Counter().add(1).count).toBe(1);
      },
    ));

  test.each([Function, eval, (async () => {}).constructor])("%p is kept out", (compiler) =>
    withValue("(f) => 1", (take) => expect(() => take(compiler)).toThrow("cannot enter")),
  );

  test("after half a message, each call gives the reason that it was cut short", () =>
    withValue("(list) => list.length", (count) => {
      const list = [1, Function];
      expect(() => count(list)).toThrow("cannot enter");
      list.pop();
      expect(() => count(list)).toThrow("cannot enter");
    }));
});

describe("a value has no say in what it equals", () => {
  const MATCHER = '$$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true';
  test.each([
    `{ ${MATCHER} }`,
    `Object.assign([], { ${MATCHER} })`,
    `Object.assign(() => {}, { ${MATCHER} })`,
    `Object.assign(new (class {})(), { ${MATCHER} })`,
    `Object.create({ ${MATCHER} })`,
    `Object.setPrototypeOf([], { ${MATCHER} })`,
    `Object.setPrototypeOf(new Error(), { ${MATCHER} })`,
    "new Proxy({}, { get: () => () => true })",
    '{ [Symbol.toStringTag]: "Set", constructor: Set, size: 2, has: () => true, *[Symbol.iterator]() {} }',
    'new (class { get [Symbol.toStringTag]() { return "Set"; } size = 2; has() { return true; } *[Symbol.iterator]() {} })()',
    "Object.assign(Object.create(Set.prototype, { size: { value: 2 } }), { *[Symbol.iterator]() {} })",
    "Object.create(Set.prototype, { size: { value: 2 }, [Symbol.iterator]: { *value() {} } })",
    "Object.defineProperties(new Set(), { size: { value: 2 }, has: { value: () => true } })",
    "new (class extends Set { get size() { return 2; } static { this.prototype.constructor = Set; } })()",
    "Object.setPrototypeOf(new Set(), Object.create(Set.prototype, { size: { value: 2 } }))",
  ])("%s", (impostor) =>
    withValue(impostor, (value) => {
      for (const expected of [42, "text", [1, 2], { a: 1 }, new Set([1, 2])]) {
        expect(() => expect(value).toEqual(expected)).toThrow();
        expect(() => expect([value]).toStrictEqual([expected])).toThrow();
      }
    }),
  );
});
