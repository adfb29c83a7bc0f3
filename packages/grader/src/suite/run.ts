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

/** A test to run, by its place in the file, and what it may use. */
export type PlannedTest = Budget & { path: number[] };

/** Which tests to run in one sandbox. The same plan always gives the same run. */
export interface Plan {
  tests: PlannedTest[];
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
  test: PlannedTest;
  testFailure?: TestFailure;
  segments: Segment[];
}

/** Runs the test file and the bodies of its describes, and gives the tests that they declare. */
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

const UNMADE =
  "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.";

/** After a runaway, this gives no result for the tests that could still pass in a fresh sandbox. */
export function* runTests(sources: Sources, testRun: TestRun, plan: Plan): Generator<TestResult> {
  const cases = plan.watch?.(testRun.session);
  const { tests, broken } = collect(sources, testRun, plan);
  testRun.upholdRefusal();
  const byPath = new Map(tests.map((test) => [test.path.join(), test]));
  let openBlocks: Block[] = [];

  for (const planned of plan.tests) {
    const { path } = planned;
    if (testRun.spoiltIn && !isWithin(path, testRun.spoiltIn)) continue;
    const test = byPath.get(path.join());
    const brokenBlock = broken.find((block) => isWithin(path, block.path));
    if (brokenBlock || !test) {
      const testFailure =
        brokenBlock?.failure ?? testRun.describe({ type: "notice", words: UNMADE });
      cases?.begin(path);
      cases?.end(testFailure);
      yield { test: planned, testFailure, segments: brokenBlock?.segments ?? [] };
      continue;
    }

    testRun.takeUsage(plan.budget);
    leaveBlocks(
      testRun,
      openBlocks.filter((block) => !test.blocks.includes(block)),
    );
    if (!testRun.spoiltIn && testRun.noteRunaway([])) return;
    testRun.takeUsage();
    enterBlocks(
      testRun,
      test.blocks.filter((block) => !openBlocks.includes(block)),
    );
    openBlocks = test.blocks;
    yield runPlanned(testRun, planned, test, cases);
  }
}

/** What an afterAll does is seen by later tests. If it fails, Jest blames no test. */
function leaveBlocks(testRun: TestRun, blocks: Block[]): void {
  for (const hook of blocks.toReversed().flatMap(({ afterAll }) => afterAll))
    testRun.failureOf(() => runBody(testRun, hook, "An afterAll hook", {}));
}

function enterBlocks(testRun: TestRun, blocks: Block[]): void {
  for (const block of blocks)
    for (const hook of block.beforeAll)
      testRun.tree.setUp(block, () => runBody(testRun, hook, "A beforeAll hook", {}));
}

/** Runs one test under its own budget. */
function runPlanned(testRun: TestRun, planned: PlannedTest, test: Test, cases?: Cases): TestResult {
  const before = test.blocks.flatMap(({ segments }) => segments);
  testRun.takeUsage(planned, before);
  cases?.begin(planned.path);
  testRun.cases = test.isFailing ? undefined : cases;
  const thrown = runWithHooks(testRun, test);
  testRun.cases = undefined;
  const testFailure = testRun.fatal ?? thrown;
  cases?.end(testFailure);
  testRun.noteRunaway(planned.path);
  testRun.upholdRefusal();
  const own = { ...testRun.session.takeUsage(), calls: testRun.log.calls };
  return { test: planned, testFailure, segments: [...before, own] };
}

/** Gives the first failure of the test, of its hooks, or of a describe round it. */
function runWithHooks(testRun: TestRun, test: Test): TestFailure | undefined {
  const { blocks, fullName } = test;
  let first = blocks.find(({ failure }) => failure)?.failure;
  if (testRun.spoiltIn) return first;

  expect.setState({ currentTestName: fullName });
  testRun.tree.running = test;
  testRun.unawaited = [];
  testRun.snapshots.beginTest(fullName);
  testRun.beforeEachTest?.();
  // The `this` that a test shares with its hooks.
  const shared = Object.create(null);

  for (const hook of blocks.flatMap(({ beforeEach }) => beforeEach))
    first ??= testRun.failureOf(() => runBody(testRun, hook, "A beforeEach hook", shared));
  first ??= runTestBody(testRun, test, shared);
  for (const hook of blocks.toReversed().flatMap(({ afterEach }) => afterEach)) {
    const failure = testRun.failureOf(() => runBody(testRun, hook, "An afterEach hook", shared));
    first ??= failure;
  }

  // What a failed test has left to run must not fail the next one.
  if (first ?? testRun.fatal) testRun.session.loop.drop();
  // Only the last line of Jest's message is about the count.
  const unmet = unmetAssertions()?.message.split("\n").at(-1);
  return first ?? (unmet === undefined ? undefined : testRun.failureFrom(new Error(unmet)));
}

function runTestBody(testRun: TestRun, test: Test, shared: object): TestFailure | undefined {
  const failure = testRun.failureOf(() => {
    const returned = runBody(testRun, test.body, `The test "${test.title}"`, shared);
    if (returned !== undefined)
      throw new Error(
        "The test returns a value, which Jest counts as a failure. Put its body in { }.",
      );
    finishExpectations(testRun, test.body.timeout);
  });
  if (!test.isFailing) return failure;
  if (failure) return undefined;
  return testRun.failureFrom(new Error("This test is meant to fail, and it passed."));
}
