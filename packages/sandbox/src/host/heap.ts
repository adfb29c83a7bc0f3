// Arrays as they lie in QuickJS's memory. The layout is that of quickjs.c, in the pinned 32-bit build.
// test/plain.test.ts holds what is read here against what Node makes of the same code.
import { type PlainItem, isJson, MAX_CELLS, type PlainCall } from "./plain";

/** A value is two words: a number or an address, and one of these. Any other tag is part of a float. */
const TAG = { first: -9, string: -7, object: -1, int: 0, bool: 1, null: 2, undefined: 3, last: 7 };
const FLOAT_OFFSET = 0x7ff80000 - TAG.first + 1;

/** In words from an object's start. Its `length` is its first property. */
const OBJECT = { references: 0, flags: 1, shape: 5, properties: 6, items: 9, count: 10 };
/** The class, and whether the object can grow and has no holes. */
const FLAGS = 0xffff0900;
const STRING = { length: 1, text: 4 };

const float = new DataView(new ArrayBuffer(8));

export class Heap {
  private readonly words: Int32Array;

  constructor(private readonly memory: Uint8Array) {
    this.words = new Int32Array(memory.buffer);
  }

  /** Puts each array in its place, in the lists that were parsed into the value at this address. */
  link(address: number, links: PlainCall["links"]): void {
    const { words } = this;
    const lists = this.itemsOf(this.objectIn(address >> 2));
    for (const [list, at, other] of links) {
      const cell = this.itemsOf(this.objectIn(lists + 2 * list)) + 2 * at;
      words[cell] = other < 0 ? 0 : words[lists + 2 * other];
      words[cell + 1] = other < 0 ? TAG.undefined : TAG.object;
      if (other >= 0) words[this.objectIn(cell) + OBJECT.references]++;
    }
  }

  /**
   * Those lists, and the new arrays in them. Gives nothing unless all are still ordinary arrays of
   * plain data, and student code has let go of them. It runs no code, so it cannot be lied to.
   */
  read(address: number): PlainItem[][] | undefined {
    const { words } = this;
    // Student code never gets this one, so it shows what an ordinary array is like.
    const outer = this.objectIn(address >> 2);
    const found = new Map<number, { index: number; references: number }>();
    const refer = (array: number): PlainItem => {
      const entry = found.get(array) ?? { index: found.size, references: 0 };
      found.set(array, entry);
      entry.references++;
      return [entry.index];
    };
    this.cellsOf(outer, refer);
    const lists: PlainItem[][] = [];
    let size = 0;
    for (const array of found.keys()) {
      const length = words[array + OBJECT.properties] >> 2;
      const isOrdinary =
        words[array + OBJECT.shape] === words[outer + OBJECT.shape] &&
        ((words[array + OBJECT.flags] ^ words[outer + OBJECT.flags]) & FLAGS) === 0 &&
        words[length + 1] === TAG.int &&
        words[length] === words[array + OBJECT.count];
      if (!isOrdinary) return undefined;
      size += words[length] + 1;
      if (size > MAX_CELLS) return undefined;
      const cells = this.cellsOf(array, refer);
      if (!cells) return undefined;
      lists.push(cells);
    }
    for (const [array, { references }] of found)
      if (words[array + OBJECT.references] !== references) return undefined;
    return lists;
  }

  private cellsOf(array: number, refer: (array: number) => PlainItem): PlainItem[] | undefined {
    const cells: PlainItem[] = [];
    const first = this.itemsOf(array);
    const count = this.words[array + OBJECT.count];
    for (let at = first; cells.length < count; at += 2) {
      const isObject = this.words[at + 1] === TAG.object;
      const cell = isObject ? refer(this.objectIn(at)) : this.primitiveIn(at);
      if (cell === undefined) return undefined;
      cells.push(cell);
    }
    return cells;
  }

  private primitiveIn(at: number): PlainItem | undefined {
    const low = this.words[at];
    const tag = this.words[at + 1];
    if (tag === TAG.bool) return low !== 0;
    if (tag === TAG.int) return low;
    if (tag === TAG.null) return null;
    if (tag === TAG.undefined) return [];
    if (tag === TAG.string) return this.textOf(low >> 2);
    if (tag >= TAG.first && tag <= TAG.last) return undefined;
    float.setInt32(0, tag + FLOAT_OFFSET);
    float.setInt32(4, low);
    return isJson(float.getFloat64(0)) ? float.getFloat64(0) : undefined;
  }

  private textOf(string: number): string | undefined {
    // The top bit says that each character takes two bytes.
    const word = this.words[string + STRING.length];
    const length = word & 0x7fffffff;
    const Units = word < 0 ? Uint16Array : Uint8Array;
    if (length > MAX_CELLS) return undefined;
    const buffer = this.memory.buffer as ArrayBuffer;
    return String.fromCharCode(...new Units(buffer, 4 * (string + STRING.text), length));
  }

  private objectIn(value: number): number {
    return this.words[value] >> 2;
  }

  private itemsOf(array: number): number {
    return this.words[array + OBJECT.items] >> 2;
  }
}
