import { printable, textOf } from "@gridbook/common";
import type { Report } from "@gridbook/feedback/report";
import { create } from "xmlbuilder";
import { plainCheck } from "./failure";
import { oneLine } from "./style";

/** A suite per function and a case per check. Only a pass counts as one, so nothing is skipped. */
export function renderJunit(reports: Report[]): string {
  const counts = (checks: { status: string }[]): object => ({
    tests: checks.length,
    errors: 0,
    // No time is taken, so that one file always gives one report.
    time: 0,
    failures: checks.filter(({ status }) => status !== "passed").length,
  });
  const all = reports.flatMap(({ functions }) => functions.flatMap(({ checks }) => checks));
  const root = create("testsuites", { encoding: "UTF-8" }).att({
    name: "gridbook",
    ...counts(all),
  });
  for (const report of reports) {
    for (const { name, checks, score, maxScore } of report.functions) {
      const classname = `${report.assignment}.${name}`;
      const file = printable(report.file);
      const suite = root.ele("testsuite", { name: classname, ...counts(checks), file });
      const properties = suite.ele("properties");
      for (const [key, value] of Object.entries({ score, maxScore }))
        properties.ele("property", { name: key, value });
      for (const check of checks) {
        const testCase = suite.ele("testcase", { name: oneLine(check.title), classname, time: 0 });
        if (check.status === "passed") continue;
        testCase
          .ele("failure", { message: textOf(check.message), type: check.status })
          .txt(printable(plainCheck(check, report.problem)));
      }
    }
  }
  return `${root.end({ pretty: true })}\n`;
}
