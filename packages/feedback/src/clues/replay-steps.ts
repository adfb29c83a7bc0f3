// Turns a trace into the steps that a player shows.
import { printable } from "@gridbook/common";
import { isSame, type Step, textOfValue, Thing, type Trace, type Value } from "@gridbook/sandbox";
import type { Box, Entry, Frame, ReplayStep, Slot, Touch } from "../report/replay";
import type { CellView } from "../report/report";
import { wayTo } from "../report/steps";

const [MAX_FRAMES, MAX_BOXES, MAX_ENTRIES, MAX_CELLS] = [8, 40, 24, 16];
/** How many entries past the last that fits are shown, because they have changed. */
const MAX_LATE = 4;
const FALSY = ["false", "0", "-0", "0n", "NaN", '""', "null", "undefined"];

const hasBox = (value: Value): value is Thing =>
  value instanceof Thing && value.kind !== "function" && value.kind !== "other";

/** A function or a class under its own name is code, and no value worth showing. */
const isDefinition = (name: string, value: Value): boolean =>
  value instanceof Thing && value.kind === "function" && value.label.endsWith(` ${name}]`);

/** A step that calls a followed function is shown before that has done anything, and again after. */
type Phase = "whole" | "calling" | "resumed";

/** One step's picture. `time` is the moment that it shows, and `before` that of the picture before. */
class StepPainter {
  /** The things in sight, nearest first, each with the first way to it. */
  private readonly names = new Map<Thing, string>();
  /** For each row of a board, the board and its index there. */
  private readonly rows = new Map<Value, [Thing, number]>();
  private readonly time: number;

  constructor(
    private readonly trace: Trace,
    private readonly step: Step,
    private readonly phase: Phase,
    private readonly before: number,
  ) {
    this.time = phase === "calling" ? step.time : step.endTime;
  }

  draw(): ReplayStep {
    const { step, phase } = this;
    const stack: Step[] = [];
    for (let at: Step | undefined = step; at; at = at.caller) stack.unshift(at);
    const hiddenFrames = stack.splice(1, stack.length - MAX_FRAMES).length;
    // What has two names is called by the one that the line uses first.
    const own = this.variablesOf(step);
    for (const name of step.site.mentions) this.see(own.get(name), name);
    for (const each of stack.toReversed())
      for (const [name, value] of this.variablesOf(each)) this.see(value, name);
    const returned =
      step.exit?.site.kind === "return" && phase !== "calling" ? step.exit : undefined;
    this.see(returned?.value, "the result");
    for (const [thing, name] of this.names) this.seeInto(thing, name);
    const callTime = this.trace.steps[step.number]?.time;
    const said = (isTyped: boolean): string | undefined => {
      const texts = step.texts
        .filter(({ time }) => phase === "whole" || time < callTime === (phase === "calling"))
        .filter(({ kind }) => (kind === "typed") === isTyped)
        .map(({ text }) => text);
      return texts.length > 0 ? printable(texts.join(isTyped ? "\n" : "")) : undefined;
    };
    return {
      number: step.number,
      isResumed: phase === "resumed",
      at: step.site.at,
      frames: stack.map((each) => this.frameOf(each)),
      hiddenFrames,
      boxes: [...this.names].map(([thing, name]) => this.boxOf(thing, name)),
      touches: this.touches(),
      condition: this.condition(),
      printed: said(false),
      typed: said(true),
      returned: returned && this.slotOf(returned.value),
    };
  }

  private condition(): boolean | undefined {
    const note = this.step.notes.findLast(
      ({ expression: { node, parent }, time }) =>
        parent.type.endsWith("Statement") &&
        "test" in parent &&
        parent.test === node &&
        time <= this.time,
    );
    return note && !FALSY.includes(textOfValue(note.value));
  }

  /** A thing that this step made is shown as finished. Filling it changed nothing that was there. */
  private isNew({ states }: Thing): boolean {
    return states[0]?.time > Math.max(this.step.time, this.before);
  }

  private earlier(thing: Thing): ReturnType<Thing["at"]> {
    return thing.at(this.isNew(thing) ? this.time : this.before);
  }

  private variablesOf(step: Step): Map<string, Value> {
    const isOver = step === this.step && this.phase !== "calling";
    const all = isOver && step.after?.size ? step.after : step.values;
    return new Map([...all].filter(([name, value]) => !isDefinition(name, value)));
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
      else this.see(value, wayTo(thing, name, this.keyOf(thing, key)));
    }
  }

  private keyOf({ kind }: Thing, key: Value): string {
    return kind === "map" || kind === "set" ? textOfValue(key, this.time, 30) : String(key);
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

  private slotOf(value: Value): Slot {
    const { time } = this;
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
    const isChanged = (key: Value): boolean =>
      !earlier.has(key) || !isSame(earlier.get(key), now.get(key));
    const keys = [...now.keys()];
    const late = keys.slice(MAX_ENTRIES).filter(isChanged).slice(0, MAX_LATE);
    return [...keys.slice(0, MAX_ENTRIES), ...late].map((key) => ({
      ...this.slotOf(now.get(key)),
      name: printable(nameOf(key)),
      isChanged: isChanged(key),
    }));
  }

  private frameOf(step: Step): Frame {
    const now = this.variablesOf(step);
    return {
      name: this.trace.map.routines[step.site.owner].name || "(a callback)",
      at: step.site.at,
      variables: this.entriesOf(now, step === this.step ? this.knownVariables() : now, String),
    };
  }

  private knownVariables(): Map<string, Value> {
    const { previous, caller, values } = this.step;
    if (this.phase === "resumed") return values;
    if (previous) return previous.after?.size ? previous.after : previous.values;
    // The arguments are news, except those of the first call, which the title has.
    return caller ? new Map([...values].filter(([name]) => name === "this")) : values;
  }

  private boxOf(thing: Thing, name: string): Box {
    const [now, earlier] = [thing.at(this.time), this.earlier(thing)];
    const { id, kind, label } = thing;
    const nameOf = (key: Value): string => (kind === "set" ? "" : this.keyOf(thing, key));
    const entries = this.entriesOf(now.entries, earlier.entries, nameOf);
    const lost = [...earlier.entries.keys()].filter(
      (key) => kind !== "array" && !now.entries.has(key),
    );
    const cells = this.cellsOf(thing);
    const isChanged = [thing, ...(cells ? now.entries.values() : [])].some(
      (each) => hasBox(each) && each.at(this.time) !== this.earlier(each),
    );
    return {
      id,
      kind: kind as Box["kind"],
      name: printable(name),
      label,
      entries,
      more: now.size - entries.length,
      lost: lost.slice(0, MAX_ENTRIES).map((key) => printable(this.keyOf(thing, key))),
      isChanged,
      cells,
    };
  }

  /** With the changes that a built-in or a stand-in made, which no hook has seen. */
  private touches(): Touch[] {
    const { step, phase } = this;
    const start = Math.max(step.time, this.before);
    // Touches have no time. What a line reads is mostly for its calls, and what it writes from them.
    const own = step.touches.filter(
      ({ isWrite, isOutside }) =>
        phase === "whole" || isOutside || isWrite === (phase === "resumed"),
    );
    const changes = [...this.names.keys(), ...(this.rows.keys() as Iterable<Thing>)].flatMap(
      (thing) => {
        const [now, earlier] = [thing.at(this.time).entries, thing.at(start).entries];
        const keys = thing.kind === "array" && now !== earlier ? [...now.keys()] : [];
        return keys
          .filter((key) => !isSame(now.get(key), earlier.get(key)))
          .map((key) => ({ thing, key: String(key), isWrite: true, isOutside: false }));
      },
    );
    const readsFirst = [...own, ...changes]
      .filter(({ thing, isOutside }) => isOutside || !this.isNew(thing))
      .sort((a, b) => Number(a.isWrite) - Number(b.isWrite));
    const touches = readsFirst.flatMap(({ thing, key, isWrite, isOutside }) => {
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
    });
    const seen = new Set<string>();
    return touches.filter(
      ({ box, path, isWrite }) => seen.size < seen.add(`${box} ${path} ${isWrite}`).size,
    );
  }
}

/** The callers of a step that are over before the next step begins, innermost first. */
function resumedAfter(step: Step, next?: Step): Step[] {
  const waiting = new Set<Step>();
  for (let at = next?.caller; at; at = at.caller) waiting.add(at);
  const over: Step[] = [];
  for (let at = step.caller; at && !waiting.has(at); at = at.caller) over.push(at);
  // One that an error went through is never heard of again.
  return over.filter(({ endTime }) => endTime > step.endTime);
}

const hasNews = ({
  frames,
  boxes,
  touches,
  condition,
  printed,
  typed,
  returned,
}: ReplayStep): boolean =>
  [...frames.at(-1)!.variables, ...boxes].some(({ isChanged }) => isChanged) ||
  [touches[0], condition, printed, typed, returned].some((each) => each !== undefined);

/** The steps whose numbers are within the windows. */
export function replayStepsOf(trace: Trace, windows: [number, number][]): ReplayStep[] {
  const { steps } = trace;
  const isCalling = (step: Step): boolean => steps[step.number]?.caller === step;
  const lastShown = (step: Step): number =>
    isCalling(step) ? step.time : (resumedAfter(step, steps[step.number]).at(-1) ?? step).endTime;
  return steps
    .filter(({ number }) => windows.some(([from, to]) => number >= from && number <= to))
    .flatMap((step) => {
      const before = step.number > 1 ? lastShown(steps[step.number - 2]) : step.time;
      const resumed = resumedAfter(step, steps[step.number]).flatMap((caller, at, all) => {
        const again = new StepPainter(
          trace,
          caller,
          "resumed",
          (all[at - 1] ?? step).endTime,
        ).draw();
        return hasNews(again) || (caller === trace.last && !trace.isCut) ? [again] : [];
      });
      const phase = isCalling(step) ? "calling" : "whole";
      return [new StepPainter(trace, step, phase, before).draw(), ...resumed];
    });
}
