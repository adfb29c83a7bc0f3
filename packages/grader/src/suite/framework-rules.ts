// Where the four test frameworks differ in what they do with the same tree of tests.
import type { FrameworkName } from "../assignment/assignment";

export interface FrameworkRules {
  /** How long a test may wait, unless it says itself. */
  timeoutMs: number;
  /** Set if a describe's own tests run before the describes inside it. */
  runsTestsFirst?: boolean;
  /** Set if a beforeEach or an afterEach that fails ends the rest of its describe. */
  stopsAtFailedHook?: boolean;
  /** Set if the afterEach hooks of one describe run last first. */
  reversesAfterHooks?: boolean;
  /** Set if the tests that a describe has declared still run, though its body then throws. */
  keepsDeclaredTests?: boolean;
  /** Set if a test fails for returning anything but a promise. */
  forbidsReturn?: boolean;
  /** What `this` is: one object for each describe, or one for each test that inherits from that. */
  sharesThisWithin: "describe" | "test";
}

export const RULES: Record<FrameworkName, FrameworkRules> = {
  jest: { timeoutMs: 5000, forbidsReturn: true, sharesThisWithin: "test" },
  mocha: {
    timeoutMs: 2000,
    runsTestsFirst: true,
    stopsAtFailedHook: true,
    sharesThisWithin: "describe",
  },
  jasmine: {
    timeoutMs: 5000,
    reversesAfterHooks: true,
    keepsDeclaredTests: true,
    sharesThisWithin: "test",
  },
  vitest: { timeoutMs: 5000, reversesAfterHooks: true, sharesThisWithin: "test" },
};
