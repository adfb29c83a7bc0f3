// Mocha's "bdd" globals. It has no assertions of its own: tests import Chai or `node:assert`.
import { LIMITS } from "@gridbook/sandbox";
import type { Framework, Modules } from "../modules";
import type { TestRun } from "../test-run";
import type { Body, HookName } from "../tree";
import { skipRunningTest } from "./skipping";

/** To Mocha, a timeout of 0 is none. */
const msOf = (ms: number): number => ms || LIMITS.programMs;

export function mocha(testRun: TestRun, modules: Modules): Framework {
  const { tree } = testRun;
  testRun.timeout = testRun.assignment.suite.settings?.testTimeout ?? testRun.timeout;
  Object.setPrototypeOf(tree.block("describe").context, contextMethods(testRun));

  /** `it(...)` gives the test, on which a timeout can still be set. */
  function settingsOf(body?: Body): object {
    const settings = {
      timeout(ms: number): object {
        if (body) body.timeout = msOf(ms);
        return settings;
      },
      slow: (): object => settings,
      retries: (): object => settings,
    };
    return settings;
  }

  function test(title: unknown, body?: Body): object {
    if (body) tree.test(title, body);
    else tree.skipTest();
    return settingsOf(body);
  }

  function skip(title: unknown, body?: Body): object {
    tree.skipTest(title, body);
    return settingsOf(body);
  }

  const xdescribe = (title: unknown, body?: Body): void => tree.skipDescribe(title, body);
  const describe = Object.assign(
    (title: unknown, body: Body): object => {
      tree.describe(title, body);
      return settingsOf();
    },
    { only: tree.refuseOnly, skip: xdescribe },
  );
  const it = Object.assign(test, { only: tree.refuseOnly, skip });
  // A hook may have a title before its body.
  const hook = (name: HookName) => (first: string | Body, second?: Body) =>
    tree.hook(name, second ?? (first as Body));
  const globals = {
    describe,
    context: describe,
    xdescribe,
    xcontext: xdescribe,
    it,
    specify: it,
    xit: skip,
    xspecify: skip,
    before: hook("beforeAll"),
    beforeEach: hook("beforeEach"),
    afterEach: hook("afterEach"),
    after: hook("afterAll"),
    ...pageGlobals(testRun, modules),
  };
  return { globalsFor: () => globals, module: "mocha" };
}

/** A page that runs Mocha loads these with script tags, so its tests do not import them. */
function pageGlobals({ assignment }: TestRun, modules: Modules): object {
  const { ownStarter, packages = {} } = assignment;
  if (!ownStarter?.scripts?.length) return {};
  const [chai, sinon] = ["chai", "sinon"].map((name) =>
    name in packages ? (modules.actual("./", name) as Record<string, unknown>) : undefined,
  );
  return { chai, sinon, expect: chai?.expect, assert: chai?.assert };
}

/** What `this` has in a describe, a hook or a test. A retry would give the same result, so there is none. */
function contextMethods(testRun: TestRun): object {
  const { tree } = testRun;
  const running = (): object | undefined => {
    const test = tree.running;
    return test && { title: test.title, fullTitle: () => test.fullName };
  };
  return {
    timeout(ms?: number): void {
      if (ms === undefined) return;
      if (tree.isDeclaring) tree.block("timeout").timeout = msOf(ms);
      else if (testRun.runningBody) testRun.runningBody.timeout = msOf(ms);
    },
    slow: (): void => undefined,
    retries: (): void => undefined,
    skip: (): never => skipRunningTest(testRun),
    get test(): object | undefined {
      return running();
    },
    get currentTest(): object | undefined {
      return running();
    },
  };
}
