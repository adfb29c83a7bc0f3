// What a test can ask of Gridbook, beyond Jest. docs/api.md is made from these comments.
import { copyData, type Event, type FaultKind, isRunaway, type Setup } from "@gridbook/sandbox";
import { PROGRAM } from "@gridbook/source";
import { check, property, sample, type Arbitrary } from "fast-check";
import { findFlaw, isGrid } from "../compare/grids";
import { errorFor, failureBehind } from "../suite/cause";
import type { PublishedFailure } from "../suite/failure";
import type { Failure, TranscriptLine } from "../suite/failure";
import type { TestRun } from "../suite/test-run";
import { currentTestRun } from "../suite/current";
import { settled } from "../suite/waiting";
import type { Grid } from "./cases";

/**
 * Loads the student's files afresh, as for a new run of the program. A stand-in replaces a function
 * for calls inside the file too.
 *
 * @example
 * restart({ standIns: { rollDie: () => 6 }, watch: "move" });
 */
export function restart(setup?: Setup): void {
  currentTestRun("restart").restart(setup);
}

/**
 * Runs the student's script from the top. It is for a solution that exports nothing.
 *
 * @example
 * expect(program).toPrint([says("Number?"), typed("4"), says("Twice is 8")]);
 */
export function program(): unknown {
  const testRun = currentTestRun("program");
  if (!testRun.program.found.has(PROGRAM))
    testRun.refuse(
      "program runs a solution that exports nothing, and this one has exports. Import those, and call them.",
    );
  testRun.isProgram = true;
  return (testRun.import(PROGRAM) as () => unknown)();
}

/**
 * Sets the lines of input, which the next calls read in turn.
 *
 * @example
 * typeLines("x", "3");
 * expect(readInt(new Scanner())).toBe(3);
 */
export function typeLines(...lines: string[]): void {
  currentTestRun("typeLines").type(lines);
}

/** What the student's code did during `observe`. */
export interface Observation {
  /** What was printed and typed, without debugging prints, blank lines and trailing spaces. */
  readonly lines: TranscriptLine[];
  /** Each print and each typed line, in order, with the debugging prints. */
  events: Event[];
  /** The number arguments of each call of the function that `restart` was told to watch. */
  watched: number[][];
  /** Why the last call did not come to its end, if it did not. */
  fault?: FaultKind;
  /** What it threw, if that was the fault. */
  error?: unknown;
  /** Fails the test if there was a fault. */
  finishes: () => Observation;
}

/**
 * Runs `work`, and reports on the calls in it. An error or a runaway there does not fail the test,
 * unless you call `finishes`.
 *
 * @example
 * expect(observe(() => takeTurn()).finishes().watched).toEqual([[6]]);
 */
export function observe(work: () => unknown): Observation {
  const testRun = currentTestRun("observe");
  const calls = testRun.tolerate(work);
  const events = calls.flatMap(({ outcome }) => outcome.events);
  const last = calls.at(-1);
  return {
    get lines(): TranscriptLine[] {
      return testRun.outputOf(calls);
    },
    events,
    watched: calls.flatMap(({ outcome }) => outcome.watched),
    fault: last?.outcome.fault?.kind,
    error: last?.outcome.fault && last.outcome.value,
    finishes(): Observation {
      if (last?.hasFailed) testRun.fail({ type: "fault" }, last);
      return this;
    },
  };
}

/**
 * Fails the test in your own words. The failure shows the call that took or gave `value`, or else
 * the last call.
 *
 * @example
 * if (hand.length > 5) fail("A hand has at most five cards.", hand);
 */
export function fail(message: string, value?: unknown, kind: Failure["kind"] = "other"): never {
  const testRun = currentTestRun("fail");
  const { call } = testRun.log.originOf(value ?? Symbol());
  return testRun.fail({ type: "author", text: message, actual: value, kind }, call);
}

/** Expects an argument to be a proper grid of the same size after its call, and returns it. */
export function intact(grid: Grid): Grid {
  const testRun = currentTestRun("intact");
  const { call, name, before } = testRun.log.originOf(grid);
  const flaw = isGrid(before) ? findFlaw(grid, before) : undefined;
  return flaw ? testRun.fail({ type: "spoilt-grid", name, actual: grid, flaw }, call) : grid;
}

/**
 * Runs `body` on cases from a fast-check arbitrary, which follow the grade's seed. The student sees
 * the smallest case that fails.
 *
 * @example
 * forAll(fc.string(), (text) => expect(reverse(reverse(text))).toBe(text));
 */
export function forAll<T>(cases: Arbitrary<T>, body: (value: T) => unknown, runs = 100): void {
  const testRun = currentTestRun("forAll");
  throwSmallest(testRun, cases, runs, (value) => {
    try {
      // Student code may change what it is given, and fast-check shrinks from the original.
      settled(testRun, body(copyData(value)), testRun.timeout);
    } catch (error) {
      // Now, since the later cases make calls of their own.
      throw errorFor(testRun.failureFrom(error), error instanceof Error ? error : undefined);
    }
  });
}

/** Throws what `body` throws on the smallest case found. Each runaway uses up a whole budget, so shrinking stops at the first. */
export function throwSmallest<T>(
  testRun: TestRun,
  cases: Arbitrary<T>,
  numRuns: number,
  body: (value: T) => void,
): void {
  let smallest: unknown;
  let isOver = false;
  // Each input is a case of its own, and none is shrunk.
  if (testRun.cases) {
    for (const value of sample(cases, { seed: testRun.seed, numRuns })) {
      if (testRun.isOver || testRun.cases.isEnough) return;
      testRun.cases.end(testRun.failureOf(() => body(value)));
    }
    return;
  }
  const holds = (value: T): boolean => {
    try {
      if (!isOver) body(value);
      return true;
    } catch (error) {
      smallest = error;
      isOver = testRun.isOver || isRunaway(failureBehind(error)?.failure.kind ?? "loop");
      return false;
    }
  };
  if (check(property(cases, holds), { seed: testRun.seed, numRuns }).failed) throw smallest;
}

/**
 * Advice for a failure of any test in this describe. The first hint that fits is shown. It fits if
 * `when` returns true, or returns nothing and meets its expectations.
 *
 * @example
 * hint("capitals", "Are capitals counted?", () => countVowels("a") === 1 && countVowels("A") === 0);
 */
export function hint(
  id: string,
  text: string,
  when: (failure: PublishedFailure) => boolean | void | Promise<boolean | void>,
): void {
  currentTestRun("hint").tree.block("hint").hints.push({ id, text, when });
}

/** Raises the step budget of the tests in this describe, for styles far slower than the reference. */
export function allowSteps(steps: number): void {
  currentTestRun("allowSteps").tree.block("allowSteps").steps = steps;
}
