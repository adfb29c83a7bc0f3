// Timers on a clock that moves only when it is told to.

export interface Timer {
  id: number;
  due: number;
  run: () => void;
  /** Set if it repeats. */
  period?: number;
  /** `process.nextTick`'s, which goes before the others. */
  isTick?: boolean;
  /** Set by `unref`. A program does not wait for such a timer. */
  isUnreferenced?: boolean;
}

export class Timers {
  now = 0;
  /** In the order in which they will run. */
  all: Timer[] = [];

  /** `onMove` is told how far the clock moves. */
  constructor(private readonly onMove?: (ms: number) => void) {}

  add(timer: Timer): void {
    const before = this.all.findLastIndex(({ due, isTick }) =>
      timer.isTick ? isTick : due <= timer.due,
    );
    this.all.splice(before + 1, 0, timer);
  }

  clear(id: unknown): void {
    this.all = this.all.filter((timer) => timer.id !== id);
  }

  keepAlive(id: number, isReferenced: boolean): void {
    const timer = this.all.find((each) => each.id === id);
    if (timer) timer.isUnreferenced = !isReferenced;
  }

  moveTo(time: number): void {
    if (time <= this.now) return;
    this.onMove?.(time - this.now);
    this.now = time;
  }

  /** Runs the first timer, unless it is due after `end`. Returns whether it did. */
  runNext(end = Infinity): boolean {
    const [timer] = this.all;
    if (!timer || timer.due > end) return false;
    this.all.shift();
    this.moveTo(timer.due);
    if (timer.period) this.add({ ...timer, due: this.now + timer.period });
    timer.run();
    return true;
  }
}
