// Runs the test file, and then some of its tests with their hooks, in Jest's order.
import type { Budget, Session } from "@gridbook/sandbox";
import * as fastCheck from "fast-check";
import type { Sources } from "../assignment";
import { failureIn } from "../explain/expectation";
import type { Explained } from "../explain/failed";
import type { Cases } from "./cases";
import { expect, resetExpect, unmetAssertions } from "./expect";
import { createJest } from "./mocks";
import { Modules } from "./modules";
import { applySettings } from "./settings";
import { Snapshots } from "./snapshots";
import type { Stage } from "./stage";
import { type Block, isWithin, type Stretch, type Test, type Tree } from "./tree";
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
  /** Readies the stage for other tests than the assignment's, and gives the way to declare those. */
  other?: (stage: Stage) => () => void;
  /** For each describe's body. */
  budget: Budget;
}

/** What came of one test. Its stretches are those of its describes, and then its own. */
export interface Ran {
  test: Plan["tests"][number];
  explained?: Explained;
  stretches: Stretch[];
}

export function collect(
  sources: Sources,
  stage: Stage,
  { within, without, isAlone, other }: Omit<Plan, "tests" | "budget">,
): Tree {
  if (other) {
    const declare = other(stage);
    return stage.tree.collect(declare);
  }
  const globals = { ...stage.tree.globals(), expect };
  const modules = new Modules(sources, stage, (path) => ({ ...globals, jest: jestFor(path) }));
  const jestFor: (path: string) => object = createJest(stage, modules);
  stage.snapshots = new Snapshots(stage, (path) => modules.snapshotsAt(path));
  resetExpect();
  applySettings(sources.suite.settings, stage, jestFor(sources.suite.entry));
  fastCheck.configureGlobal({ seed: stage.seed });
  const isRun = (path: number[]): boolean =>
    (isWithin(path, within) || isWithin(within, path)) &&
    !without.some((each) => isWithin(path, each));
  return stage.tree.collect(() => {
    if (!isAlone) {
      // All the calls of such a file belong together, so no days pass between them.
      stage.session.loop.calendar.jumps = false;
      stage.session.modules.ensureLoaded();
    }
    modules.run(sources.suite.entry);
  }, isRun);
}

/** After a runaway, the tests that it does not doom are left for another world. */
export function* runTests(sources: Sources, stage: Stage, plan: Plan): Generator<Ran> {
  const cases = plan.watch?.(stage.session);
  const { tests, broken } = collect(sources, stage, plan);
  stage.upholdRefusal();
  const byPath = new Map(tests.map((test) => [test.path.join(), test]));
  let open: Block[] = [];
  for (const planned of plan.tests) {
    const { path } = planned;
    if (stage.spoiltIn && !isWithin(path, stage.spoiltIn)) continue;
    const [test, wreck] = [
      byPath.get(path.join()),
      broken.find((block) => isWithin(path, block.path)),
    ];
    if (wreck || !test) {
      const explained = wreck?.failure ?? failureIn(undefined, UNMADE);
      cases?.begin(path);
      cases?.end(explained);
      yield { test: planned, explained, stretches: wreck?.stretches ?? [] };
      continue;
    }
    const { blocks } = test;
    stage.reckon(plan.budget);
    // What an afterAll does is seen by later tests. If it fails, Jest blames no test.
    for (const block of open.filter((each) => !blocks.includes(each)).reverse())
      for (const hook of block.afterAll)
        stage.failureOf(() => runBody(stage, hook, "An afterAll hook", {}));
    if (!stage.spoiltIn && stage.noteRunaway([])) return;
    stage.reckon();
    for (const block of blocks.filter((each) => !open.includes(each)))
      for (const hook of block.beforeAll)
        stage.tree.setUp(block, () => runBody(stage, hook, "A beforeAll hook", {}));
    open = blocks;

    const before = blocks.flatMap(({ stretches }) => stretches);
    stage.reckon(planned, before);
    cases?.begin(path);
    stage.cases = test.isFailing ? undefined : cases;
    const explained = runTest(stage, test);
    stage.cases = undefined;
    cases?.end(stage.stuck ?? explained);
    stage.noteRunaway(path);
    stage.upholdRefusal();
    yield {
      test: planned,
      explained: stage.stuck ?? explained,
      stretches: [...before, { ...stage.session.takeUsage(), calls: stage.calls }],
    };
  }
}

const UNMADE =
  "This check could not be made, because it is built from a value that your file exports. Keep the starter's constants as they are.";

function runTest(stage: Stage, test: Test): Explained | undefined {
  const { blocks, body, title, fullName, isFailing } = test;
  let first = blocks.find(({ failure }) => failure)?.failure;
  if (stage.spoiltIn) return first;
  const context = Object.create(null);
  const fail = (text: string): Explained => stage.explain(new Error(text));
  expect.setState({ currentTestName: fullName });
  stage.tree.running = test;
  stage.unawaited = [];
  stage.snapshots.beginTest(fullName);
  stage.beforeEachTest?.();
  for (const hook of blocks.flatMap(({ beforeEach }) => beforeEach))
    first ??= stage.failureOf(() => runBody(stage, hook, "A beforeEach hook", context));
  if (!first) {
    first = stage.failureOf(() => {
      if (runBody(stage, body, `The test "${title}"`, context) !== undefined)
        throw new Error(
          "The test returns a value, which Jest counts as a failure. Put its body in { }.",
        );
      finishExpectations(stage, body.timeout);
    });
    if (isFailing) first = first ? undefined : fail("This test is meant to fail, and it passed.");
  }
  for (const hook of blocks.toReversed().flatMap(({ afterEach }) => afterEach)) {
    const failure = stage.failureOf(() => runBody(stage, hook, "An afterEach hook", context));
    first ??= failure;
  }
  // What a failed test has left to run must not fail the next one.
  if (first ?? stage.stuck) stage.session.loop.drop();
  const unmet = unmetAssertions();
  return first ?? (unmet && fail(unmet.message.split("\n").at(-1)!));
}
