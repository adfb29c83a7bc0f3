// Runs the test files, and then some of their tests with their hooks, in their framework's order.
import { type Budget, NOT_AVAILABLE, type Session } from "@gridbook/sandbox";
import * as fastCheck from "fast-check";
import { groupOf, groupsOf } from "../assignment/groups";
import type { TestFailure } from "./cause";
import type { Cases } from "./cases";
import { expect, resetExpect, unmetAssertions } from "./expect";
import { ADAPTERS } from "./frameworks";
import { Modules } from "./modules";
import { Snapshots } from "./snapshots";
import { runnerWindow } from "./student-code/jsdom";
import { runPageScripts } from "./student-code/loaders";
import type { TestRun } from "./test-run";
import { type Block, type Body, isWithin, type Segment, type Test, type Tree } from "./tree";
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

/** Runs the test files and the bodies of their describes, and gives the tests that they declare. */
export function collect(
  testRun: TestRun,
  { within, without, isAlone, other }: Omit<Plan, "tests" | "budget">,
): Tree {
  if (other) {
    const declare = other(testRun);
    return testRun.tree.collect(declare);
  }
  const { tree, session } = testRun;
  const { suite, ownStarter } = testRun.assignment;
  fastCheck.configureGlobal({ seed: testRun.seed });
  tree.runsSkipped = suite.runsSkipped ?? false;
  session.loader.isOnDemand = ownStarter !== undefined;
  const isRun = (path: number[]): boolean =>
    (isWithin(path, within) || isWithin(within, path)) &&
    !without.some((each) => isWithin(path, each));

  function declareAll(): void {
    if (!isAlone) {
      // All the calls of such a file belong together, so no days pass between them.
      session.loop.calendar.jumps = false;
      session.modules.ensureLoaded();
    }
    const groups = groupsOf(suite);
    if (groups.length === 1) return declareGroup(testRun, groups[0]);
    for (const files of groups) tree.group(() => declareGroup(testRun, files));
  }
  return tree.collect(declareAll, isRun);
}

function declareGroup(testRun: TestRun, files: string[]): void {
  const { framework = "jest", setup = [], inWindow = [] } = testRun.assignment.suite;
  const modules = new Modules(testRun);
  testRun.tree.file = files[0];
  testRun.snapshots = new Snapshots(testRun, (file) => modules.snapshotsOf(file));
  resetExpect();
  modules.framework = ADAPTERS[framework](testRun, modules);
  modules.globals.useFramework(modules.framework.globalsFor(files[0]));
  if (files.some((file) => inWindow.includes(file)))
    modules.globals.useWindow(runnerWindow(testRun));
  runPageScripts(testRun, modules.globals);
  for (const name of setup) modules.actual("./", name);
  for (const file of files) {
    testRun.tree.file = file;
    modules.run(file);
  }
}

const UNMADE =
  "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.";

/** After a runaway, this gives no result for the tests that could still pass in a fresh sandbox. */
export function* runTests(testRun: TestRun, plan: Plan): Generator<TestResult> {
  const cases = plan.watch?.(testRun.session);
  const { tests, broken } = collect(testRun, plan);
  testRun.upholdRefusal();
  const byPath = new Map(tests.map((test) => [test.path.join(), test]));
  let openBlocks: Block[] = [];

  for (const planned of plan.tests) {
    const { path } = planned;
    if (testRun.spoiltIn && !isWithin(path, testRun.spoiltIn)) continue;
    const test = byPath.get(path.join());
    const brokenBlock = brokenBlockFor(testRun, broken, path, test);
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
      test.blocks,
    );
    openBlocks = test.blocks;
    yield runPlanned(testRun, planned, test, cases);
  }
}

/**
 * A describe whose body throws costs the tests inside it. In their own runners it costs the whole
 * file, or in Jasmine only what it had not declared yet.
 */
function brokenBlockFor(
  { assignment, rules, spoiltIn }: TestRun,
  broken: Block[],
  path: number[],
  test?: Test,
): Block | undefined {
  if (test && rules.keepsDeclaredTests && !spoiltIn) return undefined;
  const around = broken.find((block) => isWithin(path, block.path));
  if (around || !assignment.lacksReference || rules.keepsDeclaredTests) return around;
  return broken.find((block) => isWithin(block.path, groupOf(assignment.suite, path)));
}

/** What an afterAll does is seen by later tests. If it fails, Jest blames no test. */
function leaveBlocks(testRun: TestRun, blocks: Block[]): void {
  for (const block of blocks.toReversed()) {
    for (const hook of inOrder(testRun, block.afterAll))
      testRun.failureOf(() => runBody(testRun, hook, "An afterAll hook", block.context));
    testRun.onLeave?.();
  }
}

function enterBlocks(testRun: TestRun, blocks: Block[], outer: Block[]): void {
  testRun.tree.running = undefined;
  for (const block of blocks) {
    testRun.onEnter?.();
    if (testRun.rules.stopsAtFailedHook && outer.some(({ failure }) => failure)) continue;
    for (const hook of block.beforeAll)
      testRun.tree.setUp(block, () => runBody(testRun, hook, "A beforeAll hook", block.context));
  }
}

const inOrder = ({ rules }: TestRun, afterHooks: Body[]): Body[] =>
  rules.reversesAfterHooks ? afterHooks.toReversed() : afterHooks;

/** Runs one test under its own budget. */
function runPlanned(testRun: TestRun, planned: PlannedTest, test: Test, cases?: Cases): TestResult {
  const before = test.blocks.flatMap(({ segments }) => segments);
  testRun.takeUsage(planned, before);
  cases?.begin(planned.path);
  testRun.cases = test.isFailing ? undefined : cases;
  testRun.log.page?.beginTest();
  const thrown = runWithHooks(testRun, test);
  testRun.log.page?.endTest();
  testRun.cases = undefined;
  const testFailure = testRun.fatal ?? thrown;
  cases?.end(testFailure);
  if (testRun.options.isMeasuring) refuseUnavailable(testRun, testFailure);
  testRun.noteRunaway(planned.path);
  testRun.upholdRefusal();
  const own = { ...testRun.session.takeUsage(), calls: testRun.log.calls };
  return { test: planned, testFailure, segments: [...before, own] };
}

/** A test that itself needs what is not here, such as writing a file, would fail every student. */
function refuseUnavailable(testRun: TestRun, testFailure?: TestFailure): void {
  const cause = testFailure?.cause;
  const error = cause?.type === "error" ? cause.error : undefined;
  if (error instanceof Error && error.message.includes(NOT_AVAILABLE))
    testRun.refuse(
      `A test needs the machine. ${error.message} Change that test, or leave its file out.`,
    );
}

/** Gives the first failure of the test, of its hooks, or of a describe round it. */
function runWithHooks(testRun: TestRun, test: Test): TestFailure | undefined {
  const { blocks, fullName } = test;
  let first = blocks.find(({ failure }) => failure)?.failure;
  const { stopsAtFailedHook, sharesThisWithin } = testRun.rules;
  if (testRun.spoiltIn || (first && stopsAtFailedHook)) return first;

  expect.setState({ currentTestName: fullName });
  testRun.tree.running = test;
  testRun.unawaited = [];
  testRun.noted = undefined;
  testRun.snapshots.beginTest(fullName);
  testRun.beforeEachTest?.();
  testRun.onEnter?.();
  const innermost = blocks[blocks.length - 1];
  const ofTest = sharesThisWithin === "test" ? Object.create(innermost.context) : undefined;

  function runHook(block: Block, hook: Body, what: string): TestFailure | undefined {
    const failure = testRun.failureOf(() => runBody(testRun, hook, what, ofTest ?? block.context));
    // A runaway is this test's alone, since its own runner would never have come to the next.
    if (stopsAtFailedHook && !testRun.fatal) block.failure ??= failure;
    return failure;
  }

  for (const block of blocks)
    for (const hook of block.beforeEach) first ??= runHook(block, hook, "A beforeEach hook");
  first ??= runTestBody(testRun, test, ofTest ?? innermost.context);
  first ??= uncaughtInPage(testRun);
  for (const block of blocks.toReversed()) {
    for (const hook of inOrder(testRun, block.afterEach)) {
      const failure = runHook(block, hook, "An afterEach hook");
      // Mocha has reported the test by then.
      if (!stopsAtFailedHook) first ??= failure;
    }
  }
  testRun.onLeave?.();
  first = testRun.noted ?? first;

  // What a failed test has left to run must not fail the next one.
  if (first ?? testRun.fatal) testRun.session.loop.drop();
  // Only the last line of Jest's message is about the count.
  const unmet = unmetAssertions()?.message.split("\n").at(-1);
  return first ?? (unmet === undefined ? undefined : testRun.failureFrom(new Error(unmet)));
}

/** Jest's jsdom environment fails the test in which a handler throws. Any other window only logs that. */
function uncaughtInPage(testRun: TestRun): TestFailure | undefined {
  const isJest = (testRun.assignment.suite.framework ?? "jest") === "jest";
  const hasError = testRun.log.page?.events.some(
    (each) => each.type === "error" && each.isOfRunner,
  );
  return isJest && hasError ? testRun.describe({ type: "page-error" }) : undefined;
}

function runTestBody(testRun: TestRun, test: Test, shared: object): TestFailure | undefined {
  const failure = testRun.failureOf(() => {
    const returned = runBody(testRun, test.body, `The test "${test.title}"`, shared);
    if (returned !== undefined && testRun.rules.forbidsReturn)
      throw new Error(
        "The test returns a value, which Jest counts as a failure. Put its body in { }.",
      );
    finishExpectations(testRun, test.body.timeout);
  });
  if (!test.isFailing) return failure;
  if (failure) return undefined;
  return testRun.failureFrom(new Error("This test is meant to fail, and it passed."));
}
