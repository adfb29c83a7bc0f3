// `node:assert`, which a browser lacks. It judges as Node does, and leaves the explaining to `expect`.
import { say } from "@gridbook/common";
import { VirtualPromise } from "@gridbook/sandbox";
import { isEqual } from "../compare/equality";
import { failureBehind } from "./cause";
import { expect } from "./expect";
import { currentTestRun } from "./current";

type Assertion = (...args: never[]) => unknown;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

// eslint-disable-next-line eqeqeq -- that is what assert.equal means
const isLike = (a: unknown, b: unknown): boolean => a == b || Object.is(a, b);

/** With `==` for what is not an object, and without regard to classes. */
function isDeeplyLike(a: unknown, b: unknown, open = new Set<unknown>()): boolean {
  if (!isObject(a) || !isObject(b)) return !isObject(a) && !isObject(b) && isLike(a, b);
  if (a === b || open.has(a)) return true;
  const [tag, other] = [a, b].map((each) => Object.prototype.toString.call(each));
  if (tag !== other || (Array.isArray(a) && a.length !== b.length)) return false;
  if (!/Object|Array/.test(tag)) return isEqual(a, b);
  const keys = Object.keys(a);
  const inner = new Set(open).add(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isDeeplyLike(a[key], b[key], inner))
  );
}

const areLike = (a: unknown, b: unknown): boolean =>
  currentTestRun("assert").inspecting(() => isDeeplyLike(a, b));

function throws(work: () => unknown, wanted?: unknown): void {
  let error: unknown;
  expect(() => {
    try {
      work();
    } catch (thrown) {
      throw (error = thrown);
    }
  }).toThrow();
  if (wanted instanceof RegExp) expect(String(error)).toMatch(wanted);
  else if (typeof wanted === "function") {
    const isClass = wanted === Error || wanted.prototype instanceof Error;
    if (isClass || (wanted.prototype && error instanceof wanted))
      expect(error).toBeInstanceOf(wanted);
    else expect(wanted(error)).toBe(true);
  } else if (isObject(wanted))
    for (const key of [
      ...Object.keys(wanted),
      ...(wanted instanceof Error ? ["name", "message"] : []),
    ]) {
      const yours = Object(error)[key];
      const part = wanted[key];
      if (part instanceof RegExp && typeof yours === "string") expect(yours).toMatch(part);
      else expect(yours).toStrictEqual(part);
    }
}

/** Judges how a promise ends as `throws` or `doesNotThrow` would a call. */
const later =
  (judge: (work: () => unknown, wanted?: unknown) => void) =>
  (given: unknown, wanted?: unknown): VirtualPromise => {
    const promise: unknown = typeof given === "function" ? given() : given;
    const judged = (work: () => unknown): void => {
      currentTestRun("assert").log.focusOn(promise);
      withMessage(judge)(...([work, typeof wanted === "string" ? undefined : wanted] as never[]));
    };
    return VirtualPromise.resolve(promise).then(
      (value) => judged(() => value),
      (error) =>
        judged(() => {
          throw error;
        }),
    );
  };

/** Each takes the author's own message after these arguments. */
const STRICT = {
  ok: (value: unknown) => expect(value).toBeTruthy(),
  ifError: (value: unknown) => expect(value ?? undefined).toBeUndefined(),
  strictEqual: (a: unknown, b: unknown) => expect(a).toBe(b),
  notStrictEqual: (a: unknown, b: unknown) => expect(a).not.toBe(b),
  deepStrictEqual: (a: unknown, b: unknown) => expect(a).toStrictEqual(b),
  notDeepStrictEqual: (a: unknown, b: unknown) => expect(a).not.toStrictEqual(b),
  match: (text: string, pattern: RegExp) => expect(text).toMatch(pattern),
  doesNotMatch: (text: string, pattern: RegExp) => expect(text).not.toMatch(pattern),
  throws,
  doesNotThrow: (work: () => unknown) => expect(work).not.toThrow(),
};

const LOOSE = {
  equal: (a: unknown, b: unknown) => expect(a).toBe(isLike(a, b) ? a : b),
  notEqual: (a: unknown, b: unknown) => expect(a).not.toBe(isLike(a, b) ? a : b),
  deepEqual: (a: unknown, b: unknown) => expect(a).toStrictEqual(areLike(a, b) ? a : b),
  notDeepEqual: (a: unknown, b: unknown) => expect(a).not.toStrictEqual(areLike(a, b) ? a : b),
};

const withMessage =
  (assertion: Assertion): Assertion =>
  (...args) => {
    const { assertionCalls } = expect.getState();
    try {
      assertion(...args);
    } catch (error) {
      const failure = failureBehind(error)?.failure;
      const message = args[assertion.length];
      if (failure && typeof message === "string")
        failure.words = say`${failure.words} The test says: ${message}`;
      throw error;
    } finally {
      // Jest does not count these.
      expect.setState({ assertionCalls });
    }
  };

function moduleOf(assertions: Record<string, Assertion>): Assertion {
  return Object.assign(
    withMessage(STRICT.ok),
    Object.fromEntries(Object.entries(assertions).map(([name, each]) => [name, withMessage(each)])),
    {
      fail(message: unknown = "Failed"): never {
        throw message instanceof Error ? message : new Error(String(message));
      },
      rejects: later(throws),
      doesNotReject: later(STRICT.doesNotThrow),
    },
  );
}

const strict = moduleOf({
  ...STRICT,
  equal: STRICT.strictEqual,
  notEqual: STRICT.notStrictEqual,
  deepEqual: STRICT.deepStrictEqual,
  notDeepEqual: STRICT.notDeepStrictEqual,
});
const loose = moduleOf({ ...STRICT, ...LOOSE });
for (const each of [strict, loose]) Object.assign(each, { strict });

export const ASSERTS: Record<string, unknown> = {
  assert: loose,
  "node:assert": loose,
  "assert/strict": strict,
  "node:assert/strict": strict,
};
