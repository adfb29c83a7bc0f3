// Reads a Jest config, for the settings that change what its tests mean.
import { listed, userError } from "@gridbook/common";
import type { JestSettings } from "@gridbook/grader/front-end";
import path from "node:path";
import { shownPath } from "../disk/invocation";
import { loadModule } from "./module";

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
const REFUSED = [
  "automock",
  "moduleNameMapper",
  "projects",
  "setupFiles",
  "setupFilesAfterEnv",
  "snapshotFormat",
  "snapshotSerializers",
];

function configOf(file: string): Record<string, unknown> {
  const loaded = loadModule(file) as Record<string, unknown>;
  const config = path.basename(file) === "package.json" ? loaded.jest : (loaded.default ?? loaded);
  if (typeof config === "object" && config !== null) return config as Record<string, unknown>;
  throw userError`${shownPath(file)} must hold Jest's settings as a plain object. Write them out there.`;
}

const isSet = (value: unknown): boolean =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

export function readJestSettings(file: string): JestSettings {
  const config = configOf(file);
  const refused = REFUSED.filter((key) => isSet(config[key]));
  if (refused.length > 0)
    throw userError`${shownPath(file)} sets ${listed(refused)}, which Gridbook cannot follow. Do the same in the test file, and take that out of the config.`;
  return Object.fromEntries(
    HONOURED.filter((key) => key in config).map((key) => [key, config[key]]),
  );
}
