// Vitest's globals. Its `expect` and `vi` are Jest's but for a few names, and Chai's chain beside them.
import { expect as jestExpect } from "../expect";
import type { Framework, Modules } from "../modules";
import type { TestRun } from "../test-run";
import { type Body, type HookName, timed } from "../tree";
import { jest, withEach } from "./jest";
import { skipRunningTest } from "./skipping";
import { settled } from "../waiting";

type Declare = (title: unknown, ...rest: unknown[]) => void;
type Members = Record<string, (...args: unknown[]) => unknown>;
type Chai = { expect: (actual: unknown, message?: string) => object; assert: unknown };

const result = (pass: boolean, demand: string): { pass: boolean; message: () => string } => ({
  pass,
  message: () => `The value that the test looks at should ${pass ? "not " : ""}${demand}.`,
});

const MATCHERS = {
  toBeTypeOf: (actual: unknown, type: string) =>
    result(typeof actual === type, `be of the type ${type}`),
  toSatisfy: (actual: unknown, test: (value: unknown) => unknown) =>
    result(Boolean(test(actual)), "meet the test's condition"),
  toBeOneOf: (actual: unknown, allowed: unknown[]) =>
    result(allowed.includes(actual), `be one of ${allowed.join(", ")}`),
};

/** The words that start a chain of Chai's. */
const CHAI_WORDS = new Set<PropertyKey>(["to", "be", "is", "have", "deep", "eq", "equal", "eql"]);

export function vitest(testRun: TestRun, modules: Modules): Framework {
  const ofJest = jest(testRun, modules);
  const chai = (): Chai => modules.actual("./", "chai") as Chai;
  jestExpect.extend(MATCHERS);
  const expect = new Proxy(jestExpect, {
    apply: (_, __, [actual, message]) =>
      expectationOf(actual, () => chai().expect(actual, message)),
  });
  const assert = new Proxy(function (): void {}, {
    apply: (_, __, args) => Reflect.apply(chai().assert as never, undefined, args),
    get: (_, key) => Reflect.get(chai().assert as object, key),
  });
  const globals = { ...declarersOf(testRun, expect), expect, assert };
  return {
    module: "vitest",
    globalsFor(path): Record<string, unknown> {
      // The course compiles `vi.mock` to `jest.mock`, which Sucrase then hoists.
      const { jest: jestObject } = ofJest.globalsFor(path);
      return { ...globals, jest: jestObject, vi: viOf(testRun, jestObject as Members) };
    },
  };
}

function expectationOf(actual: unknown, ofChai: () => object): object {
  const widened = (matchers: object): object =>
    new Proxy(matchers, {
      get(_, key): unknown {
        if (CHAI_WORDS.has(key)) return Reflect.get(ofChai(), key);
        if (key === "toHaveBeenCalledOnce")
          return () => (matchers as Members).toHaveBeenCalledTimes(1);
        const member = Reflect.get(matchers, key);
        return key === "not" ? widenedNot(member) : member;
      },
    });
  const widenedNot = (matchers: object): object =>
    new Proxy(widened(matchers), {
      get: (target, key) =>
        CHAI_WORDS.has(key)
          ? Reflect.get(Reflect.get(ofChai(), "not"), key)
          : Reflect.get(target, key),
    });
  return widened(jestExpect(actual));
}

function viOf(testRun: TestRun, jestObject: Members): object {
  const stubbed = new Map<string, unknown>();
  const own: Members = {
    hoisted: (make) => (make as () => unknown)(),
    importActual: (name) => jestObject.requireActual(name),
    stubGlobal(name, value): void {
      if (!stubbed.has(String(name)))
        stubbed.set(String(name), Reflect.get(globalThis, String(name)));
      Reflect.set(globalThis, String(name), value);
    },
    unstubAllGlobals(): void {
      for (const [name, value] of stubbed) Reflect.set(globalThis, name, value);
      stubbed.clear();
    },
    setSystemTime(time): void {
      const date = new Date(time as number);
      // With real timers, it moves only the date.
      if (testRun.session.loop.fake) jestObject.setSystemTime(date);
      else testRun.session.loop.calendar.fake = () => date.getTime();
    },
  };
  return new Proxy(own, { get: (_, name: string) => own[name] ?? jestObject[name] });
}

function declarersOf(testRun: TestRun, expect: unknown): Record<string, unknown> {
  const { tree } = testRun;
  const context = { expect, skip: (): never => skipRunningTest(testRun) };

  /** Options may come before the body or after it. A body gets a context, and no callback. */
  function bodyIn(rest: unknown[]): Body | undefined {
    const body = rest.find((each) => typeof each === "function") as Body | undefined;
    const options = rest.find((each) => typeof each !== "function");
    const timeout = typeof options === "number" ? options : Object(options).timeout;
    return (
      body &&
      timed(
        Object.assign(() => body(context), { toString: () => String(body) }),
        timeout,
      )
    );
  }

  function withModifiers(run: Declare, skip: Declare): Declare {
    const skipping = withEach(skip, false);
    const declare: Declare = withEach(run, false);
    return Object.assign(declare, {
      only: Object.assign(() => tree.refuseOnly(), { each: tree.refuseOnly }),
      skip: skipping,
      todo: () => tree.skipTest(),
      skipIf: (isSkipped: unknown) => (isSkipped ? skipping : declare),
      runIf: (isRun: unknown) => (isRun ? declare : skipping),
      concurrent: declare,
      sequential: declare,
    });
  }

  const declaring =
    (isFailing: boolean): Declare =>
    (title, ...rest) => {
      const body = bodyIn(rest);
      if (body) tree.test(title, body, isFailing);
      else tree.skipTest();
    };
  const test = Object.assign(
    withModifiers(declaring(false), (title, ...rest) => tree.skipTest(title, bodyIn(rest))),
    { fails: declaring(true) },
  );

  /** A describe may be async. */
  const awaited =
    (rest: unknown[]): Body =>
    () =>
      void settled(testRun, bodyIn(rest)?.());
  const describe = withModifiers(
    (title, ...rest) => tree.describe(title, awaited(rest)),
    (title, ...rest) => tree.skipDescribe(title, awaited(rest)),
  );

  /** What a hook returns, if that is a function, tidies up after it. */
  const before = (name: HookName, after: HookName) => (body: Body, timeout?: number) => {
    let tidy: unknown;
    const run = (): void => {
      tidy = settled(testRun, body(context), timeout ?? testRun.timeout);
    };
    tree.hook(name, run);
    tree.hook(after, () => (typeof tidy === "function" ? tidy() : undefined));
  };
  const after = (name: HookName) => (body: Body, timeout?: number) =>
    tree.hook(name, bodyIn([body, timeout]) ?? body);
  return {
    describe,
    suite: describe,
    test,
    it: test,
    beforeAll: before("beforeAll", "afterAll"),
    beforeEach: before("beforeEach", "afterEach"),
    afterEach: after("afterEach"),
    afterAll: after("afterAll"),
  };
}
