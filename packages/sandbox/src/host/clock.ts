// The last resort. Student code is stopped by counting, but a test may loop on what that code gave.
import type { Program } from "@gridbook/source";
import { overLimit, Stopped } from "../faults";
import type { Engine } from "./engine";
import type { Interpreter } from "./interpreter";
import type { Mark } from "./mark";
import { Reserves } from "./reserves";
import { Sandbox } from "./sandbox";
import type { Budget } from "./step-meter";

/** To read the processor's time is a system call, and a reading this old serves as well. */
const READING_LIFE_MS = 100;
/** A run that has had less than this share of its time was only held up by a busy machine. */
const FAIR_SHARE = 0.75;

export class Clock {
  private readonly reserves = new Reserves();
  private reading = { cpuMs: 0, wallMs: -Infinity };

  /** `stalls` are the operations that have overrun, in this go or an earlier one. */
  constructor(
    private readonly engine: Engine,
    private readonly program: Program,
    private readonly stalls: Mark[],
  ) {}

  /** The engine serves one sandbox at a time, so nothing may be awaited between this and its use. */
  open(interpreter: Interpreter, run: string, budget: Budget): Sandbox {
    const { engine, program, reserves } = this;
    const stall = this.stalls.find((each) => each.run === run);
    return new Sandbox(engine, interpreter, program, { run, budget, reserves, stall });
  }

  /** For work that runs no test, and so needs no watching. */
  async runUntimed<T>(run: string, budget: Budget, work: (sandbox: Sandbox) => T): Promise<T> {
    const sandbox = this.open(await this.engine.ready(), run, budget);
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
  async run<T>(run: string, budget: Budget, work: (sandbox: Sandbox) => T): Promise<T> {
    for (let patience = 1; ; patience *= 2) {
      let result: { value: T } | undefined;
      const sandbox = await this.runUntimed(run, budget, (fresh) => {
        this.refreshReading();
        this.engine.host.within(fresh.progress.mark.clockMs * patience, () => {
          result = { value: work(fresh) };
        });
        return fresh;
      });
      if (result) return result.value;
      if (!this.hasStalled(sandbox)) continue;

      const { mark } = sandbox.progress;
      const hasStalledBefore = this.stalls.some((each) => each.run === run);
      if (hasStalledBefore || mark.step === 0) throw new Stopped(overLimit("calls"));
      this.stalls.push(mark);
    }
  }

  private refreshReading(): void {
    if (performance.now() - this.reading.wallMs <= READING_LIFE_MS) return;
    this.reading = { cpuMs: this.engine.host.cpuMs(), wallMs: performance.now() };
  }

  /** Only processor time since the last call counts, so that no verdict depends on the machine's load. */
  private hasStalled({ work, progress }: Sandbox): boolean {
    const { renewedAt } = work.lifetime;
    const cpuMs = this.engine.host.cpuMs() - this.reading.cpuMs;
    const cpuSinceCall = cpuMs - (renewedAt - this.reading.wallMs);
    const wallSinceCall = performance.now() - renewedAt;
    return Math.min(cpuSinceCall, wallSinceCall) >= progress.mark.clockMs * FAIR_SHARE;
  }
}
