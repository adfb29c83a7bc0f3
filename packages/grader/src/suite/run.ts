// Runs the test file, and then some of its tests with their hooks, in Jest's order.
import type { Budget, Session } from "@gridbook/sandbox";
import * as fastCheck from "fast-check";
import type { Sources } from "../assignment/assignment";
import type { TestFailure } from "./cause";
import type { Cases } from "./cases";
import { expect, resetExpect, unmetAssertions } from "./expect";
import { createJest } from "./mocks";
import { Modules } from "./modules";
import { applySettings } from "./settings";
import { Snapshots } from "./snapshots";
import type { TestRun } from "./test-run";
import { type Block, isWithin, type Segment, type Test, type Tree } from "./tree";
import { finishExpectations, runBody } from "./waiting";

/** Which tests to run in one world. The same plan always gives the same run. */
export interface Plan {
  tests: (Budget & { path: number[] })[];
  /** The path of the file, or of one test. Only describes that are in it or lead to it are run. */
  within: number[];
  /** Describes that are left out, because they ran away in an earlier go. */
  without: number[][];
  /** Set if it is one test, of a file whose tests start afresh. */
  isAlone?: boolean;
  /** Set if failed expectations are to be noted, and the tests to go on. */
  watch?: (session: Session) => Cases;
  /** Readies the test run for other tests than the assignment's, and gives the way to declare those. */
  other?: (testRun: TestRun) => () => void;
  /** For each describe's body. */
  budget: Budget;
}

/** What came of one test. Its segments are those of its describes, and then its own. */
export interface TestResult {
  test: Plan["tests"][number];
  testFailure?: TestFailure;
  segments: Segment[];
}

export function collect(
  sources: Sources,
  testRun: TestRun,
  { within, without, isAlone, other }: Omit<Plan, "tests" | "budget">,
): Tree {
  if (other) {
    const declare = other(testRun);
    return testRun.tree.collect(declare);
  }
  const globals = { ...testRun.tree.globals(), expect };
  const modules = new Modules(sources, testRun, (path) => ({ ...globals, jest: jestFor(path) }));
  const jestFor: (path: string) => object = createJest(testRun, modules);
  testRun.snapshots = new Snapshots(testRun, (path) => modules.snapshotsAt(path));
  resetExpect();
  applySettings(sources.suite.settings, testRun, jestFor(sources.suite.entry));
  fastCheck.configureGlobal({ seed: testRun.seed });
  const isRun = (path: number[]): boolean =>
    (isWithin(path, within) || isWithin(within, path)) &&
    !without.some((each) => isWithin(path, each));
  return testRun.tree.collect(() => {
    if (!isAlone) {
      // All the calls of such a file belong together, so no days pass between them.
      testRun.session.loop.calendar.jumps = false;
      testRun.session.modules.ensureLoaded();
    }
    modules.run(sources.suite.entry);
  }, isRun);
}

/** After a runaway, the tests that it does not doom are left for another world. */
export function* runTests(sources: Sources, testRun: TestRun, plan: Plan): Generator<TestResult> {
  const cases = plan.watch?.(testRun.session);
  const { tests, broken } = collect(sources, testRun, plan);
  testRun.upholdRefusal();
  const byPath = new Map(tests.map((test) => [test.path.join(), test]));
  let open: Block[] = [];
  for (const planned of plan.tests) {
    const { path } = planned;
    if (testRun.spoiltIn && !isWithin(path, testRun.spoiltIn)) continue;
    const test = byPath.get(path.join());
    const wreck = broken.find((block) => isWithin(path, block.path));
    if (wreck || !test) {
      const testFailure = wreck?.failure ?? testRun.describe({ type: "notice", words: UNMADE });
      cases?.begin(path);
      cases?.end(testFailure);
      yield { test: planned, testFailure, segments: wreck?.segments ?? [] };
      continue;
    }
    const { blocks } = test;
    testRun.takeUsage(plan.budget);
    // What an afterAll does is seen by later tests. If it fails, Jest blames no test.
    for (const block of open.filter((each) => !blocks.includes(each)).reverse())
      for (const hook of block.afterAll)
        testRun.failureOf(() => runBody(testRun, hook, "An afterAll hook", {}));
    if (!testRun.spoiltIn && testRun.noteRunaway([])) return;
    testRun.takeUsage();
    for (const block of blocks.filter((each) => !open.includes(each)))
      for (const hook of block.beforeAll)
        testRun.tree.setUp(block, () => runBody(testRun, hook, "A beforeAll hook", {}));
    open = blocks;

    const before = blocks.flatMap(({ segments }) => segments);
    testRun.takeUsage(planned, before);
    cases?.begin(path);
    testRun.cases = test.isFailing ? undefined : cases;
    const testFailure = runTest(testRun, test);
    testRun.cases = undefined;
    cases?.end(testRun.fatal ?? testFailure);
    testRun.noteRunaway(path);
    testRun.upholdRefusal();
    yield {
      test: planned,
      testFailure: testRun.fatal ?? testFailure,
      segments: [...before, { ...testRun.session.takeUsage(), calls: testRun.log.calls }],
    };
  }
}

const UNMADE =
  "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.";

function runTest(testRun: TestRun, test: Test): TestFailure | undefined {
  const { blocks, body, title, fullName, isFailing } = test;
  let first = blocks.find(({ failure }) => failure)?.failure;
  if (testRun.spoiltIn) return first;
  const context = Object.create(null);
  const fail = (text: string): TestFailure => testRun.failureFrom(new Error(text));
  expect.setState({ currentTestName: fullName });
  testRun.tree.running = test;
  testRun.unawaited = [];
  testRun.snapshots.beginTest(fullName);
  testRun.beforeEachTest?.();
  for (const hook of blocks.flatMap(({ beforeEach }) => beforeEach))
    first ??= testRun.failureOf(() => runBody(testRun, hook, "A beforeEach hook", context));
  if (!first) {
    first = testRun.failureOf(() => {
      if (runBody(testRun, body, `The test "${title}"`, context) !== undefined)
        throw new Error(
          "The test returns a value, which Jest counts as a failure. Put its body in { }.",
        );
      finishExpectations(testRun, body.timeout);
    });
    if (isFailing) first = first ? undefined : fail("This test is meant to fail, and it passed.");
  }
  for (const hook of blocks.toReversed().flatMap(({ afterEach }) => afterEach)) {
    const failure = testRun.failureOf(() => runBody(testRun, hook, "An afterEach hook", context));
    first ??= failure;
  }
  // What a failed test has left to run must not fail the next one.
  if (first ?? testRun.fatal) testRun.session.loop.drop();
  const unmet = unmetAssertions();
  return first ?? (unmet && fail(unmet.message.split("\n").at(-1)!));
}
