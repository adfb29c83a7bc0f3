// Jasmine's globals. The matchers, the spies and `jasmine.any` and its kin are jasmine-core's own.
// Specs run in the order in which they are written, where Jasmine would shuffle them.
import { installClock, uninstallClock } from "../fake-timers";
import type { Framework, Modules } from "../modules";
import type { TestRun } from "../test-run";
import { type Body, type HookName, timed } from "../tree";
import { type JasmineCore, JasmineExpect } from "./jasmine-expect";
import { skipRunningTest } from "./skipping";

export const JASMINE_PACKAGE = "jasmine-core/lib/jasmine-core/jasmine.js";

const ASYMMETRIC =
  `any anything arrayContaining arrayWithExactContents empty falsy is mapContaining notEmpty
  objectContaining setContaining stringContaining stringMatching truthy isSpy pp`.split(/\s+/);

export function jasmine(testRun: TestRun, modules: Modules): Framework {
  const { tree } = testRun;
  const parts = modules.actual("./", JASMINE_PACKAGE) as { core: (parts: unknown) => JasmineCore };
  const core = parts.core(parts);
  const expectations = new JasmineExpect(testRun, core);
  const { spies, createSpy, createSpyObj } = spiesOf(testRun, core, expectations);

  const hook = (name: HookName) => (body: Body, timeout?: number) =>
    tree.hook(name, timed(body, timeout));
  const globals = {
    describe: (title: unknown, body: Body) => tree.describe(title, body),
    xdescribe: (title: unknown, body: Body) => tree.skipDescribe(title, body),
    fdescribe: tree.refuseOnly,
    it: (title: unknown, body?: Body, timeout?: number) =>
      body ? tree.test(title, timed(body, timeout)) : tree.skipTest(),
    xit: (title: unknown, body?: Body) => tree.skipTest(title, body),
    fit: tree.refuseOnly,
    beforeAll: hook("beforeAll"),
    beforeEach: hook("beforeEach"),
    afterEach: hook("afterEach"),
    afterAll: hook("afterAll"),
    expect: (actual: unknown) => expectations.expect(actual),
    expectAsync: (actual: unknown) => expectations.expectAsync(actual),
    fail: (reason?: unknown) => expectations.fail(reason),
    pending: () => skipRunningTest(testRun),
    spyOn: (...args: unknown[]) => spies.spyOn(...args),
    spyOnProperty: (...args: unknown[]) => spies.spyOnProperty(...args),
    spyOnAllFunctions: (...args: unknown[]) => spies.spyOnAllFunctions(...args),
    jasmine: {
      ...Object.fromEntries(ASYMMETRIC.map((name) => [name, Reflect.get(core, name)])),
      createSpy,
      createSpyObj,
      addMatchers: (matchers: object) => Object.assign(expectations.customMatchers, matchers),
      addCustomEqualityTester: (tester: unknown) => expectations.testers.push(tester),
      clock: clockOf(testRun),
      // It has the reporters and the order, which a grade does not depend on.
      getEnv: () => ({ addReporter() {}, clearReporters() {}, configure() {} }),
      get DEFAULT_TIMEOUT_INTERVAL(): number {
        return testRun.timeout;
      },
      set DEFAULT_TIMEOUT_INTERVAL(ms: number) {
        testRun.timeout = ms;
      },
    },
  };
  return { globalsFor: () => globals };
}

type Call = (...args: unknown[]) => unknown;

interface Spies {
  spies: Record<"spyOn" | "spyOnProperty" | "spyOnAllFunctions", Call>;
  createSpy: Call;
  createSpyObj: Call;
}

/** A spy lasts as long as the spec that set it, or as the describe if its beforeAll did. */
function spiesOf(testRun: TestRun, core: JasmineCore, expectations: JasmineExpect): Spies {
  const factory = new core.SpyFactory(
    () => ({}),
    () => undefined,
    () => expectations.util(),
  );
  const createSpy: Call = (...args) => factory.createSpy(...args);
  const levels: unknown[][] = [[]];
  const currentSpies = (): unknown[] => levels[levels.length - 1];
  const spies = new core.SpyRegistry({ currentSpies, createSpy, global: globalThis });
  testRun.onEnter = (): void => void levels.push([]);
  testRun.onLeave = (): void => {
    spies.clearSpies();
    levels.pop();
  };
  return { spies, createSpy, createSpyObj: (...args) => factory.createSpyObj(...args) };
}

function clockOf({ session: { loop } }: TestRun): () => object {
  let installed: ReturnType<typeof installClock> | undefined;
  const clock = {
    install(): object {
      installed = installClock(loop, { doNotFake: ["Date", "nextTick", "setImmediate"] });
      return clock;
    },
    uninstall(): void {
      installed = undefined;
      uninstallClock(loop);
    },
    tick(ms = 0): void {
      if (!installed) throw new Error("Mock clock is not installed, use jasmine.clock().install()");
      installed.tick(ms);
    },
    mockDate(date?: Date): void {
      const mocked = installed;
      if (date) mocked?.setSystemTime(date);
      if (mocked) loop.calendar.fake = () => mocked.now;
    },
  };
  return () => clock;
}
