// What a test file gets when it imports a package.
import * as kit from "@gridbook/kit";
import { KIT } from "@gridbook/source";
import * as fastCheck from "fast-check";
import { defineSuite } from "../first-api/adapter";
import * as api from "../index";
import { ASSERTS } from "./assert";
import { expect } from "./expect";

export const asModule = (exports: object, main = exports): object => ({
  ...exports,
  default: main,
  __esModule: true,
});

const OURS: Record<string, object> = {
  "@gridbook/grader": asModule(api),
  "@gridbook/cli/suite": asModule({ defineSuite }),
  "fast-check": asModule(fastCheck),
  expect: asModule({ expect }, expect),
};

/** What every test file may import by name. */
export const PACKAGES = [KIT, "@jest/globals", ...Object.keys(OURS)];

let findOther: (name: string) => unknown = () => undefined;

/** Says where the packages are found that a suite lists as its own. */
export function providePackages(find: (name: string) => unknown): void {
  findOther = find;
}

export function findPackage(name: string, listed: string[] = []): unknown {
  if (Object.hasOwn(OURS, name)) return OURS[name];
  if (listed.includes(name)) return name === KIT ? kit : findOther(name);
  // A checks.ts lists these, and so gets Node's own.
  if (Object.hasOwn(ASSERTS, name)) return ASSERTS[name];
}
