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
import type { Stage } from "./stage";
import type { Body } from "./tree";

/** Runs a test or a hook, and all that it waits for. Gives what it returned, unless that is a promise. */
export function runBody(stage: Stage, body: Body, what: string, context?: object): unknown {
  if (typeof body !== "function") stage.refuse(`${what} has no function to run. Add one.`);
  const ms = body.timeout ?? stage.timeout;
  if (body.length === 0) {
    const result = body.call(context);
    const value = settled(stage, result, ms);
    return result instanceof Promise ? undefined : value;
  }
  let result: unknown;
  let isOver = false;
  const done = new VirtualPromise((resolve, reject) => {
    let wasCalled = false;
    function callback(error?: unknown): void {
      if (wasCalled && !isOver) {
        const again = calledAgain(stage);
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
    stage.refuse(
      `${what} takes a done callback and returns a promise, which Jest counts as a failure. Keep one of the two.`,
    );
  try {
    return void settled(stage, done, ms);
  } finally {
    isOver = true;
  }
}

function calledAgain(stage: Stage): Error {
  const words = "It called its callback more than once. Is a return missing after the first call?";
  const { failure, call } = failureIn(stage.calls.at(-1), words, { kind: "value" });
  return failed(failure, call);
}

/** Waits for each `resolves` or `rejects` that a test has not. Otherwise any answer would pass it. */
export function finishExpectations(stage: Stage, ms = stage.timeout): void {
  stage.unawaited = stage.unawaited.filter(isPending);
  for (const expectation of stage.unawaited) settled(stage, expectation, ms);
}

/** A promise's value, once it has one. Anything else stays as it is. Either way, what can run now does. */
export function settled(stage: Stage, result: unknown, ms: number = LIMITS.testMs): unknown {
  const { loop } = stage.session;
  if (!isVirtual(result) && result instanceof Promise) {
    result.catch(() => undefined);
    stage.refuse(new ForeignPromise().message);
  }
  if (!isVirtual(result)) return (loop.isBusy && loop.wait(() => true, 0), result);
  VirtualPromise.watch(result, () => undefined, true);
  const wait = loop.wait(() => !isPending(result), ms);
  const { didThrow, value } = VirtualPromise.endingOf(result) ?? {};
  if (value instanceof ForeignPromise) stage.refuse(value.message);
  if (didThrow) throw value;
  if (stage.stuck) throw failed(stage.stuck.failure, stage.stuck.call);
  if (wait !== "done") throw stillWaiting(stage, wait, ms);
  return value;
}

function stillWaiting(stage: Stage, wait: Wait, ms: number): Error {
  const waiting = stage.calls.findLast(({ promise }) => isPending(promise));
  const call = waiting ?? stage.calls.at(-1);
  const timerMs = stage.session.loop.fake?.untilNext();
  const words =
    timerMs !== undefined
      ? `It is still waiting on a timer, which is due ${timerMs} ms after the time that the test has moved the clock to.`
      : waiting
        ? unsettled(wait === "late" ? ms : undefined).text
        : `The test waits for a callback to be called, and that ${wait === "late" ? `has not happened after ${ms / 1000} seconds` : "never happens: nothing is left to run"}.`;
  return failed(failureIn(call, words, { kind: "unsettled" }).failure, call);
}
