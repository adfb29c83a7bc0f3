import type { Report } from "@gridbook/grader/report";
import { printable } from "@gridbook/sandbox/text";
import { plainCheck } from "./failure";

/** Gradescope's results.json. Each format is "text", because the default would render HTML. */
export function renderGradescope(reports: Report[]): string {
  const tests = reports
    .flatMap(({ functions, problem }) => functions.map((result) => ({ ...result, problem })))
    .flatMap(({ name, checks, problem }, major) =>
      checks.map((check, minor) => ({
        number: `${major + 1}.${minor + 1}`,
        name: `${name} ${check.title}`,
        score: check.score,
        max_score: check.maxScore,
        status: check.status === "passed" ? "passed" : "failed",
        output: plainCheck(check, problem),
      })),
    );
  const summaries = reports.map(({ title, file, score, maxScore, problem, notes }) =>
    [`${title}: ${printable(file)} earned ${score} of ${maxScore}.`, problem?.message ?? [], notes]
      .flat()
      .join("\n"),
  );
  const results = {
    score: reports.reduce((sum, { score }) => sum + score, 0),
    output: summaries.join("\n\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests,
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
