// The last resort. Student code is stopped by counting, but a test may loop on what that code gave.
import type { Program } from "@gridbook/source";
import { overLimit, Stopped } from "../faults";
import type { Engine } from "./engine";
import type { Mark } from "./mark";
import { Reserves } from "./reserves";
import { Sandbox } from "./sandbox";
import type { Budget } from "./work";

export class Clock {
  private readonly reserves = new Reserves();
  private reading: [cpuMs: number, wallMs: number] = [0, -Infinity];

  /** `stalls` are the operations that have overrun, in this go or an earlier one. */
  constructor(
    private readonly engine: Engine,
    private readonly program: Program,
    private readonly stalls: Mark[],
  ) {}

  /** For work that runs no test, and so needs no watching. */
  async runUntimed<T>(key: string, budget: Budget, work: (sandbox: Sandbox) => T): Promise<T> {
    const { engine, program, stalls, reserves } = this;
    const stall = stalls.find((each) => each.run === key);
    const sandbox = new Sandbox(
      engine,
      await engine.ready(),
      program,
      key,
      budget,
      reserves,
      stall,
    );
    try {
      return work(sandbox);
    } finally {
      sandbox.close();
    }
  }

  /**
   * Gives `work` a fresh sandbox. It starts again if it overruns, without the call that did.
   * If even that does not end it, this throws `Stopped`.
   */
  async run<T>(key: string, budget: Budget, work: (sandbox: Sandbox) => T): Promise<T> {
    const { stalls } = this;
    const { host } = this.engine;
    for (let patience = 1; ; patience *= 2) {
      let result: { value: T } | undefined;
      const sandbox = await this.runUntimed(key, budget, (sandbox) => {
        // Reading it is a system call, and a slightly older reading serves as well.
        if (performance.now() - this.reading[1] > 100)
          this.reading = [host.cpuMs(), performance.now()];
        host.within(
          sandbox.mark.clockMs * patience,
          () => void (result = { value: work(sandbox) }),
        );
        return sandbox;
      });
      if (result) return result.value;

      // Only processor time since the last call counts. Otherwise the run starts again with longer.
      const [[cpuStart, wallStart], limit] = [this.reading, sandbox.mark.clockMs];
      const used = host.cpuMs() - cpuStart - (sandbox.budgetStart - wallStart);
      if (Math.min(used, performance.now() - sandbox.budgetStart) < limit * 0.75) continue;
      if (stalls.some(({ run }) => run === key) || sandbox.mark.step === 0)
        throw new Stopped(overLimit("calls"));
      stalls.push(sandbox.mark);
    }
  }
}
