import { Field } from "./model";

/** How many live cells the remembered generations may hold between them: 20 MB. */
const MEMORY = 5_000_000;

/** A world and its past. A generation is remembered as the indices of its live cells. */
export class Timeline {
  /** One entry per generation, from 0 to now. */
  readonly populations: number[] = [];
  live: number[] = [];
  private readonly past: Uint32Array[] = [];
  private remembered = 0;

  constructor(public field: Field) {
    this.show(field);
  }

  get generation(): number {
    return this.populations.length - 1;
  }

  get canGoBack(): boolean {
    return this.past.length > 0;
  }

  advance(next = this.field.step()): void {
    this.past.push(Uint32Array.from(this.live));
    this.remembered += this.live.length + 1;
    while (this.remembered > MEMORY) this.remembered -= this.past.shift()!.length + 1;
    this.show(next);
  }

  goBack(): void {
    const live = this.past.pop();
    if (!live) return;
    this.remembered -= live.length + 1;
    const field = new Field(this.field.rows, this.field.cols);
    for (const at of live) field.bytes[at] = 1;
    this.populations.length -= 2;
    this.show(field);
  }

  set(row: number, col: number, isAlive: boolean): void {
    this.field.bytes[this.field.index(row, col)] = Number(isAlive);
    this.replace(this.field);
  }

  /** Changes the present generation. */
  replace(field: Field): void {
    this.populations.pop();
    this.show(field);
  }

  private show(field: Field): void {
    const live: number[] = [];
    for (let at = field.bytes.indexOf(1); at >= 0; at = field.bytes.indexOf(1, at + 1))
      live.push(at);
    this.field = field;
    this.live = live;
    this.populations.push(live.length);
  }
}
