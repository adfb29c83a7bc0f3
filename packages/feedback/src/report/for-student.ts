// Takes out of a report what a student may not see.
import type { CheckResult, Report } from "./report";

const WITHHELD = {
  kind: "hidden",
  words: ["This is a hidden check, so its details are not shown."],
};

/**
 * The one way from an official report to a student. It lists what may stay of a hidden check, so
 * that a field which is added later is withheld without anyone having to remember it.
 */
export function forStudent(report: Report, showsHidden = false): Report {
  if (showsHidden) return report;
  const redact = (check: CheckResult): CheckResult => {
    const { publicTitle, status, score, maxScore, isHidden } = check;
    if (!isHidden) return check;
    const id = publicTitle ? `hidden: ${publicTitle}` : check.id;
    const title = publicTitle ?? check.title;
    const message = status === "passed" ? undefined : WITHHELD;
    return { id, title, status, score, maxScore, isHidden, message };
  };
  const functions = report.functions.map((each) => ({ ...each, checks: each.checks.map(redact) }));
  return { ...report, functions, crashes: [] };
}
