// Gradescope's results.json.
import { printable, type Problem, textOf } from "@gridbook/common";
import { forStudent } from "@gridbook/feedback";
import { type CheckResult, otherPointsOf, type Report } from "@gridbook/feedback/report";
import { plainCheck } from "./failure";

interface GradescopeTest {
  number: string;
  name: string;
  score: number;
  max_score: number;
  status: "passed" | "failed";
  visibility?: "after_published";
  output: string;
}

/** Each format is "text", because the default would render a student's text as HTML. */
export interface GradescopeResults {
  /** Gradescope takes this in place of the sum of the tests. */
  score: number;
  output: string;
  output_format: "text";
  test_output_format?: "text";
  test_name_format?: "text";
  tests?: GradescopeTest[];
}

export function renderGradescope(official: Report[], showsHidden = false): string {
  return `${JSON.stringify(gradescopeResults(official, showsHidden), null, 2)}\n`;
}

/** Results with no tests. */
export function plainResults(score: number, output: string): GradescopeResults {
  return { score, output, output_format: "text" };
}

export function gradescopeResults(official: Report[], showsHidden: boolean): GradescopeResults {
  const reports = official.map((report) => forStudent(report, showsHidden));
  const functions = reports.flatMap(({ functions, problem }) =>
    functions.map(({ name, checks }) => ({ name, checks, problem })),
  );
  const tests = functions.flatMap(({ name, checks, problem }, major) =>
    checks.map((check, minor) => testOf(`${major + 1}.${minor + 1}`, name, check, problem)),
  );
  return {
    ...plainResults(sumOf(reports, "score"), reports.map(summaryOf).join("\n\n")),
    test_output_format: "text",
    test_name_format: "text",
    tests,
  };
}

function testOf(
  number: string,
  functionName: string,
  check: CheckResult,
  problem?: Problem,
): GradescopeTest {
  return {
    number,
    name: `${functionName} ${check.title}`,
    score: check.score,
    max_score: check.maxScore,
    status: check.status === "passed" ? "passed" : "failed",
    visibility: check.isHidden ? "after_published" : undefined,
    output: plainCheck(check, problem),
  };
}

/** Students see this at once, so it must not give away what the hidden checks earned. */
function summaryOf({ title, file, functions, problem, notes, rubric }: Report): string {
  const checks = functions.flatMap((result) => result.checks);
  const shown = checks.filter(({ isHidden }) => !isHidden);
  const hidden = checks.filter(({ isHidden }) => isHidden);
  const messages = problem ? [problem, ...notes] : notes;
  const failingTests = functions
    .flatMap(({ tests = [] }) => tests)
    .filter(({ failure }) => failure);
  return [
    `${title}: ${printable(file)} earned ${sumOf(shown, "score")} of ${sumOf(shown, "maxScore")}.`,
    ...otherPointsOf({ heldBack: sumOf(hidden, "maxScore"), rubric }),
    ...messages.map((message) => textOf(message)),
    ...failingTests.map(
      (test) => `\nYour test "${printable(test.title)}" fails.\n\n${plainCheck(test)}`,
    ),
  ].join("\n");
}

function sumOf(results: (Report | CheckResult)[], key: "score" | "maxScore"): number {
  return results.reduce((total, result) => total + result[key], 0);
}
