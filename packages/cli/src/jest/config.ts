import { PACKAGE_ROOT } from "@gridbook/course";
import path from "node:path";

/** Jest settings for the suites in a folder of assignments. */
export function suiteConfig(assignmentsFolder: string): Record<string, unknown> {
  const built = (name: string): string => path.join(PACKAGE_ROOT, "dist", name);
  return {
    rootDir: assignmentsFolder,
    testRegex: "\\.test\\.[jt]s$",
    // The two lists are set in full because the installed package's suites are in node_modules.
    testPathIgnorePatterns: ["/staff/[^/]*$"],
    transformIgnorePatterns: ["(?<!\\.test)\\.js$"],
    snapshotResolver: built("jest-snapshot-resolver.js"),
    modulePathIgnorePatterns: ["/__snapshots__/"],
    testEnvironment: built("jest-environment.js"),
    transform: { "\\.(ts|test\\.js)$": built("jest-transform.js") },
    moduleNameMapper: { "^@gridbook/(kit|grader)$": built("suite.js") },
  };
}
