// Jest's fake timers. As in Jest they are Sinon's, here on the sandbox's event loop.
import { type FakeClock, type Loop, Stopped, VirtualPromise } from "@gridbook/sandbox";
import type { Clock } from "@sinonjs/fake-timers";
import { withGlobal } from "../../generated/jest";

/** Jest gives up after 100,000, each of which would be a call here. */
const MAX_TIMERS = 10_000;

const FAKED = ["setTimeout", "setInterval", "setImmediate", "nextTick"] as const;

interface Config {
  now?: number | Date;
  doNotFake?: string[];
  advanceTimers?: unknown;
  legacyFakeTimers?: boolean;
}

/** A clock that is installed nowhere. Its async methods wait on the loop, and not on the host. */
function createClock(loop: Loop, now: number): Clock {
  const nothing = (): number => 0;
  const world = {
    Date,
    Promise: VirtualPromise as unknown as PromiseConstructor,
    setImmediate: loop.timerFunction("later"),
    clearImmediate: nothing,
    setTimeout: nothing,
    clearTimeout: nothing,
    setInterval: nothing,
    clearInterval: nothing,
  };
  return withGlobal(world).createClock(now, MAX_TIMERS);
}

function asFakeClock(clock: Clock, loop: Loop, spared: string[]): FakeClock {
  /** Sinon goes on after a callback throws, so an interval would outlive a test that is over. */
  const endingWithTest = (run: unknown) => (): void => {
    try {
      (run as () => void)();
    } catch (error) {
      if (error instanceof Stopped || loop.isOver()) clock.reset();
      throw error;
    }
  };
  const functions: FakeClock["functions"] = {};
  for (const name of FAKED.filter((each) => !spared.includes(each))) {
    const schedule = clock[name] as (...args: unknown[]) => unknown;
    functions[name] = (run, ...delay): unknown => schedule(endingWithTest(run), ...delay);
  }
  return {
    functions,
    clear(id): void {
      const timer = clock.timers?.get(id);
      if (timer?.type === "Immediate") clock.clearImmediate(id as never);
      else if (timer) clock.clearTimeout(id as never);
    },
    untilNext(): number | undefined {
      if (clock.countTimers() === 0) return undefined;
      const dues = Array.from(clock.timers?.values() ?? [], ({ callAt = 0 }) => callAt - clock.now);
      return dues.length > 0 ? Math.min(...dues) : 0;
    },
  };
}

function rethrowInPlainWords(error: unknown): never {
  if (!(error instanceof Error) || !error.message.startsWith("Aborting after running")) throw error;
  throw new Error(
    `${MAX_TIMERS} timers have run, and each sets another. Look for an interval that is never cleared.`,
  );
}

export function installClock(loop: Loop, config: Config): Clock {
  const { calendar } = loop;
  const spared = config.doNotFake ?? [];
  calendar.fake = undefined;
  const clock = createClock(loop, Number(config.now ?? calendar.read()));
  loop.fake = asFakeClock(clock, loop, spared);
  if (!config.legacyFakeTimers && !spared.includes("Date")) calendar.fake = () => clock.now;
  return clock;
}

export function uninstallClock(loop: Loop): void {
  loop.fake = undefined;
  loop.calendar.fake = undefined;
}

/** The members of `jest` that are about time. */
export function fakeTimersOf(
  loop: Loop,
  refuse: (message: string) => never,
): Record<string, unknown> {
  const { calendar } = loop;
  let clock: Clock | undefined;

  // With real timers on, Jest warns and does nothing.
  const moves = {
    advanceTimersByTime: (ms = 0) => void clock?.tick(ms),
    advanceTimersByTimeAsync: (ms = 0) => VirtualPromise.resolve(clock?.tickAsync(ms)),
    runOnlyPendingTimers: () => void clock?.runToLast(),
    runOnlyPendingTimersAsync: () => VirtualPromise.resolve(clock?.runToLastAsync()),
    runAllTicks: () => clock?.runMicrotasks(),
    runAllTimers(): void {
      try {
        clock?.runAll();
      } catch (error) {
        rethrowInPlainWords(error);
      }
    },
    runAllTimersAsync: () =>
      VirtualPromise.resolve(clock?.runAllAsync()).then(undefined, rethrowInPlainWords),
    advanceTimersToNextTimer(steps = 1): void {
      for (let left = steps; left > 0 && clock?.countTimers(); left--) {
        clock.next();
        // Others may be due at the same time.
        clock.tick(0);
      }
    },
    advanceTimersToNextTimerAsync(steps = 1): VirtualPromise {
      if (steps <= 0) return VirtualPromise.resolve();
      return VirtualPromise.resolve(clock?.nextAsync())
        .then(() => clock?.tickAsync(0))
        .then(() => clock?.countTimers() && moves.advanceTimersToNextTimerAsync(steps - 1));
    },
  };

  return {
    ...moves,
    useFakeTimers(given: Config | string = {}): void {
      const config = typeof given === "string" ? { legacyFakeTimers: given === "legacy" } : given;
      if (config.advanceTimers)
        refuse(
          "jest.useFakeTimers has advanceTimers, which follows the real clock. Use real timers, whose waits cost no time here.",
        );
      clock = installClock(loop, config);
      // Testing Library looks for this mark of Sinon's, and then moves the clock as it waits.
      Object.assign(setTimeout, { clock });
    },
    useRealTimers(): void {
      clock = undefined;
      Reflect.deleteProperty(setTimeout, "clock");
      uninstallClock(loop);
    },
    setSystemTime: (time: number | Date = 0) => clock?.setSystemTime(Number(time)),
    now: () => calendar.read(),
    getTimerCount: () => clock?.countTimers() ?? 0,
    clearAllTimers: () => clock?.reset(),
  };
}
