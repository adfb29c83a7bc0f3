// Runs a test's body to its end, and says what it was waiting for if that never comes.
import {
  ForeignPromise,
  isPending,
  isVirtual,
  LIMITS,
  unsettled,
  VirtualPromise,
  type Wait,
} from "@gridbook/sandbox";
import { failureIn } from "../explain/expectation";
import { failed } from "../explain/failed";
import type { TestRun } from "./test-run";
import type { Body } from "./tree";

/** Runs a test or a hook, and all that it waits for. Gives what it returned, unless that is a promise. */
export function runBody(testRun: TestRun, body: Body, what: string, context?: object): unknown {
  if (typeof body !== "function") testRun.refuse(`${what} has no function to run. Add one.`);
  const ms = body.timeout ?? testRun.timeout;
  if (body.length === 0) {
    const result = body.call(context);
    const value = settled(testRun, result, ms);
    return result instanceof Promise ? undefined : value;
  }
  let result: unknown;
  let isOver = false;
  const done = new VirtualPromise((resolve, reject) => {
    let wasCalled = false;
    function callback(error?: unknown): void {
      if (wasCalled && !isOver) {
        const again = calledAgain(testRun);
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
      `${what} takes a done callback and returns a promise, which Jest counts as a failure. Keep one of the two.`,
    );
  try {
    return void settled(testRun, done, ms);
  } finally {
    isOver = true;
  }
}

function calledAgain(testRun: TestRun): Error {
  const words = "It called its callback more than once. Is a return missing after the first call?";
  const { failure, call } = failureIn(testRun.calls.at(-1), words, { kind: "value" });
  return failed(failure, call);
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
  if (!isVirtual(result)) return (loop.isBusy && loop.wait(() => true, 0), result);
  VirtualPromise.watch(result, () => undefined, true);
  const wait = loop.wait(() => !isPending(result), ms);
  const { didThrow, value } = VirtualPromise.endingOf(result) ?? {};
  if (value instanceof ForeignPromise) testRun.refuse(value.message);
  if (didThrow) throw value;
  if (testRun.stuck) throw failed(testRun.stuck.failure, testRun.stuck.call);
  if (wait !== "done") throw stillWaiting(testRun, wait, ms);
  return value;
}

function stillWaiting(testRun: TestRun, wait: Wait, ms: number): Error {
  const waiting = testRun.calls.findLast(({ promise }) => isPending(promise));
  const call = waiting ?? testRun.calls.at(-1);
  const timerMs = testRun.session.loop.fake?.untilNext();
  const words =
    timerMs !== undefined
      ? `It is still waiting on a timer, which is due ${timerMs} ms after the time that the test has moved the clock to.`
      : waiting
        ? unsettled(wait === "late" ? ms : undefined).text
        : `The test waits for a callback to be called, and that ${wait === "late" ? `has not happened after ${ms / 1000} seconds` : "never happens: nothing is left to run"}.`;
  return failed(failureIn(call, words, { kind: "unsettled" }).failure, call);
}
