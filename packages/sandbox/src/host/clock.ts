// The backstop for time inside built-ins, where no step is counted.
import { Stopped, TOO_MANY_CALLS } from "../faults";
import { LIMITS } from "../limits";
import type { Engine } from "./engine";
import { Sandbox, type Budget, type Mark } from "./sandbox";

/** A whole run may take this many times the limit of one call. */
const CALLS_PER_CLOCK = 4;

export class Clock {
  /** `stalls` are the operations that have overrun, in this go or an earlier one. */
  constructor(
    private readonly engine: Engine,
    private readonly stalls: Mark[],
  ) {}

  /**
   * Gives `work` a fresh sandbox. It starts again if it overruns, without the call that did.
   * If even that does not end it, this throws `Stopped`.
   */
  async run<T>(key: string, budget: Budget, work: (sandbox: Sandbox) => T): Promise<T> {
    const { engine, stalls } = this;
    const { host } = engine;
    const scale = Math.ceil(Math.max(budget.steps / 1e7, budget.calls / LIMITS.calls));
    const full = LIMITS.clockMs * scale;
    const limit = stalls.length === 0 ? full : (LIMITS.repeatClockMs * budget.steps) / 1e6;
    for (let wallMs = limit; ;) {
      const stall = stalls.find((each) => each.run === key);
      const sandbox = new Sandbox(engine, await engine.ready(), key, budget, stall);
      const [cpuStart, wallStart] = [host.cpuMs(), performance.now()];
      let result: { value: T } | undefined;
      try {
        host.within(Math.ceil(wallMs), () => void (result = { value: work(sandbox) }));
      } finally {
        sandbox.close();
        if (!result) engine.discard();
      }
      if (result) return result.value;

      // Only processor time counts: on a busy machine the run starts again with longer.
      const used = host.cpuMs() - cpuStart;
      const usedByLastCall = Math.min(
        used - (sandbox.budgetStart - wallStart),
        performance.now() - sandbox.budgetStart,
      );
      const isStuck = usedByLastCall >= limit * 0.75 || used >= full * CALLS_PER_CLOCK;
      if (isStuck && !stall && sandbox.mark.step > 0) stalls.push(sandbox.mark);
      else if (used < full * CALLS_PER_CLOCK) wallMs *= 2;
      else throw new Stopped({ kind: "loop", text: TOO_MANY_CALLS });
    }
  }
}
