// The time of day, for student code and for the tests. Each reading takes a millisecond.
import { Random } from "@gridbook/kit";
import { START_OF_TIME } from "../limits";

export class Calendar {
  /**
   * Whether days pass between two calls, as between two runs of a program. Seeds that are close give
   * alike first draws, so `new Random(Date.now())` needs that.
   */
  jumps = true;
  wasRead = false;
  /** Set while a test has Jest's fake timers on. That clock stands still between its timers. */
  fake?: () => number;
  private time = START_OF_TIME;
  private chance = new Random(0);
  private lastStep = 0;

  start(seed: number): void {
    [this.time, this.chance] = [START_OF_TIME + seed, new Random(~seed)];
  }

  pass(ms: number): void {
    this.time += ms;
  }

  /** `step` is the operation that asks. A test's own reading has none. */
  read(step = this.lastStep): number {
    this.wasRead = true;
    if (this.fake) return this.fake();
    if (this.jumps && step !== this.lastStep) this.time += this.chance.nextInt(2 ** 30);
    this.lastStep = step;
    return this.time++;
  }
}
