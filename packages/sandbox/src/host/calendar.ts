// The time of day, for student code and for the tests. Each reading takes a millisecond.
import { Random } from "@gridbook/kit";
import { START_OF_TIME } from "../limits";

/** About 12 days. */
const MAX_JUMP_MS = 2 ** 30;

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
  /** Whether a call has begun since student code last read the time. */
  private isNewCall = false;

  start(seed: number): void {
    this.time = START_OF_TIME + seed;
    this.chance = new Random(~seed);
  }

  beginCall(): void {
    this.isNewCall = true;
  }

  pass(ms: number): void {
    this.time += ms;
  }

  /** A test's reading. */
  read(): number {
    this.wasRead = true;
    return this.fake ? this.fake() : this.time++;
  }

  /** Student code's reading. */
  readInCall(): number {
    if (!this.fake) {
      if (this.jumps && this.isNewCall) this.time += this.chance.nextInt(MAX_JUMP_MS);
      this.isNewCall = false;
    }
    return this.read();
  }
}
