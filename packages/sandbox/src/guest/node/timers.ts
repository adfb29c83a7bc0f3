// The timers are the host's, which keeps the one clock.
import { TIMERS } from "../../protocol";
import { serve } from "../boundary";

type Name = (typeof TIMERS)[number];
type TimerFunction = (first: unknown, ...rest: unknown[]) => unknown;

function timerFunction(name: Name): TimerFunction {
  if (name.startsWith("clear")) return (id) => void serve(name, Number(id));
  const hasDelay = name === "setTimeout" || name === "setInterval";
  return (callback, ...args) => {
    if (typeof callback !== "function")
      throw new TypeError(
        `${name} needs a function to call later, and got ${typeof callback}. Write () => before the call.`,
      );
    const delay = hasDelay ? [Number(args.shift())] : [];
    return serve(name, () => callback(...args), ...delay);
  };
}

export const timers = Object.fromEntries(
  TIMERS.map((name) => [name, timerFunction(name)]),
) as Record<Name, TimerFunction>;
