// What Gridbook adds to `expect`: grids with rows of their own, dialogues, rules on the source, and bugs.
// The snapshot matchers are here too, since Jest's own need its runner and a disk.
import { gridFailure } from "../explain/expectation";
import { failed } from "../explain/failed";
import { isGrid } from "../explain/grid";
import { exactly, linesOf, type Expected } from "../explain/transcript";
import type { Stage } from "../suite/stage";
import { type Bug, toCatch } from "./bugs";
import { board, type Grid } from "./cases";
import { toUse } from "./rules";
import { messageThrownBy, toMatchInlineSnapshot, toMatchSnapshot } from "./snapshots";

/** A list of lines, or a text in which every line must match exactly. */
export type Dialogue = Expected[] | string;

declare module "expect" {
  interface Matchers<R> {
    /** These cells, each a real boolean, in rows that are arrays of their own. */
    toBeGrid(expected: Grid | string): R;
    /** Calls the function, types the dialogue's input, and expects its output and then the end. */
    toPrint(expected: Dialogue): R;
    /** The same, and then a wait for more input. */
    toPrintAndWait(expected: Dialogue): R;
    /**
     * It, or a helper that it reaches, has "loops", "recursion", "var", "==" or "any", names this method
     * or global, or matches this selector. `name` is what a message calls that.
     */
    toUse(rule: string, name?: string): R;
    /** One of the student's own tests passes on right code, and fails once that is wrapped in this bug. */
    toCatch(bug: Bug): R;
  }
}

function converse(stage: Stage, work: unknown, dialogue: Dialogue, waits: boolean): void {
  if (typeof work !== "function")
    stage.refuse("toPrint needs a function that makes the call, as in expect(() => main([])).");
  const expected =
    typeof dialogue === "string"
      ? linesOf([["out", dialogue]]).map(({ text }) => exactly(text))
      : dialogue;
  const input = expected.filter((line) => line.typed).map((line) => line.text);
  stage.type(input, { isAll: !waits });
  const calls = stage.tolerate(work as () => void);
  const last = calls.at(-1) ?? stage.refuse("The function given to toPrint calls no student code.");
  const failure = last.outputFailure(expected, waits, stage.outputOf(calls));
  if (failure) throw failed(failure, last);
}

type Matcher = (stage: Stage, actual: unknown, args: never, isNot: boolean) => void;

export const MATCHERS: Record<string, Matcher> = {
  toUse,
  toCatch,
  toMatchSnapshot,
  toMatchInlineSnapshot,
  toThrowErrorMatchingSnapshot: (stage, work, args) =>
    toMatchSnapshot(stage, messageThrownBy(stage, work), args),
  toThrowErrorMatchingInlineSnapshot: (stage, work, args) =>
    toMatchInlineSnapshot(stage, messageThrownBy(stage, work), args),
  toBeGrid(stage, actual, [picture]: [Grid | string]): void {
    const expected = typeof picture === "string" ? board(picture) : picture;
    if (!isGrid(expected)) stage.refuse("toBeGrid needs rows of booleans, or a picture of them.");
    const found = gridFailure(stage.originOf(actual), actual, expected);
    if (found) throw failed(found.failure, found.call);
  },
  toPrint: (stage, work, [dialogue]: [Dialogue]) => converse(stage, work, dialogue, false),
  toPrintAndWait: (stage, work, [dialogue]: [Dialogue]) => converse(stage, work, dialogue, true),
};
