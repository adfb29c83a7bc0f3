import { suiteFileOf } from "@gridbook/course";
import type { Report } from "@gridbook/grader/report";
import { runCLI } from "jest";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { suiteConfig } from "./config";

export interface SuiteRequest {
  file: string;
  shownAs: string;
  seed: number;
  only?: string;
  /** Where the suite leaves the report. */
  reportFile: string;
}

/** Runs an assignment's suite in this process. Gives Jest's complaint if no report came of it. */
export async function runSuite(
  folder: string,
  request: Omit<SuiteRequest, "reportFile">,
): Promise<Report | string> {
  const scratch = mkdtempSync(path.join(tmpdir(), "gridbook-"));
  const reportFile = path.join(scratch, "report.json");
  const config = {
    ...suiteConfig(folder),
    globals: { gridbook: { ...request, reportFile } },
  };
  try {
    const { results } = await runCLI(
      {
        $0: "gridbook",
        _: [suiteFileOf(folder)],
        config: JSON.stringify(config),
        runTestsByPath: true,
        runInBand: true,
        reporters: [],
        watchman: false,
        testNamePattern: request.only && `^${request.only.replace(/\W/g, "\\$&")} `,
      },
      [folder],
    );
    if (existsSync(reportFile)) return JSON.parse(readFileSync(reportFile, "utf8")) as Report;
    return results.testResults[0]?.failureMessage ?? "Jest ran no test.";
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
