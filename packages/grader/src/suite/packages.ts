// What a test file gets when it imports a package.
import { KIT, MODULES } from "@gridbook/source";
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

/** Whether tests get this with no install. */
export const isBuiltInPackage = (name: string): boolean =>
  Object.hasOwn(PACKAGES, name) ||
  name === KIT ||
  Object.hasOwn(MODULES, name.replace(/^node:/, ""));

const WEB = /jsdom|testing-library|^react|^enzyme/;
const NETWORK = /^(node:)?(https?|net)$|^(axios|node-fetch|supertest|nock|msw)/;

export function refusalOf(name: string): string {
  if (WEB.test(name))
    return `It imports ${name}, and Gridbook has no DOM. Test functions that take and give data, or hand them a plain object in an element's place.`;
  if (NETWORK.test(name))
    return `It imports ${name}, and Gridbook has no network. Have the student call fetch, and supply that in the test: globalThis.fetch = jest.fn(...).`;
  return `It imports ${name}, which a browser or a handout would not have. If that is a package in pure JavaScript, install it in the course, and add it to assignment.yaml: packages: [${name}]. Of Node's own modules, tests have assert, vm, ${Object.keys(MODULES).join(", ")}.`;
}
