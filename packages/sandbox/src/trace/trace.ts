// One call's records, read into steps.
import type { TraceRecord, Value } from "./records";
import type { Access, Routine, Site, Sites } from "./sites";

export interface Step {
  /** From 1. */
  number: number;
  site: Site;
  /** The step that called its function. */
  caller?: Step;
  /** The step before it in the same call of its function. */
  previous?: Step;
  /** As they were when it began. */
  values: Map<string, Value>;
  touches: Touch[];
  misses: Miss[];
  texts: [kind: "out" | "debug" | "typed", text: string, order: number][];
  /** Set if its function ended here. `site` is the return, or the closing brace. */
  exit?: { site: Site; value: Value; values: Map<string, Value> };
}

export interface Touch {
  step: Step;
  id: number;
  key: string;
  isWrite: boolean;
  isOutside: boolean;
  /** Which argument, and which row of it. Absent for any other array. */
  given?: number[];
  access?: Access;
  /** The function that was stepped over, if it happened in there. */
  via?: Routine;
}

export interface Miss {
  step: Step;
  access: Access;
  via?: Routine;
  /** Absent if the object itself is not there. */
  key?: string;
  object: Value;
}

function named({ variables }: Site, list: (string | Value | null)[]): Map<string, Value> {
  const values = new Map<string, Value>();
  list.forEach(
    (value, at) =>
      value && values.set(variables[at], typeof value === "string" ? { text: value } : value),
  );
  return values;
}

export class Trace {
  readonly steps: Step[] = [];
  readonly touches: Touch[] = [];
  /** The ids of the arrays that are arguments or their rows, with the place of each. */
  readonly given = new Map<number, number[]>();
  /** The step that was under way when the call ended. Absent if the call came to its end. */
  last?: Step;
  /** Set if the call ended inside a function that was stepped over: its arguments. */
  within?: { routine: Routine; values: string[] };
  isCut = false;
  private textCount = 0;

  constructor(
    readonly map: Sites,
    records: TraceRecord[],
  ) {
    const stack: (Step | undefined)[] = [];
    let isEntering = false;
    for (const record of records) {
      const step = this.last;
      if (record[0] === "enter") isEntering = true;
      else if (record[0] === "step") {
        const [, index, depth, list] = record;
        const site = map.sites[index];
        const values = named(site, list);
        const previous = isEntering ? undefined : stack[depth];
        stack.length = depth;
        const [number, caller] = [this.steps.length + 1, stack.at(-1)];
        this.last = { number, site, caller, previous, values, touches: [], misses: [], texts: [] };
        this.steps.push((stack[depth] = this.last));
        isEntering = false;
      } else if (record[0] === "leave") {
        const [, index, depth, value, list] = record;
        const ending = isEntering ? undefined : stack[depth];
        if (ending)
          ending.exit = { site: map.sites[index], value, values: named(ending.site, list) };
        stack.length = depth;
        this.last = stack.at(-1);
        isEntering = false;
      } else if (record[0] === "given") this.given.set(record[1], record[2]);
      else if (record[0] === "within")
        this.within = { routine: map.routines[record[1]], values: record[2] };
      else if (record[0] === "cut") this.isCut = true;
      else if (step) this.attach(step, record);
    }
  }

  private attach(step: Step, record: Extract<TraceRecord, { 0: "text" | "touch" | "miss" }>): void {
    if (record[0] === "text") return void step.texts.push([record[1], record[2], this.textCount++]);
    const place = (access: number, via: number): Pick<Miss, "step" | "access" | "via"> => ({
      step,
      access: this.map.accesses[access],
      via: this.map.routines[via],
    });
    if (record[0] === "miss") {
      const [, access, via, key, object] = record;
      return void step.misses.push({ ...place(access, via), key: key ?? undefined, object });
    }
    const [, id, key, isWrite, isOutside, access, via] = record;
    const touch = { ...place(access, via), id, key, isWrite, isOutside, given: this.given.get(id) };
    step.touches.push(touch);
    this.touches.push(touch);
  }
}
