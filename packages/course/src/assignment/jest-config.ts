// Reads a Jest config, for the settings that change what its tests mean.
import { listed, userError } from "@gridbook/common";
import type { JestSettings } from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { shownPath } from "../disk/invocation";
import { loadModule } from "./module";

export interface JestConfig {
  settings: JestSettings;
  /** The full path of each setup file, or the name of a package. */
  setup: string[];
  /** Patterns for the full paths of files that are not to be run as tests. */
  ignored: string[];
}

export const JEST_CONFIG = "jest.config.json";

const HONOURED: (keyof JestSettings)[] = [
  "clearMocks",
  "fakeTimers",
  "resetMocks",
  "resetModules",
  "restoreMocks",
  "testTimeout",
];

/** These would change a verdict too. The rest only find, compile or report on tests. */
const REFUSED = ["automock", "moduleNameMapper", "snapshotFormat", "snapshotSerializers"];

function configOf(file: string): Record<string, unknown> {
  const loaded = loadModule(file) as Record<string, unknown>;
  const config = path.basename(file) === "package.json" ? loaded.jest : (loaded.default ?? loaded);
  if (typeof config === "object" && config !== null) return config as Record<string, unknown>;
  throw userError`${shownPath(file)} must hold Jest's settings as a plain object. Write them out there.`;
}

const isSet = (value: unknown): boolean =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

export const readJestConfig = (file: string): JestConfig => jestConfigOf(configOf(file), file);

/** Vitest has the same names for most of these. */
export function jestConfigOf(config: Record<string, unknown>, file: string): JestConfig {
  if (isSet(config.projects)) return configOfProjects(config.projects as unknown[], file);
  const refused = REFUSED.filter((key) => isSet(config[key]));
  if (refused.length > 0)
    throw userError`${shownPath(file)} sets ${listed(refused)}, which Gridbook cannot follow. Do the same in the test file, and take that out of the config.`;
  const textsUnder = (...keys: string[]): string[] =>
    keys.flatMap((key) => config[key] ?? []).map(String);
  const root = path.dirname(file);
  const setup = textsUnder("setupFiles", "setupFilesAfterEnv").map((entry) => {
    const place = path.resolve(root, entry.replace("<rootDir>", "."));
    return /^[.</]/.test(entry) || existsSync(place) ? place : entry;
  });
  const honoured = HONOURED.filter((key) => key in config).map((key) => [key, config[key]]);
  const ignored = textsUnder("testPathIgnorePatterns").map((each) => each.replace("<rootDir>", ""));
  const settings = { ...Object.fromEntries(honoured), ...environmentOf(config, file) };
  return { settings, setup, ignored };
}

/** A repository may have a project for each exercise. If they all mean the same, any of them serves. */
function configOfProjects(projects: unknown[], file: string): JestConfig {
  const configs = projects.map((each) =>
    typeof each === "object" ? jestConfigOf(each as Record<string, unknown>, file) : undefined,
  );
  const [first] = configs;
  if (first && configs.every((each) => isDeepStrictEqual(each, first))) return first;
  throw userError`${shownPath(file)} has projects with settings of their own, which Gridbook cannot follow. Give the exercise a config with none.`;
}

function environmentOf({ testEnvironment }: Record<string, unknown>, file: string): JestSettings {
  if (!testEnvironment) return {};
  const name = String(testEnvironment).replace(/^jest-(environment-|fixed-)/, "");
  if (name.startsWith("jsdom")) return { testEnvironment: "jsdom" };
  if (name === "node") return { testEnvironment: "node" };
  throw userError`${shownPath(file)} asks for the environment ${String(testEnvironment)}. Gridbook has node and jsdom, so name one of those.`;
}
