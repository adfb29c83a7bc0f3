// Records one call of instrumented code. trace/instrument.ts plans the calls of these hooks.
import { show } from "@gridbook/common";
import type { TraceRecord, TraceRequest, Value } from "../../../trace/records";

interface Frame {
  depth: number;
  parent: Frame | null;
  /** The routine that is being stepped over, or -1. */
  via: number;
  params: () => unknown[];
  /** Those of its latest step. */
  variables?: () => unknown[];
  /** The object of each access that is waiting for its key. */
  objects: Record<number, unknown>;
}

export interface Outlet {
  send: (json: string) => void;
  /** Ends the call. */
  halt: () => never;
  /** For the kit's objects, whose insides would mean nothing to a student. */
  nameOf: (value: unknown) => string | undefined;
}

/** Steps that are stepped over, and reads and writes, cost time too. */
const MAX_UNSEEN = 150_000;
const MAX_DEPTH = 200;
const MAX_DRAWN = 16;
const MAX_TEXT = 120;

export class Tracer {
  private request?: TraceRequest;
  private current: Frame | null = null;
  private records: TraceRecord[] = [];
  private steps = 0;
  private unseen = 0;
  private isInWindow = false;
  private isLooking = false;
  private readonly ids = new Map<unknown, number>();
  private readonly proxies = new Map<unknown, unknown>();
  private readonly targets = new Map<unknown, unknown[]>();
  private readonly read = new Set<string>();

  constructor(private readonly outlet: Outlet) {}

  /** Gives the arguments to call with: arrays behind proxies, which see what built-ins do too. */
  start(request: TraceRequest, args: unknown[]): unknown[] {
    this.request = request;
    return args.map((arg, index) => this.watch(arg, [index]));
  }

  stop(): void {
    if (!this.request) return;
    let frame = this.current;
    while (frame?.parent && frame.parent.via >= 0) frame = frame.parent;
    this.request = undefined;
    if (frame && frame.via >= 0)
      this.records.push(["within", frame.via, frame.params().map((each) => this.brief(each))]);
    this.flush();
  }

  text(kind: "out" | "debug" | "typed", text: string): void {
    if (this.request) this.records.push(["text", kind, text]);
  }

  enter(routine: number, params: () => unknown[]): Frame | null {
    const { current: parent, request } = this;
    if (!request || this.isLooking) return null;
    const via =
      parent && parent.via >= 0
        ? parent.via
        : parent && request.over.includes(routine)
          ? routine
          : -1;
    const depth = parent ? parent.depth + 1 : 0;
    if (depth > MAX_DEPTH && request.maxSteps < 5000) this.cut();
    if (via < 0) this.records.push(["enter", routine]);
    return (this.current = { depth, parent, via, params, objects: {} });
  }

  step(frame: Frame, site: number, variables: () => unknown[]): void {
    const { request } = this;
    if (!request) return;
    this.current = frame;
    if (frame.via >= 0) return this.spend();
    if (++this.steps > request.maxSteps) this.cut();
    const { steps } = this;
    frame.variables = variables;
    // One step more, since a step's values are those that the next one starts with.
    this.isInWindow =
      request.windows?.some(([from, to]) => steps >= from && steps <= to + 20) ?? false;
    let values: (string | Value | null)[] = [];
    try {
      if (this.isInWindow) values = this.valuesOf(frame);
      else if (!request.windows) values = variables().map((each) => this.glance(each));
    } catch {
      // A variable that is declared further down cannot be read yet.
    }
    this.records.push(["step", site, frame.depth, values]);
    // A built-in that runs away takes the sandbox with it, and whatever has not been sent.
    if (steps < 30 || this.records.length > 200) this.flush();
  }

  leave(frame: Frame | null, site: number, value?: unknown): unknown {
    if (!frame || !this.request) return value;
    this.current = frame.parent;
    const isWanted = this.isInWindow || frame.depth === 0;
    if (frame.via < 0)
      this.records.push([
        "leave",
        site,
        frame.depth,
        isWanted ? this.describe(value) : {},
        this.isInWindow ? this.valuesOf(frame) : [],
      ]);
    return value;
  }

  /** `name` is the key after a dot, if it is being read. */
  object(
    frame: Frame | null,
    access: number,
    object: unknown,
    isOptional: boolean,
    name?: string,
  ): unknown {
    if (!frame || !this.request) return object;
    this.current = frame;
    frame.objects[access] = object;
    if (object === undefined || object === null) {
      if (!isOptional) this.records.push(["miss", access, frame.via, null, { text: `${object}` }]);
    } else if (name !== undefined && !(name in Object(object))) {
      this.records.push(["miss", access, frame.via, name, this.describe(object, true)]);
    }
    return object;
  }

  key(frame: Frame | null, access: number, isWrite: boolean, key: unknown): unknown {
    const object = frame?.objects[access];
    if (!frame || !this.request || object === undefined || object === null) return key;
    if (Object(key) === key) return key;
    const isOutside = !((key as string) in Object(object));
    if (isOutside && !isWrite)
      this.records.push(["miss", access, frame.via, show(key), this.describe(object, true)]);
    if (Array.isArray(object) && !this.targets.has(object))
      this.touch(object, String(key), isWrite, isOutside, access);
    else if (isWrite && isOutside && this.targets.has(object))
      this.records.push(["miss", access, frame.via, show(key), this.describe(object, true)]);
    return key;
  }

  private valuesOf({ variables }: Frame): Value[] {
    try {
      return variables?.().map((each) => this.describe(each)) ?? [];
    } catch {
      return [];
    }
  }

  private touch(
    array: unknown[],
    key: string,
    isWrite: boolean,
    isOutside: boolean,
    access: number,
  ): void {
    if (!this.request || this.isLooking) return;
    const id = this.idOf(array);
    if (this.request.windows) {
      if (!this.isInWindow) return;
    } else if (!isWrite) {
      // Whether an element was ever read is all that a clue needs.
      if (access >= 0) return;
      // A built-in that goes over an argument again and again takes no step of its own.
      if (this.read.has(`${id} ${key}`)) return this.spend(0.25);
      this.read.add(`${id} ${key}`);
    }
    this.records.push(["touch", id, key, isWrite, isOutside, access, this.current?.via ?? -1]);
    this.spend();
  }

  private watch(array: unknown, path: number[]): unknown {
    if (!Array.isArray(array) || !Object.isExtensible(array)) return array;
    if (this.proxies.has(array)) return this.proxies.get(array);
    const isElement = (key: string | symbol): key is string =>
      typeof key === "string" && !(key in Array.prototype);
    const proxy = new Proxy(array, {
      get: (_, key): unknown => {
        if (isElement(key)) this.touch(array, key, false, !(key in array), -1);
        const value: unknown = Reflect.get(array, key);
        return this.proxies.get(value) ?? value;
      },
      set: (_, key, value): boolean => {
        if (isElement(key)) this.touch(array, key, true, !(key in array), -1);
        return Reflect.set(array, key, this.targets.get(value) ?? value);
      },
    });
    this.proxies.set(array, proxy);
    this.targets.set(proxy, array);
    this.records.push(["given", this.idOf(array), path]);
    if (path.length === 1) array.forEach((row, index) => this.watch(row, [...path, index]));
    return proxy;
  }

  private idOf(array: unknown): number {
    const target = this.targets.get(array) ?? array;
    if (!this.ids.has(target)) this.ids.set(target, this.ids.size);
    return this.ids.get(target)!;
  }

  private glance(value: unknown): string | Value | null {
    if (typeof value === "number" || typeof value === "boolean") return `${value}`;
    if (Array.isArray(value)) return { length: value.length };
    return Object(value) === value ? null : this.brief(value);
  }

  /** Showing a value may run student code, and must not count as reading it. */
  private brief(value: unknown): string {
    this.isLooking = true;
    const text = this.outlet.nameOf(value) ?? show(this.targets.get(value) ?? value, MAX_TEXT);
    this.isLooking = false;
    return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text;
  }

  private describe(given: unknown, isOutline = false): Value {
    const value = this.targets.get(given) ?? given;
    if (!Array.isArray(value))
      return {
        text: this.brief(value),
        length: typeof value === "string" ? value.length : undefined,
      };
    const rows = value.slice(0, MAX_DRAWN).map((row) => this.targets.get(row) ?? row);
    const isNested = rows.length > 0 && rows.every(Array.isArray);
    const ids = [value, ...(isNested ? rows : [])].map((each) => this.idOf(each));
    const { length } = value;
    if (isOutline) return { length, ids };
    if (!isNested || !rows.some((row) => typeof row[0] === "boolean"))
      return { length, ids, text: this.brief(value) };
    const draw = (row: unknown[]): string => {
      let text = "";
      for (let at = 0; at < row.length && at < MAX_DRAWN; at++)
        text += row[at] === true ? "@" : row[at] === false ? "." : "?";
      return text;
    };
    return { length, ids, text: `${length} by ${rows[0].length} board`, rows: rows.map(draw) };
  }

  private spend(cost = 1): void {
    if ((this.unseen += cost) > MAX_UNSEEN) this.cut();
  }

  private cut(): never {
    this.records.push(["cut"]);
    this.stop();
    return this.outlet.halt();
  }

  private flush(): void {
    const { records } = this;
    this.records = [];
    this.outlet.send(JSON.stringify(records));
  }
}
