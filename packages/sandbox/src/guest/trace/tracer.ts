// Records one call of instrumented code. trace/instrument.ts plans the calls of these hooks.
import { show } from "@gridbook/common";
import type { PageSnapshot } from "../../page";
import type { Sent, TraceRecord, TraceRequest } from "../../trace/records";
import { type Facade, Watcher } from "./watcher";

interface CallFrame {
  depth: number;
  parent: CallFrame | null;
  /** The routine that is being stepped over, or -1. */
  via: number;
  params: () => unknown[];
  /** Those of its latest step. The ones that the step declares can be read only after it. */
  variables?: (isAfter: boolean) => unknown[];
  /** The object of each access that is waiting for its key. */
  objects: Record<number, unknown>;
  /** What the step may change, and whether that goes for all within it. A frame that is stepped over has its caller's. */
  exposed: Map<unknown, boolean>;
  /** While it waits at an `await`, the number of that wait. */
  wait?: number;
  /** Once it has waited, its caller is no longer running. */
  hasWaited?: boolean;
}

export interface Outlet {
  send: (json: string) => void;
  /** Ends the call. */
  halt: () => never;
  facade: Facade;
  /** The page, if there is one and it has changed since this was last asked. */
  changedPage: () => PageSnapshot | undefined;
}

/** Steps that are stepped over, and all that is noted, cost time too. */
const MAX_EFFORT = 300_000;
const EFFORT_PER_NODE = 5;
const MAX_DEPTH = 200;
/** A trace that may have this many steps is exempt from `MAX_DEPTH`. */
const LONG_TRACE = 5000;
/** Each of the first steps is sent to the host at once. After those, records go in batches. */
const UNBATCHED_STEPS = 30;
const BATCH_SIZE = 500;

export class Tracer {
  private request?: TraceRequest;
  private current: CallFrame | null = null;
  private records: TraceRecord[] = [];
  private given: unknown[] = [];
  private steps = 0;
  private waits = 0;
  private readonly watcher: Watcher;
  /** The places that the step has read or written. */
  private readonly touched = new Set<string>();

  constructor(private readonly outlet: Outlet) {
    this.watcher = new Watcher((record) => this.records.push(record), outlet.facade);
  }

  /** `given` is the call's `this`, and then its arguments. */
  start(request: TraceRequest, given: unknown[]): void {
    // A later start is for what the call left to do.
    if (this.given.length === 0)
      this.records.push(["given", this.sendAll(() => (this.given = given))]);
    this.current = null;
    this.request = request;
  }

  stop(): void {
    if (!this.request) return;
    this.request = undefined;
    let frame = this.current;
    while (frame?.parent && frame.parent.via >= 0) frame = frame.parent;
    if (frame && frame.via >= 0)
      this.records.push(["within", frame.via, this.sendAll(frame.params)]);
    const stepping = frame && frame.via >= 0 ? frame.parent : frame;
    if (stepping) this.endStep(stepping);
    for (const value of this.given) this.watcher.check(value, true);
    this.flush();
  }

  text(kind: "out" | "debug" | "typed", text: string): void {
    if (this.request) this.records.push(["text", kind, text]);
  }

  action(text: string, key?: string): void {
    if (this.request) this.records.push(["action", text, key]);
  }

  enter(routine: number, params: () => unknown[]): CallFrame | null {
    const { current: parent, request } = this;
    if (!request) return null;
    let via = -1;
    if (parent && parent.via >= 0) via = parent.via;
    else if (parent && request.over.includes(routine)) via = routine;
    const depth = parent ? parent.depth + 1 : 0;
    if (depth > MAX_DEPTH && request.maxSteps < LONG_TRACE) this.cut();
    if (via < 0) this.records.push(["enter", routine]);
    const exposed = parent && via >= 0 ? parent.exposed : new Map();
    this.current = { depth, parent, via, params, objects: {}, exposed };
    return this.current;
  }

  step(frame: CallFrame, site: number, variables: (isAfter: boolean) => unknown[]): void {
    const { request } = this;
    if (!request) return;
    this.wake(frame);
    if (++this.watcher.effort > MAX_EFFORT) this.cut();
    if (frame.via >= 0) return;
    if (++this.steps > request.maxSteps) this.cut();
    this.endStep(frame);
    frame.variables = variables;
    this.records.push(["step", site, frame.depth, this.sendAll(() => variables(false))]);
    // A built-in that runs away takes the sandbox with it, and whatever has not been sent.
    if (this.steps < UNBATCHED_STEPS || this.records.length > BATCH_SIZE) this.flush();
  }

  leave(frame: CallFrame | null, site: number, value?: unknown): unknown {
    if (!frame || !this.request) return value;
    this.wake(frame);
    this.current = frame.hasWaited ? null : frame.parent;
    if (frame.via >= 0) return value;
    this.endStep(frame);
    this.records.push(["leave", site, frame.depth, this.watcher.send(value)]);
    return value;
  }

  pause(frame: CallFrame | null, awaited: unknown): unknown {
    if (!frame || !this.request) return awaited;
    this.wake(frame);
    this.current = frame.hasWaited ? null : frame.parent;
    Object.assign(frame, { wait: ++this.waits, hasWaited: true });
    if (frame.via >= 0) return awaited;
    this.endStep(frame);
    this.records.push(["pause", this.waits, frame.depth]);
    return awaited;
  }

  /** Makes this the frame that runs. */
  private wake(frame: CallFrame): void {
    if (frame.wait && frame.via < 0) this.records.push(["resume", frame.wait]);
    frame.wait = undefined;
    this.current = frame;
  }

  caught(frame: CallFrame | null, site: number, error: unknown): void {
    if (!frame || !this.request || frame.via >= 0) return;
    // What it awaited has been rejected.
    if (frame.wait) this.wake(frame);
    for (let at = this.current; at && at !== frame; at = at.parent) this.lookForChanges(at);
    // The step that threw is the last that ran, and not this frame's own.
    this.records.push(["caught", site, frame.depth, this.watcher.send(error)]);
    this.wake(frame);
  }

  /** `exposure` is 1 if the step writes into the value, and 2 if it hands it to a call. */
  note(frame: CallFrame | null, expression: number, exposure: number, value: unknown): unknown {
    if (!frame || !this.request) return value;
    if (frame.wait) this.wake(frame);
    if (exposure > 0 && typeof value === "object" && value && !frame.exposed.get(value)) {
      if (frame.via >= 0) this.watcher.send(value);
      frame.exposed.set(value, exposure > 1);
    }
    if (frame.via >= 0) return value;
    this.watcher.effort++;
    this.records.push(["note", expression, this.watcher.send(value)]);
    return value;
  }

  /** `name` is the key after a dot, if it is being read. */
  object(
    frame: CallFrame | null,
    access: number,
    object: unknown,
    isOptional: boolean,
    name?: string,
  ): unknown {
    if (!frame || !this.request) return object;
    this.current = frame;
    frame.objects[access] = object;
    if (object === undefined || object === null) {
      if (!isOptional) this.miss(frame, access, null, object);
    } else if (name !== undefined && !(name in Object(object)))
      this.miss(frame, access, name, object);
    return object;
  }

  key(frame: CallFrame | null, access: number, isWrite: boolean, key: unknown): unknown {
    const object = frame?.objects[access];
    if (!frame || !this.request || object === undefined || object === null) return key;
    if (Object(key) === key) return key;
    const isOutside = !((key as string) in Object(object));
    if (isOutside && !isWrite) this.miss(frame, access, show(key), object);
    if (!Array.isArray(object)) return key;
    const id = this.watcher.idOf(object);
    const { size } = this.touched;
    if (this.touched.add(`${id} ${String(key)} ${isWrite}`).size > size)
      this.records.push(["touch", id, String(key), isWrite, isOutside]);
    return key;
  }

  private miss(frame: CallFrame, access: number, key: string | null, object: unknown): void {
    this.watcher.check(object, false);
    this.records.push(["miss", access, frame.via, key, this.watcher.send(object)]);
  }

  private endStep(frame: CallFrame): void {
    const { variables } = frame;
    this.lookForChanges(frame);
    this.lookAtPage();
    this.touched.clear();
    if (variables) this.records.push(["after", this.sendAll(() => variables(true))]);
  }

  private lookAtPage(): void {
    const snapshot = this.outlet.changedPage();
    if (!snapshot) return;
    this.records.push(["page", snapshot]);
    this.watcher.effort += snapshot.size * EFFORT_PER_NODE;
  }

  private lookForChanges({ exposed }: CallFrame): void {
    if (exposed.size === 0) return;
    exposed.forEach((isDeep, value) => this.watcher.check(value, isDeep));
    exposed.clear();
  }

  private sendAll(values: () => unknown[]): Sent[] {
    try {
      return values().map((each) => this.watcher.send(each));
    } catch {
      // A variable that is declared further down cannot be read yet.
      return [];
    }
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
