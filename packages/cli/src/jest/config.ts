import { PACKAGE_ROOT, readAssignmentFolder, slugsIn } from "@gridbook/course";
import path from "node:path";

/** Jest makes each slash match the computer's own separator. */
const patternOf = (place: string): string =>
  place.replaceAll(path.sep, "/").replace(/[^\w/ -]/g, "\\$&");

/** Jest settings for the suites in a folder of assignments. */
export function suiteConfig(assignmentsFolder: string): Record<string, unknown> {
  const built = (name: string): string => path.join(PACKAGE_ROOT, "dist", name);
  // Their tests may be for another runner, so assignment.yaml stands for them all.
  const imported = slugsIn(assignmentsFolder)
    .map((slug) => readAssignmentFolder(path.join(assignmentsFolder, slug)))
    .filter(({ settings }) => settings.tests);
  const tested = imported.filter(({ testFiles }) => testFiles.length > 0);
  return {
    rootDir: assignmentsFolder,
    testRegex: ["\\.test\\.[jt]s$", ...tested.map(({ settingsFile }) => patternOf(settingsFile))],
    moduleFileExtensions: ["js", "mjs", "cjs", "ts", "json", "yaml"],
    // The two lists are set in full because the installed package's suites are in node_modules.
    testPathIgnorePatterns: [
      "/staff/[^/]*$",
      ...imported.map((folder) => `${patternOf(folder.path + path.sep)}.*(?<!yaml)$`),
    ],
    transformIgnorePatterns: ["(?<!\\.test)\\.js$"],
    snapshotResolver: built("jest-snapshot-resolver.js"),
    modulePathIgnorePatterns: ["/__snapshots__/"],
    testEnvironment: built("jest-environment.js"),
    transform: { "\\.(ts|test\\.js|yaml)$": built("jest-transform.js") },
    moduleNameMapper: { "^@gridbook/(kit|grader)$": built("suite.js") },
  };
}
