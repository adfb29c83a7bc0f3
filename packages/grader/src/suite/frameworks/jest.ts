import { bindEach } from "../../../generated/jest";
import { expect } from "../expect";
import { createJest } from "../mocks";
import type { Framework, Modules } from "../modules";
import { applySettings } from "../settings";
import type { TestRun } from "../test-run";
import { type Body, type HookName, timed, type Tree } from "../tree";

type Declare = (title: unknown, body: Body, timeout?: number) => void;

export function jest(testRun: TestRun, modules: Modules): Framework {
  const { suite } = testRun.assignment;
  const globals = { ...declarersOf(testRun.tree), expect };
  const jestFor = createJest(testRun, modules);
  applySettings(suite.settings, testRun, jestFor(suite.tests[0]));
  return { globalsFor: (path) => ({ ...globals, jest: jestFor(path) }), module: "@jest/globals" };
}

/** `hasDone` says whether a body's extra parameter is a callback. */
export const withEach = <D extends Declare = Declare>(declare: D, hasDone: boolean): D =>
  Object.assign(declare, { each: bindEach(declare as never, hasDone) });

/** `describe`, `test` and the hooks. */
function declarersOf(tree: Tree): Record<string, unknown> {
  const only = Object.assign(() => tree.refuseOnly(), { each: tree.refuseOnly });
  const skip = withEach((title, body, timeout) => tree.skipTest(title, timed(body, timeout)), true);
  const xdescribe = withEach((title, body) => tree.skipDescribe(title, body), false);
  const declaring = (isFailing: boolean): Declare =>
    withEach((title, body, timeout) => tree.test(title, timed(body, timeout), isFailing), true);
  // Tests that may run together may also run in turn.
  const concurrent = Object.assign(declaring(false), { only, skip });
  const test = Object.assign(declaring(false), {
    only,
    skip,
    todo: () => tree.skipTest(),
    failing: declaring(true),
    concurrent,
  });
  const describe = Object.assign(
    withEach((title, body) => tree.describe(title, body), false),
    { only, skip: xdescribe },
  );
  const hook = (name: HookName) => (body: Body, timeout?: number) =>
    tree.hook(name, timed(body, timeout));
  return {
    describe,
    xdescribe,
    fdescribe: only,
    test,
    it: test,
    xit: skip,
    xtest: skip,
    fit: only,
    beforeAll: hook("beforeAll"),
    beforeEach: hook("beforeEach"),
    afterEach: hook("afterEach"),
    afterAll: hook("afterAll"),
  };
}
