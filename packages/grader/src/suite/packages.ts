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

const BROWSER = /^(@?playwright|puppeteer|jest-puppeteer|cypress|selenium-|webdriverio|karma)/;
const FRAMEWORK = /^(react|enzyme|vue|@testing-library\/(react|vue))\b/;
const CANVAS = /^(jest-)?canvas\b/;
const NETWORK = /^(node:)?(https?|net)$|^(axios|node-fetch|supertest|nock|msw)/;

/** Why a package can never serve, even if it is installed. */
export function whyImpossible(name: string): string | undefined {
  if (BROWSER.test(name))
    return `It imports ${name}, which drives a real browser, and Gridbook has none. Test the page with jsdom.`;
  if (FRAMEWORK.test(name))
    return `It imports ${name}, and Gridbook grades only pages in plain HTML, CSS and JavaScript.`;
  if (CANVAS.test(name))
    return `It imports ${name}, and Gridbook has no canvas. Test the functions that work out what to draw.`;
  if (NETWORK.test(name))
    return `It imports ${name}, and Gridbook has no network. Have the student call fetch, and supply that in the test: globalThis.fetch = jest.fn(...).`;
  return undefined;
}

export function refusalOf(name: string): string {
  return (
    whyImpossible(name) ??
    `It imports ${name}, which a browser or a handout would not have. If that is a package in pure JavaScript, install it in the course, and add it to assignment.yaml: packages: [${name}]. Of Node's own modules, tests have assert, vm, ${Object.keys(MODULES).join(", ")}.`
  );
}
