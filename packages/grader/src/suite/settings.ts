// The settings of a course's Jest config that change what its tests mean.
import type { JestSettings } from "../assignment/assignment";
import type { TestRun } from "./test-run";

type Jest = Record<string, (option?: unknown) => void>;

/** In the order in which Jest does them before each test. */
const BEFORE_EACH = [
  ["resetModules", "resetModules"],
  ["clearMocks", "clearAllMocks"],
  ["resetMocks", "resetAllMocks"],
  ["restoreMocks", "restoreAllMocks"],
] as const;

export function applySettings(
  settings: JestSettings = {},
  testRun: TestRun,
  jestObject: object,
): void {
  const jest = jestObject as Jest;
  const { testTimeout, fakeTimers } = settings;
  if (testTimeout) jest.setTimeout(testTimeout);
  if (fakeTimers?.enableGlobally) jest.useFakeTimers(fakeTimers);
  testRun.beforeEachTest = (): void => {
    for (const [setting, method] of BEFORE_EACH) if (settings[setting]) jest[method]();
  };
}
