// One event loop for the tests and for student code. Its clock is virtual: when nothing can run, it
// jumps to the next timer. So a wait costs no time, and every run goes in the same order.
import { overLimit, Stopped } from "../faults";
import { LIMITS } from "../limits";
import type { TIMERS } from "../protocol";
import { type Operation } from "../protocol";
import type { Calendar } from "./calendar";
import type { Jobs } from "./jobs";
import { isPending, type Queue, useQueue, VirtualPromise } from "./promise";
import { remoteName } from "./remote";
import { Timers } from "./timers";

/** Why a wait has ended: what it was for has come, nothing is left to run, or the time is up. */
export type Wait = "done" | "idle" | "late";

type Callback = (...args: unknown[]) => unknown;

/** Jest's fake timers: a second clock, which only the test moves. */
export interface FakeClock {
  /** The timer functions that it takes the place of. */
  functions: Partial<Record<(typeof TIMERS)[number], Callback>>;
  clear: (id: number) => void;
  /** How long it is until its next timer, if it has one. */
  untilNext: () => number | undefined;
}

export class Loop implements Queue {
  readonly tasks: Queue["tasks"] = [];
  readonly unhandled: Queue["unhandled"] = new Set();
  readonly real: Timers;
  fake?: FakeClock;
  /** Asked between two turns. True ends any wait. */
  isOver: () => boolean = () => false;
  /** Whether any timer has been set. */
  wasUsed = false;
  private lastId = 0;
  private turns = 0;

  /** `use` does an operation in the sandbox, and throws what that throws. */
  constructor(
    private readonly jobs: Jobs,
    readonly calendar: Calendar,
    private readonly use: (operation: Operation, values: unknown[]) => unknown,
  ) {
    this.real = new Timers((ms) => calendar.pass(ms));
    useQueue(this);
  }

  /** Whether anything is still to run, on either clock. */
  get isBusy(): boolean {
    const { jobs, tasks, unhandled, real, fake } = this;
    const waiting = jobs.rejections.size + tasks.length + unhandled.size + real.all.length;
    return !jobs.isEmpty || waiting > 0 || fake?.untilNext() !== undefined;
  }

  /** Makes `setTimeout`, `clearTimeout`, or another of the timer functions. */
  timerFunction(name: (typeof TIMERS)[number]): Callback {
    if (name.startsWith("clear")) return (id) => this.clear(Number(id));
    const hasDelay = name === "setTimeout" || name === "setInterval";
    return (callback, ...args) => {
      if (typeof callback !== "function") throw new TypeError(`${name} needs a function.`);
      const asked = hasDelay ? Math.trunc(Number(args.shift())) || 0 : 0;
      const run = (): unknown =>
        remoteName(callback) === undefined
          ? callback(...args)
          : this.use("fire", [callback, ...args]);
      this.wasUsed = true;
      const fake = this.fake?.functions[name];
      if (fake) return hasDelay ? fake(run, asked) : fake(run);

      // Node waits at least a millisecond.
      const delay = hasDelay ? Math.max(asked, 1) : 0;
      this.real.add({
        id: ++this.lastId,
        due: this.real.now + delay,
        run,
        period: name === "setInterval" ? delay : undefined,
        isTick: name === "nextTick",
      });
      return this.lastId;
    };
  }

  private clear(id: number): void {
    this.real.clear(id);
    this.fake?.clear(id);
  }

  /**
   * Runs promise jobs until there are none. The two sides take turns of one round each, so a
   * reaction comes after as many rounds as it would in one queue.
   */
  flush(): void {
    const { jobs, tasks } = this;
    while ((!jobs.isEmpty || tasks.length > 0) && !this.isOver()) {
      this.count();
      if (!jobs.isEmpty) this.use("settle", []);
      for (let left = tasks.length; left > 0; left--) tasks.shift()?.();
    }
  }

  /** Runs all that comes due within `ms`, until `isDone`. It throws a timer's error, or an unhandled rejection. */
  wait(isDone: () => boolean, ms: number): Wait {
    const end = this.real.now + ms;
    do {
      this.flush();
      if (this.isOver()) return "done";
      this.throwUnhandled();
      if (isDone()) return "done";
      this.count();
    } while (this.real.runNext(end));
    return this.real.all.length > 0 ? "late" : "idle";
  }

  /** Lets a program come to its end, as Node does: until `result` has settled, and no timer is left. */
  finish(result: unknown): Wait {
    if (!this.isBusy && !isPending(result)) return "done";
    const wait = this.wait(
      () => !isPending(result) && this.real.all.every((timer) => timer.isUnreferenced),
      LIMITS.programMs,
    );
    return isPending(result) ? wait : "done";
  }

  /** Forgets all that was to run. */
  drop(): void {
    if (!this.isBusy) return;
    this.jobs.drop();
    this.unhandled.clear();
    this.tasks.length = 0;
    this.real.all.length = 0;
    this.turns = 0;
  }

  private count(): void {
    if (++this.turns > LIMITS.turns) throw new Stopped(overLimit("chain"));
  }

  private throwUnhandled(): void {
    if (this.jobs.rejections.size > 0) this.use("unhandled", []);
    const [promise] = this.unhandled;
    this.unhandled.clear();
    if (promise) throw VirtualPromise.endingOf(promise)?.value;
  }
}
