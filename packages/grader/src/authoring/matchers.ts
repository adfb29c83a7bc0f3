// What Gridbook adds to `expect`: grids with rows of their own, dialogues, rules on the source, and bugs.
// The snapshot matchers are here too, since Jest's own need its runner and a disk.
// docs/extending.md says how to add one.
import { findFlaw, haveSameCells, isGrid } from "../compare/grids";
import { exactly, type Expected, findMismatch, linesOf } from "../compare/transcripts";
import type { TestRun } from "../suite/test-run";
import { type Bug, toCatch } from "./bugs";
import { board, type Grid } from "./cases";
import { toUse } from "./rules";
import { messageThrownBy, toMatchInlineSnapshot, toMatchSnapshot } from "./snapshots";

/** A list of lines, or a text in which every line must match exactly. */
export type Dialogue = Expected[] | string;

declare module "expect" {
  interface Matchers<R> {
    /**
     * Expects these cells, each a real boolean, in rows that are arrays of their own.
     *
     * @example
     * expect(lights).toBeGrid("@../.@.");
     */
    toBeGrid(expected: Grid | string): R;
    /**
     * Calls the function and types the dialogue's input. It must print the dialogue's output, and end.
     *
     * @example
     * expect(() => greet()).toPrint([says("Name?"), typed("Ada"), exactly("Hello, Ada")]);
     */
    toPrint(expected: Dialogue): R;
    /** Like `toPrint`, but after the dialogue the function must wait for more input. */
    toPrintAndWait(expected: Dialogue): R;
    /**
     * Expects a function, or a helper that it reaches, to have a construct. `rule` is "loops", "recursion",
     * "var", "==", "any", the name of a method or a global, or a selector. `name` is what a message calls it.
     *
     * @example
     * expect(sum).not.toUse("loops");
     */
    toUse(rule: string, name?: string): R;
    /**
     * Expects one of the student's own tests to pass on right code, and to fail once that has this bug.
     *
     * @example
     * expect(ownTests).toCatch({ median: (right) => (xs) => right(xs.slice(1)) });
     */
    toCatch(bug: Bug): R;
  }
}

function converse(testRun: TestRun, work: unknown, dialogue: Dialogue, waits: boolean): void {
  if (typeof work !== "function")
    testRun.refuse("toPrint needs a function that makes the call, as in expect(() => main([])).");
  const expected =
    typeof dialogue === "string"
      ? linesOf([["out", dialogue]]).map(({ text }) => exactly(text))
      : dialogue;
  const input = expected.filter((line) => line.typed).map((line) => line.text);
  testRun.type(input, { isAll: !waits });
  const calls = testRun.tolerate(work as () => void);
  const last =
    calls.at(-1) ?? testRun.refuse("The function given to toPrint calls no student code.");
  const actual = testRun.outputOf(calls);
  const mismatch = findMismatch(actual, expected);
  const isWaiting = last.outcome.fault?.kind === "input";
  // A program that went astray ends up waiting for input. Where it went astray says more.
  const wentAstray = mismatch !== undefined && mismatch.actual < actual.length;
  const isExcused = isWaiting && (waits || wentAstray);
  if (last.hasFailed && !isExcused) testRun.fail({ type: "fault" }, last);
  if (mismatch) testRun.fail({ type: "output", actual, expected, mismatch }, last);
  if (waits && !isWaiting) testRun.fail({ type: "did-not-wait" }, last);
}

type Matcher = (testRun: TestRun, actual: unknown, args: never, isNot: boolean) => void;

export const MATCHERS: Record<string, Matcher> = {
  toUse,
  toCatch,
  toMatchSnapshot,
  toMatchInlineSnapshot,
  toThrowErrorMatchingSnapshot: (testRun, work, args) =>
    toMatchSnapshot(testRun, messageThrownBy(testRun, work), args),
  toThrowErrorMatchingInlineSnapshot: (testRun, work, args) =>
    toMatchInlineSnapshot(testRun, messageThrownBy(testRun, work), args),
  toBeGrid(testRun, actual, [picture]: [Grid | string]): void {
    const expected = typeof picture === "string" ? board(picture) : picture;
    if (!isGrid(expected)) testRun.refuse("toBeGrid needs rows of booleans, or a picture of them.");
    const origin = testRun.log.originOf(actual);
    const others = origin.call?.args.filter((arg) => arg !== actual);
    if (!findFlaw(actual, expected, others) && haveSameCells(expected, actual as Grid)) return;
    testRun.fail({ type: "grid", origin, actual, expected }, origin.call);
  },
  toPrint: (testRun, work, [dialogue]: [Dialogue]) => converse(testRun, work, dialogue, false),
  toPrintAndWait: (testRun, work, [dialogue]: [Dialogue]) =>
    converse(testRun, work, dialogue, true),
};
