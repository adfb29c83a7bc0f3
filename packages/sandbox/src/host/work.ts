// Counts what student code does, so that no verdict depends on how fast the machine is.
import { LIMITS } from "../limits";
import type { Interpreter } from "./interpreter";

/** In steps. Work inside built-ins counts too, at `LIMITS.fuelPerStep`. */
export interface Budget {
  /** For one call, and anew after each line of input. */
  steps: number;
  /** For all the calls of one run. */
  totalSteps: number;
  /** How many calls, reads and other operations the run may start. */
  calls: number;
  /** Fuel for built-ins that any call may draw on, once its own is used up. */
  reserve?: number;
}

/** QuickJS consults the interrupt handler once in this many steps. */
const STEPS_PER_TICK = 10_000;

export class Work {
  /** The most that one budget has been drawn on for, and the sum of them all. */
  peak = 0;
  total = 0;
  private steps = 0;
  private fuel = 0;

  private reserve: number;

  constructor(
    private readonly interpreter: Interpreter,
    readonly budget: Budget,
    /** What has been used in its sandbox, under this budget and earlier ones. */
    readonly lifetime = { steps: 0, fuel: 0 },
  ) {
    this.reserve = budget.reserve ?? 0;
  }

  /** Starts a new budget. */
  renew(): void {
    this.settle();
    this.fuel = LIMITS.spareFuel + this.budget.steps * LIMITS.fuelPerStep;
    this.interpreter.fuel = this.fuel + this.reserve;
  }

  /** Adds up what has been used since the budget was renewed. */
  settle(): void {
    const burnt = this.fuel && this.fuel + this.reserve - this.interpreter.fuel;
    this.lifetime.fuel += burnt;
    this.lifetime.steps += this.steps;
    const used = Math.max(this.steps, Math.min(burnt, this.fuel) / LIMITS.fuelPerStep);
    this.reserve = Math.max(0, this.reserve - Math.max(0, burnt - this.fuel));
    this.peak = Math.max(this.peak, used);
    this.total += used;
    this.steps = this.fuel = 0;
  }

  /** Compiling is not the work of any call. */
  exempt(): void {
    this.settle();
    this.interpreter.fuel = LIMITS.compileFuel;
  }

  tick(steps = STEPS_PER_TICK): void {
    this.steps += steps;
  }

  /** Whether the steps are used up, or would be within `ticks`. */
  isSpent(ticks = 0): boolean {
    return this.steps + ticks * STEPS_PER_TICK > this.budget.steps;
  }

  get isOutOfFuel(): boolean {
    return this.interpreter.fuel < 0;
  }
}
