// Expected values that are recorded from the reference, so that the tests need not work them out.
import { isEqual } from "../compare/equality";
import { format } from "../../generated/jest";
import { withoutLineBreaks } from "../suite/snapshots";
import { currentTestRun } from "../suite/current";
import type { TestRun } from "../suite/test-run";

/** Jest's defaults, so that a .snap file that Jest wrote can be used as it is. */
const JEST_FORMAT = {
  escapeRegex: true,
  escapeString: false,
  printBasicPrototype: false,
  printFunctionName: false,
};

const serialize = (value: unknown): string => format(value, JEST_FORMAT).replace(/\r\n?/g, "\n");

/**
 * A value that is worked out once from the reference, and then read from the test file's snapshots.
 * `make` may call the functions under test. It runs only under `verify --update-snapshots`, and must
 * give plain JSON data. Call this at the top of a file or in a describe.
 */
export function recorded<T>(name: string, make: () => T): T {
  const testRun = currentTestRun("recorded");
  // Inside a test, which values are wanted could depend on the seed or on a student's code.
  testRun.tree.block("recorded");
  const text = testRun.snapshots.read(`recorded: ${name} 1`, () => {
    const value = make();
    const json = JSON.stringify(value);
    if (json === undefined || !isEqual(JSON.parse(json), value))
      testRun.refuse(`The recorded value "${name}" must be plain JSON data.`);
    return oneItemToALine(value) ?? json;
  });
  return JSON.parse(text);
}

/** So that a change to one case shows as one line of a diff. */
function oneItemToALine(value: unknown): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const items = value.map((item) => JSON.stringify(item));
  return `[\n${items.join(",\n")}\n]`;
}

/** The value that a snapshot shows, if it is a text or JSON data. A failure can then be drawn. */
function valueIn(snapshot: string): [unknown] | undefined {
  if (/^".*"$/s.test(snapshot)) return [snapshot.slice(1, -1)];
  try {
    const value: unknown = JSON.parse(snapshot.replace(/,(\n *[\]}])/g, "$1"));
    return serialize(value) === snapshot ? [value] : undefined;
  } catch {
    return undefined;
  }
}

function compare(testRun: TestRun, actual: unknown, stored: string): void {
  const text = testRun.inspecting(() => serialize(actual));
  if (text === stored) return;
  const origin = testRun.log.originOf(actual);
  testRun.fail(
    { type: "snapshot", origin, actual, text, stored, expected: valueIn(stored) },
    origin.call,
  );
}

function refuseOptions(testRun: TestRun, option: unknown): void {
  if (typeof option === "object")
    testRun.refuse(
      "A snapshot with property matchers cannot be graded. Test those properties by themselves, and take a snapshot of the rest.",
    );
}

export function toMatchSnapshot(testRun: TestRun, actual: unknown, [hint]: [string?]): void {
  refuseOptions(testRun, hint);
  const key = testRun.snapshots.nextKey(hint);
  const take = (): string => testRun.inspecting(() => serialize(actual));
  compare(testRun, actual, testRun.snapshots.read(key, take));
}

export function toMatchInlineSnapshot(testRun: TestRun, actual: unknown, [text]: [string?]): void {
  refuseOptions(testRun, text);
  if (text === undefined)
    testRun.refuse("An inline snapshot is empty. Write its value in, or use toMatchSnapshot.");
  const margin = /^([^\S\n]*)\S/m.exec(text)?.[1] ?? "";
  const unindented = text.replaceAll(`\n${margin}`, "\n").replace(/\n[^\S\n]*$/, "\n");
  compare(testRun, actual, withoutLineBreaks(unindented));
}

/** The message of the error that `work` throws. It fails the test if there is none. */
export function messageThrownBy(testRun: TestRun, work: unknown): unknown {
  if (typeof work !== "function")
    testRun.refuse("A snapshot of an error needs a function to call.");
  try {
    work();
  } catch (error) {
    if (testRun.fatal) throw error;
    return Object(error).message;
  }
  return testRun.fail({ type: "did-not-throw" }, testRun.log.calls.at(-1));
}
