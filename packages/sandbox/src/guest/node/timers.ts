// The timers are the host's, which keeps the one clock.
import { TIMERS } from "../../protocol";
import { serve } from "../boundary";

type TimerName = (typeof TIMERS)[number];
type TimerFunction = (first: unknown, ...rest: unknown[]) => unknown;

/** What Node's timer functions give. As a number, it is the host's id of the timer. */
export class Timeout {
  #id: number;
  #isReferenced = true;
  readonly #start: () => unknown;

  constructor(start: () => unknown) {
    this.#start = start;
    this.#id = Number(start());
  }

  ref(): this {
    return this.#keepAlive(true);
  }

  unref(): this {
    return this.#keepAlive(false);
  }

  hasRef(): boolean {
    return this.#isReferenced;
  }

  refresh(): this {
    this.close();
    this.#id = Number(this.#start());
    return this.#keepAlive(this.#isReferenced);
  }

  close(): this {
    serve("clearTimeout", this.#id);
    return this;
  }

  [Symbol.toPrimitive](): number {
    return this.#id;
  }

  #keepAlive(isReferenced: boolean): this {
    this.#isReferenced = isReferenced;
    serve("keepAlive", this.#id, isReferenced);
    return this;
  }
}

function timerFunction(name: TimerName): TimerFunction {
  if (name.startsWith("clear")) return (id) => void serve(name, Number(id));
  const hasDelay = name === "setTimeout" || name === "setInterval";
  return (callback, ...args) => {
    if (typeof callback !== "function")
      throw new TypeError(
        `${name} needs a function to call later, and got ${typeof callback}. Write () => before the call.`,
      );
    const delay = hasDelay ? [Number(args.shift())] : [];
    const start = (): unknown => serve(name, () => callback(...args), ...delay);
    return name.startsWith("set") ? new Timeout(start) : void start();
  };
}

export const timers = Object.fromEntries(
  TIMERS.map((name) => [name, timerFunction(name)]),
) as Record<TimerName, TimerFunction>;
