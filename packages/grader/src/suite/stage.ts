// One run of one test: its session in the sandbox, and every use that it has made of student code.
import { UserError } from "@gridbook/common";
import {
  isRunaway,
  remoteName,
  Stopped,
  TAPPABLE,
  type Observer,
  type Outcome,
  type Session,
  type Setup,
} from "@gridbook/sandbox";
import { PLACEHOLDER } from "@gridbook/source";
import { exportOf, STUDENT, type Rubric } from "../assignment";
import { Call, type Callee, type Input, type Scene } from "../explain/call";
import { brief } from "../explain/difference";
import { failureIn, type Origin } from "../explain/expectation";
import { explanationOf, type Explained } from "../explain/failed";
import { storyOf } from "../explain/story";
import { scriptOf } from "../scratch/script";
import { borrowGlobals, spyOn } from "./globals";
import { recorded } from "./stand-ins";
import type { Tree } from "./tree";

const CHAINING = ["then", "catch", "finally"];

let current: Stage | undefined;

/** The stage of the test that is running. `what` is the function that needs one. */
export function currentStage(what: string): Stage {
  if (current) return current;
  throw new UserError(`${what} works only in an assignment's test file, under Gridbook.`);
}

let giveBack: (() => void) | undefined;

/** Runs `work` with the stage as the current one. If it is cut off, `clearStage` tidies up. */
export function onStage<T>(stage: Stage, work: (stage: Stage) => T): T {
  clearStage();
  current = stage;
  giveBack = borrowGlobals(stage.seed);
  try {
    return work(stage);
  } finally {
    clearStage();
  }
}

export function clearStage(): void {
  giveBack?.();
  current = giveBack = undefined;
}

export class Stage implements Scene {
  readonly calls: Call[] = [];
  tree!: Tree;
  /** A failure that no `catch` or `toThrow` can undo: a runaway, or code that is not written. */
  stuck?: Explained;
  /** Something that Gridbook cannot grade, or another fault of the author's. */
  refusal?: UserError;
  /** Hints may use up one more budget between them, so that a runaway cannot slow the grade. */
  stopsAtRunaway = false;
  /** Once set, student code is not run again. */
  isSpent = false;
  /** The exports whose output the test has looked at. */
  readonly printers = new Set<string>();
  /** While Jest looks into values, what it reads is no part of the test's story. */
  isInspecting = false;
  private input: Input = { typed: [], isFollowUp: false, hasSetup: false, standIns: new Map() };
  private tolerance = 0;
  private readonly labels = new Map<unknown, { name: string; owner?: unknown }>();
  private readonly given = new Set<unknown>();

  constructor(
    readonly session: Session,
    readonly seed: number,
    private readonly rubric: Pick<Rubric, "parts" | "params">,
  ) {
    session.observe(this.observe);
  }

  get source(): string {
    return this.session.program.source;
  }

  storyOf(call: Call): ReturnType<Scene["storyOf"]> {
    return storyOf(this.calls, call, (value) => this.given.has(value));
  }

  scriptOf(call: Call): string | undefined {
    const isImported = (value: unknown): boolean =>
      typeof value === "function" && this.given.has(value);
    return scriptOf(this.calls, call, (value) =>
      isImported(value) ? this.labels.get(value)!.name : undefined,
    );
  }

  refuse(message: string): never {
    throw (this.refusal ??= new UserError(message));
  }

  /** Runs a test, a hook or a describe, which must be over when it returns. */
  runSync(body: () => unknown, what: string): void {
    const refuse = (how: string): never =>
      this.refuse(
        `${what} ${how}, and Gridbook cannot grade async code. Test a function that returns its result.`,
      );
    if (typeof body !== "function") this.refuse(`${what} has no function to run. Add one.`);
    if (body.length > 0) refuse("takes a done callback");
    const result = body();
    if (!(result instanceof Promise)) return;
    if (remoteName(result) === undefined) result.catch(() => undefined);
    // A promise from student code is the student's mistake, unless the test itself built on it.
    else if (!CHAINING.includes(this.originOf(result).call?.callee.name ?? "")) return;
    refuse("is async");
  }

  import(name: string, module = STUDENT): unknown {
    try {
      const value = this.session.import(name, module);
      if (typeof value !== "function") return value;
      const part = this.rubric.parts.find((each) => each.isDefault && name === "default");
      this.labels.set(value, { name: (module === STUDENT && part?.name) || name });
      this.given.add(value);
      return value;
    } catch (error) {
      if (error instanceof Stopped)
        this.record({ name, form: "read" }, [])({ ...NOTHING, fault: error.fault });
      throw error;
    }
  }

  restart(setup?: Setup): void {
    const [standIns, effects] = recorded(setup?.standIns ?? {});
    if (!this.isSpent) this.session.restart(setup && { ...setup, standIns });
    this.input = { typed: [], isFollowUp: false, hasSetup: setup !== undefined, standIns: effects };
  }

  type(lines: string[]): void {
    this.session.type(lines);
    this.input = { ...this.input, typed: lines, isFollowUp: false };
  }

  /** Runs `work`, and gives the calls that it made. A fault of theirs is for the caller to judge. */
  tolerate(work: () => unknown): Call[] {
    const first = this.calls.length;
    this.tolerance++;
    try {
      work();
    } catch (error) {
      const { fault, value } = this.calls.slice(first).at(-1)?.outcome ?? NOTHING;
      if (!fault || !(error instanceof Stopped || Object.is(error, value))) throw error;
    } finally {
      this.tolerance--;
    }
    return this.calls.slice(first);
  }

  originOf(value: unknown): Origin {
    // A number or a text has no identity, so only the latest call can be its source.
    for (const call of Object(value) === value ? this.calls.toReversed() : this.calls.slice(-1)) {
      const index = Object(value) === value ? call.args.indexOf(value) : -1;
      if (index >= 0 && !this.given.has(value))
        return { call, role: "argument", name: call.paramAt(index), before: call.before[index] };
      if (Object.is(call.returned, value)) return { call, role: "result", name: "result" };
      if (Object(value) === value && call.callee.owner === value) break;
    }
    return { call: this.calls.at(-1), role: "other", name: "value" };
  }

  /** Why a test that threw `error` has failed. */
  explain(error: unknown): Explained {
    const known = this.stuck ?? explanationOf(error);
    if (known) return known;
    const cause = error instanceof Error && error.cause !== undefined ? [error.cause] : [];
    const thrower = this.calls.findLast(
      ({ outcome }) => outcome.fault && [error, ...cause].includes(outcome.value),
    );
    if (thrower) return { call: thrower, failure: thrower.faultFailure()! };
    const call = this.calls.at(-1);
    if (call?.callee.form === "read" && error instanceof TypeError && call.returned === undefined) {
      const { name, owner } = call.callee;
      const message = `${remoteName(owner) || "The object"} has nothing named ${name}. Names must match the starter's exactly.`;
      return failureIn(call, message, { kind: "other" });
    }
    const text = error instanceof Error ? error.message : String(error);
    const isSlip = error instanceof TypeError || error instanceof RangeError;
    if (!call || !isSlip) return failureIn(call, text);
    const gave = call.outcome.fault ? "failed" : `gave ${brief(call.returned)}`;
    return failureIn(call, `It ${gave}, and the test could not go on from there: ${text}`);
  }

  private readonly observe: Observer = (operation, [target, ...rest]) => {
    if (this.isSpent || (this.stuck && operation !== "import"))
      throw new Stopped({ kind: "error", text: "The test has already failed." });
    if (operation === "apply" || operation === "construct" || operation === "get")
      for (const path of TAPPABLE) this.session.tap(path, spyOn(path));
    const key =
      typeof rest[0] === "symbol"
        ? `[${rest[0].description}]`
        : String(operation === "get" || operation === "set" ? rest[0] : "");
    if (operation === "apply" || operation === "construct") {
      const { name, owner } = this.labels.get(target) ?? { name: remoteName(target) || "f" };
      const form = operation === "apply" ? "call" : "new";
      const self = form === "call" && owner !== undefined ? (rest[0] ?? owner) : undefined;
      return this.record({ name, form, owner: self, target }, rest.slice(1));
    }
    if (operation === "set")
      return this.record({ name: key, form: "write", owner: target }, [rest[1]]);
    return (outcome) => {
      // With a receiver, something out here is only looking up its prototype chain.
      if (operation !== "get" || rest.length > 1) return;
      if (!this.isInspecting) this.session.noteAsked(`${this.classOf(target)}.${key}`);
      if (typeof outcome.value === "function" && !outcome.fault) {
        if (!this.given.has(outcome.value))
          this.labels.set(outcome.value, { name: key, owner: target });
      } else if (!this.isInspecting || outcome.fault) {
        this.record({ name: key, form: "read", owner: target }, [])(outcome);
      }
    };
  };

  private classOf(owner: unknown): string | undefined {
    return this.given.has(owner) ? this.labels.get(owner)!.name : remoteName(owner);
  }

  private record(
    use: Omit<Callee, "unit" | "params" | "prints">,
    args: unknown[],
  ): (outcome: Outcome) => void {
    const { name, form, owner } = use;
    const unit =
      form === "new" ? `${name}.constructor` : owner ? `${this.classOf(owner)}.${name}` : name;
    const prints = this.rubric.parts.some((part) => part.prints && part.name === exportOf(unit));
    const params = Object.hasOwn(this.rubric.params, unit) ? this.rubric.params[unit] : [];
    const call = new Call(
      this,
      { ...use, unit, params, prints },
      args,
      this.input,
      this.session.mark.step + 1,
    );
    // The kit's objects are the test's tools, and how they were made is not news.
    const isTool = form === "new" && name === "Scanner";
    if (!this.isInspecting || form === "read") this.calls.push(call);
    return (outcome) => {
      call.outcome = outcome;
      if (isTool) this.given.add(outcome.value);
      if (isTool) this.labels.set(outcome.value, { name });
      if (outcome.events.some(([kind]) => kind === "typed"))
        this.input = { ...this.input, isFollowUp: true };
      const { fault } = outcome;
      if (!fault) return;
      const isThrow =
        fault.kind === "thrown" ||
        (fault.kind === "error" && fault.text !== `Error: ${PLACEHOLDER}`);
      if (this.tolerance === 0 && !isThrow)
        this.stuck ??= {
          call,
          failure: call.faultFailure() ?? call.failure("It ended the whole program."),
        };
      if (this.stopsAtRunaway && isRunaway(fault.kind)) this.isSpent = true;
    };
  }
}

const NOTHING: Outcome = { value: undefined, events: [], watched: [] };
