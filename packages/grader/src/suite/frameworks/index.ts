// Each test framework is a thin adapter, which gives its own globals over the one tree of tests.
// Where they differ in how they run that tree, see ../framework-rules.ts.
import type { FrameworkName } from "../../assignment/assignment";
import type { Framework, Modules } from "../modules";
import type { TestRun } from "../test-run";
import { jasmine } from "./jasmine";
import { jest } from "./jest";
import { mocha } from "./mocha";
import { vitest } from "./vitest";

export const ADAPTERS: Record<FrameworkName, (testRun: TestRun, modules: Modules) => Framework> = {
  jest,
  mocha,
  jasmine,
  vitest,
};
