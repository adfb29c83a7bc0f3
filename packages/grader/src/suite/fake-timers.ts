// Jest's fake timers: a second clock, which only the test moves.
import { type Loop, Timers, VirtualPromise } from "@gridbook/sandbox";

/** Jest gives up after 100,000, each of which would be a call here. */
const MAX_TIMERS = 10_000;

interface Config {
  now?: number | Date;
  doNotFake?: string[];
  advanceTimers?: unknown;
  legacyFakeTimers?: boolean;
}

/** The members of `jest` that are about time. */
export function fakeTimersOf(
  loop: Loop,
  refuse: (message: string) => never,
): Record<string, unknown> {
  const { calendar } = loop;
  /** The date when the fake clock stood at 0. */
  let start = 0;
  // With real timers on, Jest warns and does nothing.
  const fake = (): Timers => loop.fake?.timers ?? new Timers();

  /** Each way to move the clock. `between` runs after each timer. */
  const moves: Record<string, (between: () => void, amount?: number) => void> = {
    advanceTimersByTime(between, ms = 0): void {
      const end = fake().now + ms;
      while (fake().runNext(end)) between();
      fake().moveTo(end);
    },
    runAllTimers(between): void {
      for (let count = 1; fake().runNext(); count++) {
        between();
        if (count >= MAX_TIMERS)
          throw new Error(
            `${MAX_TIMERS} timers have run, and each sets another. Look for an interval that is never cleared.`,
          );
      }
    },
    runOnlyPendingTimers: (between) =>
      moves.advanceTimersByTime(between, (fake().all.at(-1)?.due ?? fake().now) - fake().now),
    advanceTimersToNextTimer(between, steps = 1): void {
      for (; steps > 0 && fake().all.length > 0; steps--)
        moves.advanceTimersByTime(between, fake().all[0].due - fake().now);
    },
  };
  const flush = (): void => loop.flush();
  const both = Object.entries(moves).flatMap(([name, move]) => [
    [name, (amount?: number) => move(() => undefined, amount)],
    [
      `${name}Async`,
      (amount?: number) => VirtualPromise.resolve().then(() => (flush(), move(flush, amount))),
    ],
  ]);

  return {
    ...Object.fromEntries(both),
    useFakeTimers(given: Config | string = {}): void {
      const config = typeof given === "string" ? { legacyFakeTimers: given === "legacy" } : given;
      if (config.advanceTimers)
        refuse(
          "jest.useFakeTimers has advanceTimers, which follows the real clock. Use real timers, whose waits cost no time here.",
        );
      calendar.fake = undefined;
      start = Number(config.now ?? calendar.read());
      loop.fake = { timers: new Timers(), spared: config.doNotFake ?? [] };
      if (!config.legacyFakeTimers && !loop.fake.spared.includes("Date"))
        calendar.fake = (): number => start + fake().now;
    },
    useRealTimers: () => void (loop.fake = calendar.fake = undefined),
    setSystemTime: (time: number | Date = 0) => void (start = Number(time) - fake().now),
    now: () => calendar.read(),
    getTimerCount: () => fake().all.length,
    clearAllTimers: () => void (fake().all.length = 0),
    runAllTicks(): void {
      while (fake().all[0]?.isTick) fake().runNext();
    },
  };
}
