// Draws one step of a replay: the calls in progress with their variables, the arrays and objects that
// those lead to, and what the step read, wrote and printed. report/replay.ts describes the result.
import { groupBy, printable } from "@gridbook/common";
import {
  isSame,
  type State,
  type Step,
  textOfValue,
  Thing,
  type Trace,
  type Value,
} from "@gridbook/sandbox";
import type { PagePainter } from "../page/page-steps";
import type { Box, CallFrame, Entry, ReplayStep, Slot, TouchView } from "../report/replay";
import type { CellView } from "../report/report";
import { wayTo } from "../report/steps";
import { callStackOf, isArray, isFunctionValue } from "./traced-failure";

const MAX_FRAMES = 8;
const MAX_BOXES = 40;
const MAX_ENTRIES = 24;
/** Entries past `MAX_ENTRIES` are shown only if they have changed, and only this many. */
const MAX_LATE_ENTRIES = 4;
const MAX_BOARD_SIDE = 16;
const MAX_KEY_LENGTH = 30;

const FALSY = ["false", "0", "-0", "0n", "NaN", '""', "null", "undefined"];

/** Most steps are drawn whole. One that calls a traced function is drawn before the call, and after. */
type StepPhase = "whole" | "calling" | "resumed";

type TracedTouch = Step["touches"][number];

type BoxedThing = Thing & { kind: Box["kind"] };

const hasBox = (value: Value): value is BoxedThing =>
  value instanceof Thing && value.kind !== "function" && value.kind !== "other";

/** A function or a class under its own name is code, and no value worth showing. */
const isDefinition = (name: string, value: Value): boolean =>
  isFunctionValue(value) && value.label.endsWith(` ${name}]`);

const variablesAfter = ({ after, values }: Step): Map<string, Value> =>
  after?.size ? after : values;

export class StepPainter {
  /** The things that get a box, nearest first, each with the first way that was found to it. */
  private readonly names = new Map<BoxedThing, string>();
  /** Rows are drawn inside their board, and get no box. */
  private readonly rows = new Map<Thing, { board: BoxedThing; index: number }>();
  /** The moment that the picture shows. */
  private readonly time: number;

  /** `lastShown` is the moment of the picture before. What has changed since then is marked. */
  constructor(
    private readonly trace: Trace,
    private readonly step: Step,
    private readonly phase: StepPhase,
    private readonly lastShown: number,
  ) {
    this.time = phase === "calling" ? step.time : step.endTime;
  }

  draw(pages: PagePainter): ReplayStep {
    const { step, phase } = this;
    // Of a deep stack, keep the outermost call and the innermost ones.
    const stack = callStackOf(step).reverse();
    const hiddenFrames = stack.splice(1, stack.length - MAX_FRAMES).length;
    const hasReturned = step.exit?.site.kind === "return" && phase !== "calling";
    const returned = hasReturned ? step.exit : undefined;
    this.nameThings(stack, returned?.value);

    const { printed, typed } = this.dialogue();
    return {
      number: step.number,
      isResumed: phase === "resumed",
      at: step.site.at,
      frames: stack.map((each) => this.frameOf(each)),
      hiddenFrames,
      boxes: [...this.names].map(([thing, name]) => this.boxOf(thing, name)),
      touches: this.touches(),
      condition: this.condition(),
      printed,
      typed,
      returned: returned && this.slotOf(returned.value),
      page: pages.draw(Math.max(step.time, this.lastShown), this.time),
    };
  }

  /** Fills in `names` and `rows`. A thing with two names is called by the one that the line uses. */
  private nameThings(stack: Step[], result: Value): void {
    const own = this.variablesOf(this.step);
    for (const name of this.step.site.mentions) this.name(own.get(name), name);
    for (const step of stack.toReversed())
      for (const [name, value] of this.variablesOf(step)) this.name(value, name);
    this.name(result, "the result");
    // This loop also visits what it adds, so the search is breadth first.
    for (const [thing, name] of this.names) this.nameContents(thing, name);
  }

  private name(value: Value, name: string): void {
    if (hasBox(value) && !this.names.has(value) && this.names.size < MAX_BOXES)
      this.names.set(value, name);
  }

  private nameContents(thing: BoxedThing, name: string): void {
    const isBoard = this.cellsOf(thing) !== undefined;
    for (const [key, value] of [...thing.at(this.time).entries].slice(0, MAX_ENTRIES)) {
      // A row that is met a second time does get a box, to show that it is in two places.
      const isNewRow = isBoard && value instanceof Thing && !this.rows.has(value);
      if (isNewRow) this.rows.set(value, { board: thing, index: Number(key) });
      else this.name(value, wayTo(thing, name, this.textOfKey(thing, key)));
    }
  }

  /** What was printed and typed in this phase of the step. */
  private dialogue(): Pick<ReplayStep, "printed" | "typed"> {
    const { step, phase } = this;
    const callTime = this.trace.steps[step.number]?.time;
    const texts = step.texts.filter(({ time }) => {
      const isBeforeCall = time < callTime;
      return phase === "whole" || isBeforeCall === (phase === "calling");
    });
    const joined = (some: Step["texts"], separator: string): string | undefined =>
      some.length > 0 ? printable(some.map(({ text }) => text).join(separator)) : undefined;
    const printed = texts.filter(({ kind }) => kind !== "typed");
    const typed = texts.filter(({ kind }) => kind === "typed");
    return { printed: joined(printed, ""), typed: joined(typed, "\n") };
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

  private isMadeInStep({ states }: Thing): boolean {
    return states[0]?.time > Math.max(this.step.time, this.lastShown);
  }

  /** A thing that this step made is shown as finished. Filling it changed nothing that was there. */
  private earlierStateOf(thing: Thing): State {
    return thing.at(this.isMadeInStep(thing) ? this.time : this.lastShown);
  }

  private variablesOf(step: Step): Map<string, Value> {
    const isOver = step === this.step && this.phase !== "calling";
    const all = isOver ? variablesAfter(step) : step.values;
    return new Map([...all].filter(([name, value]) => !isDefinition(name, value)));
  }

  /** The variables of this step's function, as the student last saw them. */
  private earlierVariables(): Map<string, Value> {
    const { previous, caller, values } = this.step;
    if (this.phase === "resumed") return values;
    if (previous) return variablesAfter(previous);
    // A function's arguments are new, except those of the outermost call, which the title shows.
    return caller ? new Map([...values].filter(([name]) => name === "this")) : values;
  }

  private textOfKey({ kind }: Thing, key: Value): string {
    const isAnyValue = kind === "map" || kind === "set";
    return isAnyValue ? textOfValue(key, this.time, MAX_KEY_LENGTH) : String(key);
  }

  /** Undefined unless it is a board: an array of arrays, of which some begin with a boolean. */
  private cellsOf(thing: Thing): CellView[][] | undefined {
    const itemsOf = (value: Value): Value[] | undefined =>
      isArray(value)
        ? [...value.at(this.time).entries.values()].slice(0, MAX_BOARD_SIDE)
        : undefined;
    const rows = itemsOf(thing)?.map(itemsOf) ?? [];
    if (!rows.every((row) => row !== undefined)) return undefined;
    if (!rows.some((row) => typeof row[0] === "boolean")) return undefined;
    const width = Math.max(...rows.map((row) => row.length));
    return rows.map((row) => Array.from({ length: width }, (_, column) => cellAt(row, column)));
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
    const late = keys.slice(MAX_ENTRIES).filter(isChanged).slice(0, MAX_LATE_ENTRIES);
    return [...keys.slice(0, MAX_ENTRIES), ...late].map((key) => ({
      ...this.slotOf(now.get(key)),
      name: printable(nameOf(key)),
      isChanged: isChanged(key),
    }));
  }

  private frameOf(step: Step): CallFrame {
    const now = this.variablesOf(step);
    const earlier = step === this.step ? this.earlierVariables() : now;
    return {
      name: this.trace.map.routines[step.site.owner].name || "(a callback)",
      at: step.site.at,
      variables: this.entriesOf(now, earlier, String),
    };
  }

  private boxOf(thing: BoxedThing, name: string): Box {
    const { id, kind, label } = thing;
    const now = thing.at(this.time);
    const earlier = this.earlierStateOf(thing);
    const nameOf = (key: Value): string => (kind === "set" ? "" : this.textOfKey(thing, key));
    const entries = this.entriesOf(now.entries, earlier.entries, nameOf);
    const lost = [...earlier.entries.keys()].filter(
      (key) => kind !== "array" && !now.entries.has(key),
    );
    const cells = this.cellsOf(thing);
    const drawnInBox = cells ? [thing, ...now.entries.values()] : [thing];
    const isChanged = drawnInBox.some(
      (each) => hasBox(each) && each.at(this.time) !== this.earlierStateOf(each),
    );
    return {
      id,
      kind,
      name: printable(name),
      label,
      entries,
      more: now.size - entries.length,
      lost: lost.slice(0, MAX_ENTRIES).map((key) => printable(this.textOfKey(thing, key))),
      isChanged,
      cells,
    };
  }

  /** The elements that the step read, and then those that it wrote, each once. */
  private touches(): TouchView[] {
    const { step, phase } = this;
    // A touch has no time. Most often a line reads before its calls, and writes after them.
    const recorded = step.touches.filter(
      ({ isWrite, isOutside }) =>
        phase === "whole" || isOutside || isWrite === (phase === "resumed"),
    );
    const views = [...recorded, ...this.changedElements()]
      .filter(({ thing, isOutside }) => isOutside || !this.isMadeInStep(thing))
      .sort((a, b) => Number(a.isWrite) - Number(b.isWrite))
      .flatMap((touch) => this.viewOfTouch(touch) ?? []);
    const repeats = groupBy(views, ({ box, path, isWrite }) => `${box} ${path} ${isWrite}`);
    return [...repeats.values()].map(([first]) => first);
  }

  /** The trace has no touch for a write by a built-in or a stand-in, so states are compared too. */
  private changedElements(): TracedTouch[] {
    const start = Math.max(this.step.time, this.lastShown);
    return [...this.names.keys(), ...this.rows.keys()].flatMap((thing) => {
      const now = thing.at(this.time).entries;
      const earlier = thing.at(start).entries;
      if (thing.kind !== "array" || now === earlier) return [];
      return [...now.keys()]
        .filter((key) => !isSame(now.get(key), earlier.get(key)))
        .map((key) => ({ thing, key: String(key), isWrite: true, isOutside: false }));
    });
  }

  private viewOfTouch({ thing, key, isWrite, isOutside }: TracedTouch): TouchView | undefined {
    const row = this.rows.get(thing);
    const owner = row?.board ?? thing;
    const name = hasBox(owner) && this.names.get(owner);
    if (!name) return undefined;
    // Reading a row of a board is only the way to one of its cells.
    if (!isWrite && !isOutside && this.cellsOf(thing)) return undefined;
    const index = Number.isNaN(Number(key)) ? printable(key) : Number(key);
    const path = row ? [row.index, index] : [index];
    return { name: printable(name), box: owner.id, path, isWrite, isOutside };
  }
}

function cellAt(row: Value[], column: number): CellView {
  if (column >= row.length) return "none";
  if (typeof row[column] !== "boolean") return "other";
  return row[column] ? "on" : "off";
}
