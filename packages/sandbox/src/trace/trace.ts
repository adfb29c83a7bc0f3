// One call's records, read into steps. A `time` is a place among the records.
import type { PageSnapshot } from "../page";
import type { Sent, TraceRecord } from "./records";
import type { Access, Expression, Routine, Site, Sites } from "./sites";
import { Spelled, Thing, type State, type Value } from "./things";

export interface Step {
  /** From 1. */
  number: number;
  site: Site;
  /** When it began, and when it was last heard of. */
  time: number;
  endTime: number;
  /** The step that called its function. */
  caller?: Step;
  /** The step before it in the same call of its function, and that call's first. */
  previous?: Step;
  first?: Step;
  /** The variables as it found them, and as it left them. */
  values: Map<string, Value>;
  after?: Map<string, Value>;
  notes: Note[];
  /** Its reads and writes of elements, with those of the functions that it steps over. */
  touches: MemberAccess[];
  misses: Miss[];
  texts: { kind: "out" | "debug" | "typed"; text: string; time: number }[];
  /** Set if its function ended here. `site` is the return, or the closing brace. */
  exit?: { site: Site; value: Value };
}

/** The value that an expression had. */
export interface Note {
  expression: Expression;
  value: Value;
  step: Step;
  time: number;
  /** The last steps of the student's functions that ran for it, after its parts were worked out. */
  exits: Step[];
}

export interface MemberAccess {
  thing: Thing;
  key: string;
  isWrite: boolean;
  isOutside: boolean;
}

/** A read of an element or a property that is not there. */
export interface Miss {
  step: Step;
  time: number;
  access: Access;
  /** The function that was stepped over, if it happened in there. */
  via?: Routine;
  /** Absent if the object itself is not there. */
  key?: string;
  object: Value;
}

/** An error that the student's own `catch` took. */
export interface Catch {
  error: Value;
  from: Step;
  site: Site;
}

export class Trace {
  readonly steps: Step[] = [];
  readonly notes: Note[] = [];
  readonly catches: Catch[] = [];
  /** The step in which each state of a thing came about, or in which the thing was first seen. */
  readonly authors = new Map<State, Step>();
  /** Each state of the page, and each thing that the test did to it. */
  readonly pages: { time: number; snapshot: PageSnapshot }[] = [];
  readonly actions: { time: number; text: string; key?: string }[] = [];
  /** The call's `this`, and then its arguments. */
  given: Value[] = [];
  /** The step that was under way when the call ended. Absent if the call came to its end. */
  last?: Step;
  /** Set if the call ended inside a function that was stepped over: its arguments. */
  within?: { routine: Routine; values: Value[] };
  isCut = false;
  private readonly things: Thing[] = [];
  private readonly stack: (Step | undefined)[] = [];
  private exits: Step[] = [];
  private isEntering = false;
  private time = 0;

  constructor(
    readonly map: Sites,
    records: TraceRecord[],
  ) {
    for (const [type, ...rest] of records) {
      this.time++;
      if (this.last && type !== "step" && type !== "action") this.last.endTime = this.time;
      Reflect.apply(this.readers[type], undefined, rest);
    }
  }

  private readonly readers: { [R in TraceRecord as R[0]]: (...rest: Rest<R>) => unknown } = {
    given: (values) => (this.given = values.map(this.decode)),
    enter: () => (this.isEntering = true),
    step: (site, depth, values) => this.begin(this.map.sites[site], depth, values),
    after: (values) => {
      const { last } = this;
      if (last) last.after = this.named([...last.site.variables, ...last.site.declares], values);
    },
    leave: (site, depth, value) => {
      const ending = this.isEntering ? undefined : this.stack[depth];
      if (ending) ending.exit = { site: this.map.sites[site], value: this.decode(value) };
      this.exits = [...(this.held.get(depth) ?? [])];
      if (ending) this.exits.push(ending);
      this.unwind(depth);
    },
    pause: (wait, depth) => {
      this.paused.set(wait, this.stack.slice(0, depth + 1));
      this.unwind(depth);
    },
    resume: (wait) => {
      const stack = this.paused.get(wait) ?? [];
      this.stack.splice(0, Infinity, ...stack);
      this.unwind(stack.length);
    },
    caught: (site, depth, error) => {
      const { last: from, map } = this;
      if (from) this.catches.push({ error: this.decode(error), from, site: map.sites[site] });
      this.unwind(depth + 1);
    },
    note: (index, sent) => {
      const { last: step, time, exits } = this;
      if (!step) return;
      const note = {
        expression: this.map.expressions[index],
        value: this.decode(sent),
        step,
        time,
        exits,
      };
      this.exits = [];
      this.notes.push(note);
      step.notes.push(note);
      this.learnPrivate(note);
    },
    thing: (id, kind, label) => (this.things[id] = new Thing(id, kind, label)),
    holds: (id, size, content) => {
      const thing = this.things[id];
      const values = content.map(this.decode);
      const entries = new Map<Value, Value>();
      if (thing.kind === "array") values.forEach((value, index) => entries.set(index, value));
      else for (let at = 0; at < values.length; at += 2) entries.set(values[at], values[at + 1]);
      // The guest cannot list private fields, so those that are known already are carried over.
      const hidden = [...thing.at().entries].filter(
        ([key]) => thing.kind === "object" && isPrivate(key),
      );
      this.hold(thing, size + hidden.length, new Map([...entries, ...hidden]));
    },
    touch: (id, key, isWrite, isOutside) =>
      this.last?.touches.push({ thing: this.things[id], key, isWrite, isOutside }),
    miss: (access, via, key, object) => {
      const { last: step, time, map } = this;
      const place = { access: map.accesses[access], via: map.routines[via], key: key ?? undefined };
      step?.misses.push({ ...place, step, time, object: this.decode(object) });
    },
    text: (kind, text) => this.last?.texts.push({ kind, text, time: this.time }),
    within: (routine, values) =>
      (this.within = { routine: this.map.routines[routine], values: values.map(this.decode) }),
    page: (snapshot) => this.pages.push({ time: this.time, snapshot }),
    action: (text, key) => {
      if (key && this.actions.at(-1)?.key === key) this.actions.pop();
      this.actions.push({ time: this.time, text, key });
    },
    cut: () => (this.isCut = true),
  };

  /** The calls that were in progress when each wait began. */
  private readonly paused = new Map<number, (Step | undefined)[]>();
  /** By depth, the exits that the calling step had gathered when a function was entered. */
  private readonly held = new Map<number, Step[]>();

  private begin(site: Site, depth: number, sent: Sent[]): void {
    const { stack, time } = this;
    const previous = this.isEntering ? undefined : stack[depth];
    const values = this.named(site.variables, sent);
    if (this.isEntering) this.held.set(depth, this.exits);
    this.exits = [];
    this.unwind(depth);
    // A loop's head has no variable in sight yet, and its first turn is one step with it.
    const head = site.head === undefined ? undefined : this.map.sites[site.head];
    if (previous?.site.isHead && site.isEach && head === previous.site) {
      previous.site = site;
      previous.values = values;
      stack[depth] = previous;
      this.last = previous;
      return;
    }
    if (previous?.site.isHead) previous.after = new Map([...values, ...(previous.after ?? [])]);
    const step: Step = {
      number: this.steps.length + 1,
      site,
      time,
      endTime: time,
      caller: stack.at(-1),
      previous,
      values,
      notes: [],
      touches: [],
      misses: [],
      texts: [],
    };
    step.first = previous?.first ?? step;
    this.steps.push(step);
    stack[depth] = step;
    this.last = step;
  }

  private unwind(depth: number): void {
    this.stack.length = depth;
    this.last = this.stack.at(-1);
    this.isEntering = false;
  }

  private hold(thing: Thing, size: number, entries: State["entries"]): void {
    const state = { time: this.time, size, entries };
    thing.states.push(state);
    if (this.last) this.authors.set(state, this.last);
  }

  /** Nothing can list an object's private fields, so they are known only from the code that uses them. */
  private learnPrivate({ expression: { node }, value, step }: Note): void {
    let place = node;
    if (node.type === "AssignmentExpression") place = node.left;
    if (node.type === "UpdateExpression") place = node.argument;
    if (place.type !== "MemberExpression" || place.property.type !== "PrivateIdentifier") return;
    const { object } = place;
    const owner = step.notes.findLast(({ expression }) => expression.node === object)?.value;
    if (!(owner instanceof Thing) || (value instanceof Thing && value.kind === "function")) return;
    const isPostfix = node.type === "UpdateExpression" && !node.prefix;
    const now = isPostfix ? Number(value) + (node.operator === "++" ? 1 : -1) : value;
    const key = `#${place.property.name}`;
    if (place !== node) {
      const entries = new Map(owner.at().entries).set(key, now);
      this.hold(owner, entries.size, entries);
    } else if (!owner.at().entries.has(key)) {
      for (const state of owner.states) state.size = state.entries.set(key, now).size;
    }
  }

  private readonly decode = (sent: Sent): Value => {
    if (!Array.isArray(sent)) return sent;
    if (typeof sent[0] === "number") return this.things[sent[0]];
    return sent[0] === "undefined" ? undefined : new Spelled(sent[0]);
  };

  private named(names: string[], values: Sent[]): Map<string, Value> {
    return new Map(values.map((value, at) => [names[at], this.decode(value)]));
  }
}

type Rest<R> = R extends [unknown, ...infer Others] ? Others : never;

const isPrivate = (key: Value): boolean => typeof key === "string" && key.startsWith("#");
