// Puts a student's own tests on a test run, in place of the assignment's. Their code stays in the
// sandbox, and each call that it makes of graded code comes out here, where a bug can wrap it.
import { clip } from "@gridbook/common";
import { JEST, OWN_TESTS, unitOf, type Export } from "@gridbook/source";
import type { Check } from "../assignment/assignment";
import { isEqual } from "../compare/equality";
import { type Cause, errorFor } from "../suite/cause";
import type { Bug } from "../authoring/bugs";
import type { Call, Origin } from "../suite/call";
import { fakeTimersOf } from "../suite/fake-timers";
import { runTests } from "../suite/run";
import type { TestRun } from "../suite/test-run";
import type { HookName } from "../suite/tree";
import { settled } from "../suite/waiting";
import type { Callable, Declared, Inside, Miss, Relay } from "./protocol";

/** Each one that runs away costs a fresh sandbox. */
const MAX_TESTS = 200;

/** What calls of a test's own functions are labelled. */
export const BODY = "a test";

/**
 * The check runs first, since its bugs are its own closures. `bug` is the one to switch on, and
 * everything else is the same with it and without.
 */
export function declaring(check: Check, bug?: number) {
  return (testRun: TestRun): (() => void) => {
    const plan = { tests: [check], within: check.path, without: [], budget: check };
    Array.from(runTests(testRun, plan));
    const wrappers = (bug !== undefined && (testRun.bugs[bug] as Bug)) || {};
    testRun.beginAnew();
    return () => declare(testRun, wrappers);
  };
}

function declare(testRun: TestRun, bug: Bug): void {
  const { session, tree, program } = testRun;
  const inside = <Name extends keyof Inside>(name: Name): Inside[Name] =>
    session.modules.import(name, JEST) as Inside[Name];
  const timers = fakeTimersOf(session.loop, (text) => refuse(text));
  testRun.inspecting(() => {
    inside("connect")(
      (miss) => noteMiss(testRun, miss),
      (name, args) =>
        Object.hasOwn(timers, name)
          ? (timers[name] as Callable)(...args)
          : refuse(`jest.${name} is not available in your own tests.`),
    );
    for (const each of program.wanted.filter(
      ({ kind, isScript }) => kind !== "value" && !isScript,
    )) {
      const name = each.isDefault ? "default" : each.name;
      const path = `./${each.file}`;
      const right = testRun.import(name, path) as Callable;
      if (typeof right === "function")
        session.modules.override(
          path,
          name,
          inside("relayed")(right, each.methods ?? [], relayOf(testRun, each, bug)),
        );
    }
  });

  session.sandbox.isObservedWithin = true;
  const labelled = (body: unknown) => (): unknown => {
    testRun.log.label(body, BODY);
    return (body as () => unknown)();
  };
  settled(testRun, labelled(testRun.import(OWN_TESTS))());
  function add({ title, children, hook, body, timeout, isFailing }: Declared): void {
    const run = Object.assign(labelled(body), { timeout: Number(timeout) || undefined });
    if (children) tree.describe(clip(`${title}`, 200), () => children.forEach(add));
    else if (hook) tree.hook(hook as HookName, run);
    else tree.test(clip(`${title}`, 200), run, Boolean(isFailing));
  }
  testRun.inspecting(inside("takeDeclared")).forEach(add);
  if (tree.tests.length > MAX_TESTS)
    refuse(
      `There are ${tree.tests.length} tests, and up to ${MAX_TESTS} can run. Keep the most telling ones.`,
    );
}

/** The student's mistake, and so an ordinary failure. */
function refuse(message: string): never {
  throw new Error(message);
}

function relayOf(testRun: TestRun, { name }: Export, bug: Bug): Relay {
  const wrapped = new Map<string | undefined, Callable>();
  const latest = new Map<string | undefined, [right: Callable, self: unknown]>();
  return (member, right, self, args) => {
    latest.set(member, [right, self]);
    // A wrapper is made once, so that it can remember, and need not pass `this` on.
    function through(this: unknown, ...given: unknown[]): unknown {
      const [target, owner] = latest.get(member)!;
      if (member === "constructor") return Reflect.construct(target, given);
      if (member !== undefined) testRun.log.label(target, member, owner);
      return Reflect.apply(target, member === undefined ? undefined : (this ?? owner), given);
    }
    const unit = unitOf(name, member).name;
    if (!wrapped.has(member))
      wrapped.set(member, Object.hasOwn(bug, unit) ? (bug[unit](through) as Callable) : through);
    return Reflect.apply(wrapped.get(member)!, self, args);
  };
}

/** Links the error that the Jest inside is about to throw with its cause. */
function noteMiss(testRun: TestRun, miss: Miss): void {
  const { error, matcher, isNot = false, actual, args = [] } = miss;
  const note = (cause: Cause, call?: Call): void =>
    void errorFor(testRun.describe(cause, call), error);
  const isCopy = matcher === "toBe" && !isNot && testRun.inspecting(() => isEqual(actual, args[0]));
  if (isCopy) return note({ type: "misuse", matcher: "toBe" });
  if (error.message.includes("must be a function"))
    return note({ type: "misuse", matcher: "toThrow" });

  const found = testRun.log.originOf(matcher === "toThrow" ? Symbol() : actual);
  const origin: Origin =
    found.call?.callee.name === BODY ? { role: "other", name: "value" } : found;
  if (matcher)
    return note(
      { type: "expectation", expectation: { matcher, isNot, actual, args }, origin },
      origin.call,
    );
  const words = clip(error.message.replace(/\s+/g, " "), 400);
  note({ type: "notice", words, kind: "value" }, origin.call);
}
