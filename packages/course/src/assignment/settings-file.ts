// assignment.yaml, which says what an assignment's files are for where their names do not.
import { listed } from "@gridbook/common";
import { type FrameworkName, FRAMEWORKS, type JestSettings } from "@gridbook/grader/front-end";
import path from "node:path";
import * as z from "zod";
import { block, scalar } from "../calendar/fields";
import { YamlFile } from "../calendar/yaml-file";

/** Each file is named by its path from the assignment's folder. docs/assignment-yaml.md has the meanings. */
export interface Settings extends Omit<JestSettings, "fakeTimers"> {
  runner?: FrameworkName;
  tests?: string[];
  setup?: string[];
  student?: string[];
  scripts?: string[];
  packages?: string[];
  give?: string[];
  strict?: boolean;
  runSkipped?: boolean;
  starterPasses?: boolean;
  fakeTimers?: boolean;
}

const list = (example: string): z.ZodType<string[]> =>
  z.preprocess((value) => value || [], z.array(z.string(example), example));

const nameOf = (typed: string): string =>
  path.posix.normalize(typed.replaceAll("\\", "/")).replace(/\/$/, "");

const isInside = (name: string): boolean => !/^(\.\.|\/|[a-z]:|staff(\/|$))/i.test(name);

function files(key: string, sample: string): z.ZodType<string[]> {
  const example = `Write a list of files, such as ${key}: [${sample}].`;
  const outside = `Each file under ${key} must be inside the assignment's folder, and outside staff.`;
  const file = z.string(example).transform(nameOf).refine(isInside, outside);
  return z.preprocess((value) => value || [], z.array(file, example));
}

const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

const flag = scalar(
  (text) => BOOLEANS.get(text),
  (text) => `"${text}" is neither true nor false. Write one of those.`,
);

const SCHEMA = block({
  give: list("Write a list of files, folders and classes, such as give: [levels/, Dice]."),
  runner: scalar(
    (text) => FRAMEWORKS.find((name) => name === text.toLowerCase()),
    (text) => `There is no runner "${text}". Gridbook has ${listed([...FRAMEWORKS])}.`,
  ),
  tests: files("tests", "test/cart.test.js"),
  setup: files("setup", "test/setup.js"),
  student: files("student", "src/cart.js"),
  scripts: files("scripts", "src/data.js, src/cart.js"),
  packages: list("Write a list of packages, such as packages: [chai, sinon]."),
  strict: flag,
  runSkipped: flag,
  starterPasses: flag,
  clearMocks: flag,
  resetMocks: flag,
  restoreMocks: flag,
  resetModules: flag,
  fakeTimers: flag,
  testEnvironment: scalar(
    (text) => (["node", "jsdom"] as const).find((name) => name === text.toLowerCase()),
    (text) => `There is no environment "${text}". Gridbook has node and jsdom.`,
  ),
  testTimeout: scalar(
    (text) => (/^[1-9]\d*$/.test(text) ? Number(text) : undefined),
    (text) => `"${text}" is not a time. Write whole milliseconds, such as testTimeout: 5000.`,
  ),
});

export const readSettings = (file: string): Settings => new YamlFile(file).parse(SCHEMA);
