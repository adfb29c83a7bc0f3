// What a test file gets when it imports a package.
import * as fastCheck from "fast-check";
import * as api from "../index";
import { ASSERTS } from "./assert";
import { expect } from "./expect";

export const asModule = (exports: object, main = exports): object => ({
  ...exports,
  default: main,
  __esModule: true,
});

const PACKAGES: Record<string, unknown> = {
  "@gridbook/grader": asModule(api),
  "fast-check": asModule(fastCheck),
  expect: asModule({ expect }, expect),
  ...ASSERTS,
};

export const findPackage = (name: string): unknown =>
  Object.hasOwn(PACKAGES, name) ? PACKAGES[name] : undefined;
