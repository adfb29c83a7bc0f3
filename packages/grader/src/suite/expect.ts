// Jest's own `expect`, with the cause of each failure noted while its values are still at hand.
import { isVirtual, Stopped, VirtualPromise } from "@gridbook/sandbox";
import { expect as jestExpect } from "../../generated/jest";
import { isEquality } from "../compare/equality";
import { MATCHERS } from "../authoring/matchers";
import type { Expectation, Settling } from "./cause";
import { currentTestRun } from "./current";
import type { TestRun } from "./test-run";

type Matchers = Record<string, (...args: unknown[]) => void>;

/** Where `bundle.js` has told Jest to keep its matchers. */
const registry = Reflect.get(globalThis, Symbol.for("gridbook-matchers")) as {
  matchers: Matchers;
  customEqualityTesters: unknown[];
};

/** Jest's own message is never shown, and the diff in it can take minutes on a large value. */
const tersely = (matcher: Matchers[string]): Matchers[string] =>
  new Proxy(matcher, {
    apply: (...call) => ({
      ...(Reflect.apply(...call) as unknown as object),
      message: () => "The expectation was not met.",
    }),
  });

const BUILT_IN = Object.fromEntries(
  Object.entries(registry.matchers).map(([name, matcher]) => [name, tersely(matcher)]),
);

/** Forgets what an earlier test file added. */
export function resetExpect(): void {
  registry.matchers = { ...BUILT_IN };
  registry.customEqualityTesters = [];
  jestExpect.extractExpectedAssertionsErrors();
}

export const assertionCount = (): number => jestExpect.getState().assertionCalls;

/** What `expect.assertions` and `expect.hasAssertions` have to say. */
export const unmetAssertions = (): Error | undefined =>
  jestExpect.extractExpectedAssertionsErrors()[0]?.error;

/** Jest makes 300 closures for each `expect`, so the commonest pass goes round it. */
function isPlainPass({ matcher, isNot, actual, args }: Expectation): boolean {
  return (
    !isNot &&
    (matcher === "toBe" || matcher === "toEqual") &&
    registry.matchers[matcher] === BUILT_IN[matcher] &&
    registry.customEqualityTesters.length === 0 &&
    Object(actual) !== actual &&
    Object.is(actual, args[0])
  );
}

/** An author is warned of a test that wants an exact fraction. */
function noteIfExact(testRun: TestRun, { matcher, actual }: Expectation): void {
  const call = testRun.log.calls.at(-1);
  if (typeof actual === "number" && call?.returned === actual) call.isExact ||= isEquality(matcher);
}

function check(testRun: TestRun, expectation: Expectation): void {
  const { matcher, isNot, actual, args } = expectation;
  const isOurs = Object.hasOwn(MATCHERS, matcher) && !(matcher in registry.matchers);
  if (isOurs && isNot && matcher !== "toUse")
    testRun.refuse(`${matcher} has no .not form. Say what the result should be.`);
  if (!isNot) noteIfExact(testRun, expectation);
  if (isOurs || isPlainPass(expectation)) {
    jestExpect.getState().assertionCalls++;
    return isOurs ? MATCHERS[matcher](testRun, actual, args as never, isNot) : undefined;
  }
  if (!(matcher in registry.matchers))
    testRun.refuse(
      `Jest has no matcher named ${matcher}. Correct the name, or add it with expect.extend.`,
    );

  checkWithJest(testRun, expectation);
}

function checkWithJest(testRun: TestRun, expectation: Expectation): void {
  const { matcher, isNot, actual, args } = expectation;
  const isCustom = registry.matchers[matcher] !== BUILT_IN[matcher];
  // The function that toThrow calls, and an author's own matcher, are the test's own doing.
  const { isInspecting } = testRun.log;
  const asTest = (work: () => unknown): unknown => testRun.inspecting(work, isInspecting);
  const isCalled = matcher === "toThrow" && typeof actual === "function";
  const match = (): void => {
    const all = jestExpect(isCalled ? () => asTest(actual as () => unknown) : actual);
    ((isNot ? all.not : all) as unknown as Matchers)[matcher](...args);
  };
  try {
    if (isCustom) match();
    else testRun.inspecting(match);
  } catch (error) {
    // Anything but Jest's own complaint came from student code, or from another expectation.
    if (testRun.fatal || !(error instanceof Error) || testRun.accountsFor(error)) throw error;
    const origin = testRun.log.originOf(matcher === "toThrow" ? Symbol() : actual);
    const customMessage = isCustom ? error.message : undefined;
    testRun.fail({ type: "expectation", expectation, origin, customMessage }, origin.call, error);
  }
}

/** Jest 30 took these away, and many suites still have them. */
const OLD_NAMES = new Map(
  Object.entries({
    toBeCalled: "toHaveBeenCalled",
    toBeCalledTimes: "toHaveBeenCalledTimes",
    toBeCalledWith: "toHaveBeenCalledWith",
    lastCalledWith: "toHaveBeenLastCalledWith",
    nthCalledWith: "toHaveBeenNthCalledWith",
    toReturn: "toHaveReturned",
    toReturnTimes: "toHaveReturnedTimes",
    toReturnWith: "toHaveReturnedWith",
    lastReturnedWith: "toHaveLastReturnedWith",
    nthReturnedWith: "toHaveNthReturnedWith",
    toThrowError: "toThrow",
  }),
);

const nameOf = (matcher: string): string =>
  matcher in registry.matchers ? matcher : (OLD_NAMES.get(matcher) ?? matcher);

/** `resolves` or `rejects`. */
type Ending = "resolves" | "rejects";

function judge(testRun: TestRun, run: () => void): void {
  if (testRun.cases) testRun.cases.judge(run, () => testRun.log.calls.at(-1));
  else run();
}

/** Jest calls a function that is given in a promise's place, and gives `toThrow` the reason itself. */
function checkLater(testRun: TestRun, ending: Ending, expectation: Expectation): VirtualPromise {
  const { actual: given, matcher } = expectation;
  const promise: unknown = typeof given === "function" ? given() : given;
  const fail = (actual: unknown, how: Settling): never =>
    testRun.fail(
      { type: "settling", wanted: ending, how, actual },
      testRun.log.originOf(promise).call,
    );
  if (!isVirtual(promise) && typeof Object(promise).then !== "function") {
    judge(testRun, () => fail(promise, "plain"));
    return VirtualPromise.resolve();
  }
  const after =
    (how: Ending) =>
    (value: unknown): void =>
      judge(testRun, () => {
        if (
          value instanceof Stopped ||
          (how !== ending && how === "rejects" && testRun.accountsFor(value))
        )
          throw value;
        if (how !== ending) fail(value, how);
        const thrower = (): never => {
          throw value;
        };
        let actual = value;
        // Under `resolves` and `rejects`, Jest takes an error for thrown, and anything else for not.
        if (matcher.startsWith("toThrow") && typeof value !== "function")
          actual = value instanceof Error ? thrower : (): void => undefined;
        testRun.log.focusOn(promise);
        check(testRun, { ...expectation, actual });
      });
  const outcome = VirtualPromise.resolve(promise).then(after("resolves"), after("rejects"));
  testRun.unawaited.push(outcome);
  return outcome;
}

function expectationOf(actual: unknown, isNot: boolean, ending?: Ending): unknown {
  const testRun = currentTestRun("expect");
  return new Proxy(BUILT_IN, {
    get(_, key): unknown {
      if (key === "not") return expectationOf(actual, !isNot, ending);
      if (key === "resolves" || key === "rejects") return expectationOf(actual, isNot, key);
      // An `await` before an expectation with no matcher asks for this.
      if (key === "then") return undefined;
      return (...args: unknown[]): VirtualPromise | void => {
        const expectation = { matcher: nameOf(String(key)), isNot, actual, args };
        return ending
          ? checkLater(testRun, ending, expectation)
          : judge(testRun, () => check(testRun, expectation));
      };
    },
  });
}

export const expect = new Proxy(jestExpect, {
  // With more than one argument, Jest's own throws.
  apply: (_, __, args) =>
    args.length > 1 ? jestExpect(...(args as [unknown])) : expectationOf(args[0], false),
  get: (target, key) =>
    key === "addSnapshotSerializer"
      ? currentTestRun("expect").refuse(
          "expect.addSnapshotSerializer is not available. Turn the value into text in the test, and take a snapshot of that.",
        )
      : Reflect.get(target, key),
});
