import { printable, textOf } from "@gridbook/common";
import { forStudent } from "@gridbook/grader/front-end";
import { otherPointsOf, type Report } from "@gridbook/grader/report";
import { plainCheck } from "./failure";

/** Gradescope's results.json. Each format is "text", because the default would render HTML. */
export function renderGradescope(official: Report[], showsHidden = false): string {
  const reports = official.map((report) => forStudent(report, showsHidden));
  const tests = reports
    .flatMap(({ functions, problem }) => functions.map((result) => ({ ...result, problem })))
    .flatMap(({ name, checks, problem }, major) =>
      checks.map((check, minor) => ({
        number: `${major + 1}.${minor + 1}`,
        name: `${name} ${check.title}`,
        score: check.score,
        max_score: check.maxScore,
        status: check.status === "passed" ? "passed" : "failed",
        visibility: check.isHidden ? "after_published" : undefined,
        output: plainCheck(check, problem),
      })),
    );
  const results = {
    score: reports.reduce((sum, { score }) => sum + score, 0),
    output: reports.map(summaryOf).join("\n\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests,
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

/** Students see this at once, so it must not give away what the hidden checks earned. */
function summaryOf({ title, file, functions, problem, notes, rubric }: Report): string {
  const checks = functions.flatMap((result) => result.checks);
  const sum = (some: typeof checks, key: "score" | "maxScore"): number =>
    some.reduce((total, check) => total + check[key], 0);
  const shown = checks.filter(({ isHidden }) => !isHidden);
  const hidden = checks.filter(({ isHidden }) => isHidden);
  const heldBack = sum(hidden, "maxScore");
  return [
    `${title}: ${printable(file)} earned ${sum(shown, "score")} of ${sum(shown, "maxScore")}.`,
    ...otherPointsOf({ heldBack, rubric }),
    ...[problem ?? [], notes].flat().map((each) => textOf(each)),
    ...functions
      .flatMap(({ tests = [] }) => tests.filter(({ failure }) => failure))
      .map((test) => `\nYour test "${printable(test.title)}" fails.\n\n${plainCheck(test)}`),
  ].join("\n");
}
