import { clip, clipped, printable, say, show, type Phrase } from "@gridbook/common";
import {
  copyData,
  messageOf,
  remoteName,
  type Event,
  isPending,
  type Outcome,
  type VirtualPromise,
} from "@gridbook/sandbox";
import type { Program } from "@gridbook/source";
import { raised, type Unit } from "@gridbook/source";
import type {
  Failure,
  GridView,
  Printed,
  TableView,
  TranscriptLine,
  TranscriptView,
} from "../report";
import { isEquality } from "./difference";
import { isGrid, viewOf } from "./grid";
import { excerptOfPrints, droppedValues, withoutRepeats } from "./printed";
import { isTable, tableOf } from "./table";
import { describeTranscript, firstDifference, linesOf, type Expected } from "./transcript";

/** The calls that made or changed the objects in a call, and what to call each object. */
export type Story = { setup: string[]; nameOf: (value: unknown) => string | undefined };

/** What the calls of one test have in common. */
export interface Scene {
  program: Program;
  storyOf: (call: Call) => Story;
  /** The call as code that runs, with all that it needs. */
  scriptOf: (call: Call) => string | undefined;
}

/** A stand-in's source, or what its first call did: the arguments that it changed, and its result. */
export type StandInEffect =
  string | { changed: [index: number, after: unknown][]; returned: unknown };

export interface Callee {
  /** A function's or a class's name, or the key of a member of `owner`. */
  name: string;
  form: "call" | "new" | "read" | "write";
  /** The object whose member it is, and the function that was called. */
  owner?: unknown;
  target?: unknown;
  unit: Unit;
  params: string[];
  /** As its export is. */
  prints?: boolean;
  isProgram?: boolean;
  isAsync?: boolean;
  isScript?: boolean;
}

export interface Input {
  typed: string[];
  /** Whether an earlier call has read some of it. */
  isFollowUp: boolean;
  hasSetup: boolean;
  standIns: Map<string, StandInEffect>;
}

const MAX_ARGUMENT = 160;

/** One use of the student's code by a test, and the ways to say that it went wrong. */
export class Call {
  /** The arguments as they were. `args` are the test's own, which the call may change. */
  readonly before: unknown[];
  outcome: Outcome = { value: undefined, events: [], watched: [] };
  /** Set once the test has asked that the number which it gave be exactly some value. */
  isExact = false;
  /** Set if it returned one. Its outcome is then that of the promise, once it has one. */
  promise?: VirtualPromise;
  private ownFailure?: Failure;

  constructor(
    private readonly scene: Scene,
    readonly callee: Callee,
    readonly args: unknown[],
    readonly input: Input,
    /** Which of its sandbox's operations it was. */
    readonly step: number,
    /** The calls of earlier tests and of its own, as lists that may still grow. */
    readonly among: Call[][],
  ) {
    this.before = args.map((arg) => copyData(arg));
  }

  get returned(): unknown {
    return this.outcome.fault ? undefined : this.outcome.value;
  }

  /** What was printed and typed, as it gets compared. */
  get lines(): TranscriptLine[] {
    return linesOf(this.outcome.events);
  }

  /** As code, without the story of its objects. */
  get alone(): string {
    return printable(this.text(this.scene.storyOf(this).nameOf));
  }

  get script(): string | undefined {
    return this.callee.isScript ? undefined : this.scene.scriptOf(this);
  }

  /** Enough to tell whether another run of it went the same way. */
  get gist(): string {
    const { value, fault, events } = this.outcome;
    const result = Object(value) === value || typeof value === "symbol" ? "" : value;
    return [this.callee.unit.name, fault?.kind, fault?.text, result, events].join();
  }

  noteCompared(matcher: string, actual: unknown): void {
    if (typeof actual === "number" && actual === this.returned)
      this.isExact ||= isEquality(matcher);
  }

  /** The variable that holds an object, in the calls that lead up to this one. */
  nameOf(value: unknown): string | undefined {
    return this.scene.storyOf(this).nameOf(value);
  }

  paramAt(index: number): string {
    const name = this.callee.params[index];
    return name && name !== "…" ? name : `argument${index + 1}`;
  }

  /** As code. With `isAlone` false, a grid is written out, since it will not be drawn. */
  text(nameOf: (value: unknown) => string | undefined, isAlone = true): string {
    const args = this.before.map((arg, index) => {
      const isDrawn = isAlone && (isGrid(arg) || isTable(arg));
      const code =
        typeof arg === "function" && remoteName(arg) === undefined ? raised(String(arg)) : "";
      // A short callback of the test's is part of the question.
      if (/^[^\n]{0,30}=>[^\n]{1,50}$/.test(code))
        return code.replace(/\b_\w+\./g, "").replace(/ +/g, " ");
      const isNameless = typeof arg === "function" || remoteName(arg) !== undefined;
      return (
        nameOf(arg) ??
        (isDrawn || isNameless ? this.paramAt(index) : clip(show(arg, MAX_ARGUMENT), MAX_ARGUMENT))
      );
    });
    return this.spelled(nameOf, args);
  }

  /** As code, given the code of its arguments. */
  spelled(nameOf: (value: unknown) => string | undefined, args: string[]): string {
    const { name, form, owner, target, isAsync, isScript } = this.callee;
    if (isScript) return "your program";
    const wait = isAsync && this.promise ? "await " : "";
    const lead = owner
      ? `${nameOf(owner) ?? remoteName(owner)}${name.startsWith("[") ? "" : "."}`
      : "";
    if (form === "read") return lead + name;
    if (form === "write") return `${lead}${name} = ${args[0]}`;
    return `${wait}${form === "new" ? "new " : lead}${(!owner && nameOf(target)) || name}(${args.join(", ")})`;
  }

  failure(words: Phrase, details: Partial<Failure> = {}): Failure {
    const { typed, isFollowUp } = this.input;
    if (!this.callee.isAsync && isPending(this.returned) && details.kind !== "unsettled") {
      words =
        "It returned a Promise, so its result was not there when the call ended. Remove async, await and Promise: nothing here has to wait.";
      details = { kind: "promise" };
    }
    const { setup, nameOf } = this.scene.storyOf(this);
    const tables = [...this.inputTables(), ...(details.tables ?? [])];
    return {
      kind: "other",
      words: clipped(say`${words}`),
      setup: setup.length > 0 ? setup.map(printable) : undefined,
      call: printable(this.text(nameOf)) + (isFollowUp ? ", called again on the same input" : ""),
      typed: typed.length > 0 ? typed : undefined,
      grids: this.inputGrids(false),
      printed: this.printed(details.kind === "output"),
      ...details,
      tables: tables.length > 0 ? tables : undefined,
    };
  }

  /** The failure if the call did not come to its end. A whole program may end with `process.exit`. */
  faultFailure(): Failure | undefined {
    const { fault } = this.outcome;
    if (!fault || (fault.kind === "exit" && this.callee.isProgram)) return undefined;
    const { words, ...details } = messageOf(fault, this.scene.program);
    return (this.ownFailure ??= this.failure(words, { ...details, cause: fault.name }));
  }

  /** The failure if `lines` are not this output, followed by the end or by a wait for input. */
  outputFailure(expected: Expected[], waits = false, lines = this.lines): Failure | undefined {
    const isWaiting = this.outcome.fault?.kind === "input";
    const at = (transcript: TranscriptView): Failure =>
      this.failure(
        droppedValues(this.outcome.events, lines[transcript.at[0]]) ??
          describeTranscript(transcript),
        { kind: "output", transcript },
      );
    const fault = isWaiting && waits ? undefined : this.faultFailure();
    const transcript = firstDifference(lines, expected);
    // A program that went astray ends up waiting for input. Where it did so says more.
    if (fault && !(isWaiting && transcript?.yours)) return fault;
    if (transcript) return at(transcript);
    return waits && !isWaiting ? this.failure("It finished without waiting for input.") : undefined;
  }

  /** Its debugging prints through `console`. What it says through the kit is part of its job. */
  logged(): Printed | undefined {
    const logs = this.outcome.events.filter(([, , isConsole]) => isConsole);
    const text = logs.length > 0 && excerptOfPrints(logs);
    return text ? { call: printable(this.text(this.scene.storyOf(this).nameOf)), text } : undefined;
  }

  inputGrids(isBefore: boolean): GridView[] {
    return this.before.flatMap((arg, index) => {
      if (!isGrid(arg)) return [];
      const [row, col] = this.before.slice(index + 1);
      const focus: GridView["focus"] =
        typeof row === "number" && typeof col === "number" ? [row, col] : undefined;
      const label = this.paramAt(index) + (isBefore ? " before" : "");
      return viewOf(label, arg).map((view) => ({ ...view, focus }));
    });
  }

  private inputTables(): TableView[] {
    return this.before.flatMap((arg, index) =>
      isTable(arg) && !isGrid(arg) ? [tableOf(`${this.paramAt(index)} before`, arg)] : [],
    );
  }

  private printed(onlyDebugging: boolean): string | undefined {
    const { prints } = this.callee;
    const events = withoutRepeats(this.outcome.events)
      .filter(([kind]) => kind === "debug" || !onlyDebugging)
      .map(([kind, text]): Event => [kind, kind !== "typed" ? text : prints ? `${text}\n` : ""]);
    // A program's last lines lead up to its fault. A function's first ones start its story.
    return excerptOfPrints(events, prints);
  }
}
