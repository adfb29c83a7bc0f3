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
  /** Steps that any call may draw on, once its own are used up. The default is `LIMITS.reserveSteps`. */
  reserveSteps?: number;
  /** The same of fuel for built-ins, if that is to be more than goes with those steps. */
  reserve?: number;
}

/** For a run that only looks into a failure, and must be quick. */
export const NO_RESERVE = { reserveSteps: 0, reserve: 0 };

interface Amount {
  steps: number;
  fuel: number;
}

interface Lifetime extends Amount {
  /** When student code last got a new budget, by `performance.now`. */
  renewedAt: number;
}

/** How long an operation may take before the clock, the last resort, ends it. */
export function clockMsFor(budget: Budget): number {
  const reserve = reserveOf(budget);
  const shares =
    (budget.steps + reserve.steps) / STEPS_PER_CLOCK + reserve.fuel / LIMITS.reserveFuel;
  return LIMITS.clockMs * Math.ceil(shares);
}

function reserveOf({ reserveSteps = LIMITS.reserveSteps, reserve = 0 }: Budget): Amount {
  return { steps: reserveSteps, fuel: Math.max(reserve, reserveSteps * LIMITS.fuelPerReserveStep) };
}

/** QuickJS consults the interrupt handler once in this many steps. */
const STEPS_PER_TICK = 10_000;
/** Each so many steps of a budget add `LIMITS.clockMs` to its time. */
const STEPS_PER_CLOCK = 10_000_000;

export class StepMeter {
  /** The most that one call has used, and the sum of them all. */
  peak = 0;
  total = 0;
  /** How many operations have begun. */
  calls = 0;
  /** The steps that the call under way has taken. */
  private steps = 0;
  /** Those that the DOM has taken for it. */
  private domSteps = 0;
  /** The fuel that it was given, without the reserve. It is 0 between calls. */
  private ownFuel = 0;
  private reserve: Amount;

  constructor(
    private readonly interpreter: Interpreter,
    readonly budget: Budget,
    /** What has been used in its sandbox, under this budget and earlier ones. */
    readonly lifetime: Lifetime = { steps: 0, fuel: 0, renewedAt: 0 },
  ) {
    this.reserve = reserveOf(budget);
  }

  /** Starts a call's budget. */
  renew(): void {
    this.settle();
    this.ownFuel = LIMITS.spareFuel + this.budget.steps * LIMITS.fuelPerStep;
    this.interpreter.fuel = this.ownFuel + this.reserve.fuel;
    this.lifetime.renewedAt = performance.now();
  }

  /** Adds up what has been used since the budget was renewed. */
  settle(): void {
    const { steps, ownFuel, reserve, burnt } = this;
    this.lifetime.fuel += burnt;
    this.lifetime.steps += steps;
    reserve.steps = Math.max(0, reserve.steps - Math.max(0, steps - this.budget.steps));
    reserve.fuel = Math.max(0, reserve.fuel - Math.max(0, burnt - ownFuel));
    const used = Math.max(steps, Math.min(burnt, ownFuel) / LIMITS.fuelPerStep);
    this.peak = Math.max(this.peak, used, this.domSteps / LIMITS.domStepsPerStep);
    this.total += used;
    this.steps = 0;
    this.domSteps = 0;
    this.ownFuel = 0;
  }

  /** Takes the reserve away, from the call under way too. */
  forfeitReserve(): void {
    if (this.ownFuel > 0) this.interpreter.fuel -= this.reserve.fuel;
    this.reserve = { steps: 0, fuel: 0 };
  }

  /** Compiling is not the work of any call. */
  exempt(): void {
    this.settle();
    this.interpreter.fuel = LIMITS.compileFuel;
  }

  tick(steps = STEPS_PER_TICK): void {
    this.steps += steps;
  }

  /** A tick that came while the DOM's own code ran. That has a budget of its own, so that a loop round it ends. */
  tickOfDom(): void {
    this.domSteps += STEPS_PER_TICK;
    this.interpreter.fuel += STEPS_PER_TICK * LIMITS.fuelPerDomStep;
  }

  /** Whether the steps are used up, or would be within `ticks`. */
  isSpent(ticks = 0): boolean {
    return this.excess + ticks * STEPS_PER_TICK > this.reserve.steps;
  }

  /** How far the call under way is past its own budget, or the DOM past its. */
  private get excess(): number {
    const { steps } = this.budget;
    return Math.max(this.steps - steps, this.domSteps - steps * LIMITS.domStepsPerStep);
  }

  /** Whether the call under way has gone past its own budget, into the reserve. */
  get isOnReserve(): boolean {
    const usesSteps = this.reserve.steps > 0 && this.excess > 0;
    return usesSteps || (this.reserve.fuel > 0 && this.burnt > this.ownFuel);
  }

  get isOutOfFuel(): boolean {
    return this.interpreter.fuel < 0;
  }

  private get burnt(): number {
    return this.ownFuel && this.ownFuel + this.reserve.fuel - this.interpreter.fuel;
  }
}
