// Sinon's fake timers replace the globals round them, which student code does not share. So they are
// given the sandbox's clock, which is Sinon's own too.
import { installClock, uninstallClock } from "../fake-timers";
import type { TestRun } from "../test-run";

type Start = number | Date;

interface SinonSandbox {
  clock?: object;
  useFakeTimers: (config?: Start | { now?: Start }) => object;
  restore: () => void;
}

interface Sinon extends SinonSandbox {
  createSandbox: (config?: { useFakeTimers?: unknown }) => SinonSandbox;
}

export function adaptSinon(module: Sinon & { default?: Sinon }, testRun: TestRun): Sinon {
  const { loop } = testRun.session;
  // Its build for browsers is an ES module, whose own members cannot be replaced.
  const sinon = module.default ?? module;

  function adapt(sandbox: SinonSandbox): SinonSandbox {
    const { restore } = sandbox;
    sandbox.useFakeTimers = (config = 0): object => {
      const now = typeof config === "number" || config instanceof Date ? config : config.now;
      const clock = installClock(loop, { now: now ?? 0, doNotFake: ["nextTick"] });
      const uninstall = (): void => uninstallClock(loop);
      sandbox.clock = Object.assign(clock, { restore: uninstall, uninstall });
      return clock;
    };
    sandbox.restore = (): void => {
      if (sandbox.clock) uninstallClock(loop);
      sandbox.clock = undefined;
      restore.call(sandbox);
    };
    return sandbox;
  }

  const { createSandbox } = sinon;
  adapt(sinon);
  sinon.createSandbox = (config): SinonSandbox => {
    const sandbox = adapt(createSandbox(config && { ...config, useFakeTimers: false }));
    if (config?.useFakeTimers) sandbox.useFakeTimers();
    return sandbox;
  };
  return sinon;
}
