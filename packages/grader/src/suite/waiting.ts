// Runs a test's body to its end, and says what it was waiting for if that never comes.
import {
  ForeignPromise,
  isPending,
  isVirtual,
  LIMITS,
  VirtualPromise,
  type Wait,
} from "@gridbook/sandbox";
import { errorFor } from "./cause";
import type { TestRun } from "./test-run";
import type { Body } from "./tree";

/** Runs a test or a hook, and all that it waits for. Gives what it returned, unless that is a promise. */
export function runBody(testRun: TestRun, body: Body, what: string, context?: object): unknown {
  if (typeof body !== "function") testRun.refuse(`${what} has no function to run. Add one.`);
  testRun.runningBody = body;
  // Asked only once the body has begun, since that may set its own.
  const ms = (): number =>
    body.timeout ??
    testRun.tree.running?.blocks.findLast(({ timeout }) => timeout)?.timeout ??
    testRun.timeout;
  if (body.length === 0) {
    const result = body.call(context);
    const value = settled(testRun, result, ms());
    return result instanceof Promise ? undefined : value;
  }
  let result: unknown;
  let isOver = false;
  const done = new VirtualPromise((resolve, reject) => {
    let wasCalled = false;
    function callback(error?: unknown): void {
      if (wasCalled && !isOver) {
        const again = errorFor(
          testRun.describe({ type: "called-back-twice" }, testRun.log.calls.at(-1)),
        );
        reject(again);
        throw again;
      }
      wasCalled = true;
      // Jest also waits this long, and so sees a second call that follows at once.
      void VirtualPromise.resolve().then(() => (error ? reject(error) : resolve()));
    }
    result = body.call(context, Object.assign(callback, { fail: reject }));
  });
  if (result instanceof Promise)
    testRun.refuse(
      `${what} takes a done callback and returns a promise, which its runner counts as a failure. Keep one of the two.`,
    );
  try {
    return void settled(testRun, done, ms());
  } finally {
    isOver = true;
  }
}

/** Waits for each `resolves` or `rejects` that a test has not. Otherwise any answer would pass it. */
export function finishExpectations(testRun: TestRun, ms = testRun.timeout): void {
  testRun.unawaited = testRun.unawaited.filter(isPending);
  for (const expectation of testRun.unawaited) settled(testRun, expectation, ms);
}

/** A promise's value, once it has one. Anything else stays as it is. Either way, what can run now does. */
export function settled(testRun: TestRun, result: unknown, ms: number = LIMITS.testMs): unknown {
  const { loop } = testRun.session;
  if (!isVirtual(result) && result instanceof Promise) {
    result.catch(() => undefined);
    testRun.refuse(new ForeignPromise().message);
  }
  if (!isVirtual(result)) {
    if (loop.isBusy) loop.wait(() => true, 0);
    return result;
  }
  VirtualPromise.watch(result, () => undefined, true);
  const wait = loop.wait(() => !isPending(result), ms);
  const { didThrow, value } = VirtualPromise.endingOf(result) ?? {};
  if (value instanceof ForeignPromise) testRun.refuse(value.message);
  if (didThrow) throw value;
  if (testRun.fatal) throw errorFor(testRun.fatal);
  if (wait !== "done") failAsUnsettled(testRun, wait, ms);
  return value;
}

function failAsUnsettled(testRun: TestRun, wait: Wait, ms: number): never {
  const { calls } = testRun.log;
  const waiting = calls.findLast(({ promise }) => isPending(promise));
  const waitsFor = waiting ? "promise" : "callback";
  const timerMs = testRun.session.loop.fake?.untilNext();
  const afterMs = wait === "late" ? ms : undefined;
  return testRun.fail({ type: "unsettled", waitsFor, timerMs, afterMs }, waiting ?? calls.at(-1));
}
