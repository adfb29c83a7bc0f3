// All that a student is told about each variant, as one text to keep under version control.
import { firstFailure, type Report } from "@gridbook/feedback/report";
import { checkLines } from "./failure";
import { PLAIN, spaced } from "./style";
import { renderText } from "./text";

/** The terminal's report, and then the words of each later failure, which a page also shows. */
export function renderTold(report: Report): string {
  const first = firstFailure(report)?.check;
  const later = report.functions.flatMap(({ name, checks }) =>
    checks
      .filter((check) => check.failure && check !== first)
      .map((check) => {
        const failure = { ...check.failure!, grids: [], tables: [], transcript: undefined };
        const lines = checkLines({ ...check, failure }, PLAIN).filter(Boolean);
        return [`Also ${name}: ${check.title}`, ...lines];
      }),
  );
  return `${spaced(["=".repeat(80), renderText(report, PLAIN).trim()], ...later).join("\n")}\n\n`;
}
