// Turns a trace into the steps that a player shows.
import { printable } from "@gridbook/common";
import { isSame, type Step, textOfValue, Thing, type Trace, type Value } from "@gridbook/sandbox";
import type { Box, Entry, Frame, ReplayStep, Slot, Touch } from "../replay";
import type { CellView } from "../report";

const [MAX_FRAMES, MAX_BOXES, MAX_ENTRIES, MAX_CELLS] = [8, 40, 24, 16];

const hasBox = (value: Value): value is Thing =>
  value instanceof Thing && value.kind !== "function" && value.kind !== "other";

/** One step's picture. `time` is the moment that it shows, and `before` that of the picture before. */
class Scene {
  /** The things in sight, nearest first, each with the first way to it. */
  private readonly names = new Map<Thing, string>();
  /** For each row of a board, the board and its index there. */
  private readonly rows = new Map<Value, [Thing, number]>();
  private readonly time: number;

  constructor(
    private readonly trace: Trace,
    private readonly step: Step,
    /** Whether it calls a function that is followed. It is then shown before that has done anything. */
    private readonly isCalling: boolean,
    private readonly before: number,
  ) {
    this.time = isCalling ? step.time : step.endTime;
  }

  draw(): ReplayStep {
    const { step } = this;
    const stack: Step[] = [];
    for (let at: Step | undefined = step; at; at = at.caller) stack.unshift(at);
    const hiddenFrames = stack.splice(1, stack.length - MAX_FRAMES).length;
    for (const each of stack.toReversed())
      for (const [name, value] of this.variablesOf(each)) this.see(value, name);
    const returned = step.exit?.site.kind === "return" && !this.isCalling ? step.exit : undefined;
    this.see(returned?.value, "the result");
    for (const [thing, name] of this.names) this.seeInto(thing, name);
    const said = (isTyped: boolean): string | undefined => {
      const texts = step.texts
        .filter(({ kind }) => (kind === "typed") === isTyped)
        .map(({ text }) => text);
      return texts.length > 0 ? printable(texts.join(isTyped ? "\n" : "")) : undefined;
    };
    return {
      number: step.number,
      at: step.site.at,
      frames: stack.map((each) => this.frameOf(each)),
      hiddenFrames,
      boxes: [...this.names.keys()].map((thing) => this.boxOf(thing)),
      touches: this.touches(),
      printed: said(false),
      typed: said(true),
      returned:
        step.exit?.site.kind === "return" ? this.slotOf(step.exit.value, step.endTime) : undefined,
    };
  }

  private variablesOf(step: Step): Map<string, Value> {
    const isOver = step === this.step && !this.isCalling;
    return isOver && step.after?.size ? step.after : step.values;
  }

  private see(value: Value, name: string): void {
    if (hasBox(value) && !this.names.has(value) && this.names.size < MAX_BOXES)
      this.names.set(value, name);
  }

  private seeInto(thing: Thing, name: string): void {
    const isBoard = this.cellsOf(thing);
    for (const [key, value] of [...thing.at(this.time).entries].slice(0, MAX_ENTRIES)) {
      // A row that is in two places is worth seeing as one.
      if (isBoard && !this.rows.has(value)) this.rows.set(value, [thing, key as number]);
      else
        this.see(
          value,
          thing.kind === "object" ? `${name}.${String(key)}` : `${name}[${textOfValue(key)}]`,
        );
    }
  }

  private cellsOf(thing: Thing): CellView[][] | undefined {
    const itemsOf = (value: Value): Value[] | undefined =>
      hasBox(value) && value.kind === "array"
        ? [...value.at(this.time).entries.values()].slice(0, MAX_CELLS)
        : undefined;
    const rows = itemsOf(thing)?.map(itemsOf) ?? [];
    if (!rows.every((row) => row !== undefined) || !rows.some((row) => typeof row[0] === "boolean"))
      return undefined;
    const width = Math.max(...rows.map((row) => row.length));
    const cellOf = (value: Value): CellView =>
      value === true ? "on" : value === false ? "off" : "other";
    return rows.map((row) =>
      Array.from({ length: width }, (_, at) => (at < row.length ? cellOf(row[at]) : "none")),
    );
  }

  private slotOf(value: Value, time = this.time): Slot {
    const cells = hasBox(value) && this.cellsOf(value);
    const text = cells
      ? `${value.at(time).size} by ${cells[0].length} board`
      : textOfValue(value, time);
    return {
      text: printable(text),
      box: hasBox(value) && this.names.has(value) ? value.id : undefined,
    };
  }

  private entriesOf(
    now: Map<Value, Value>,
    earlier: Map<Value, Value>,
    nameOf: (key: Value) => string,
  ): Entry[] {
    return [...now].slice(0, MAX_ENTRIES).map(([key, value]) => ({
      ...this.slotOf(value),
      name: printable(nameOf(key)),
      isChanged: !earlier.has(key) || !isSame(earlier.get(key), value),
    }));
  }

  private frameOf(step: Step): Frame {
    const [now, { previous, site }] = [this.variablesOf(step), step];
    // What a step was shown without, because it was still calling, is news in the next.
    const wasCalling = previous && this.trace.steps[previous.number]?.caller === previous;
    const earlier =
      step !== this.step ? now : (!wasCalling && previous?.after) || (previous ?? step).values;
    return {
      name: this.trace.map.routines[site.owner].name || "(a callback)",
      at: site.at,
      variables: this.entriesOf(now, earlier, String),
    };
  }

  private boxOf(thing: Thing): Box {
    const [now, earlier] = [thing.at(this.time), thing.at(this.before)];
    const { id, kind, label } = thing;
    const nameOf = (key: Value): string =>
      kind === "set" ? "" : kind === "map" ? textOfValue(key, this.time, 30) : String(key);
    const entries = this.entriesOf(now.entries, earlier.entries, nameOf);
    const cells = this.cellsOf(thing);
    const isChanged = [thing, ...(cells ? now.entries.values() : [])].some(
      (each) => hasBox(each) && each.at(this.time) !== each.at(this.before),
    );
    return {
      id,
      kind: kind as Box["kind"],
      label,
      entries,
      more: now.size - entries.length,
      isChanged,
      cells,
    };
  }

  /** With the changes that a built-in or a stand-in made, which no hook has seen. */
  private touches(): Touch[] {
    const changes = [...this.names.keys(), ...(this.rows.keys() as Iterable<Thing>)].flatMap(
      (thing) => {
        const [now, earlier] = [thing.at(this.time).entries, thing.at(this.step.time).entries];
        const keys = thing.kind === "array" && now !== earlier ? [...now.keys()] : [];
        return keys
          .filter((key) => !isSame(now.get(key), earlier.get(key)))
          .map((key) => ({ thing, key: String(key), isWrite: true, isOutside: false }));
      },
    );
    const touches = [...this.step.touches, ...changes].flatMap(
      ({ thing, key, isWrite, isOutside }) => {
        const [owner, row] = this.rows.get(thing) ?? [thing];
        const name = this.names.get(owner);
        // Reading a row is only the way to its cell.
        if (!name || (!isWrite && !isOutside && this.cellsOf(thing))) return [];
        const index = Number.isNaN(Number(key)) ? printable(key) : Number(key);
        return {
          name: printable(name),
          box: owner.id,
          path: row === undefined ? [index] : [row, index],
          isWrite,
          isOutside,
        };
      },
    );
    const seen = new Set<string>();
    return touches.filter(
      ({ box, path, isWrite }) => seen.size < seen.add(`${box} ${path} ${isWrite}`).size,
    );
  }
}

/** The steps whose numbers are within the windows. */
export function framesOf(trace: Trace, windows: [number, number][]): ReplayStep[] {
  const { steps } = trace;
  const isCalling = (step: Step): boolean => steps[step.number]?.caller === step;
  return steps
    .filter(({ number }) => windows.some(([from, to]) => number >= from && number <= to))
    .map((step) => {
      const earlier = steps[step.number - 2] as Step | undefined;
      const before = !earlier ? step.time : isCalling(earlier) ? earlier.time : earlier.endTime;
      return new Scene(trace, step, isCalling(step), before).draw();
    });
}
