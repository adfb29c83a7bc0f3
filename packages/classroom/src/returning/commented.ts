// A student's own file with the feedback in comments, for an LMS that returns it under that file's name.
import { textOf, type Problem, type Words } from "@gridbook/common";
import { describeStatus, toldIn, type CheckResult, type Report } from "@gridbook/grader/report";
import { type Submission, tokensOf } from "@gridbook/source";
import { describeAdjustment } from "../adjustments/adjustment";
import { blankness, describeBlank } from "../download/latest";
import { describeComment } from "../marks/marked";
import type { Feedback } from "../pages/feedback-page";
import { remarksByLine, toldOnce } from "../pages/remarks";
import { describeDeduction, describeItem, describeOpen } from "../results/score";

/** A check's failure as a terminal would show it. */
export type Describer = (check: CheckResult, problem?: Problem) => string;

/** So that no text can end the comment that it is in. */
const asComment = (text: string): string =>
  text.replaceAll("*/", "* /").replace(/^/gm, "// ").replace(/ +$/gm, "");

/** The first of the files. No line moves, since the feedback speaks of lines by number. */
export function commented(
  { files = {}, row, report, total }: Omit<Feedback, "title">,
  describe: Describer,
): string {
  const [name, source] = Object.entries(files)[0] ?? ["", ""];
  const hasWork = report && !blankness(report, files);
  const remarks = hasWork ? remarksByLine(report, name) : new Map<number, Words[]>();
  const { items = [], comments = [] } = row.marked ?? {};
  for (const comment of comments.filter(({ file }) => file === name))
    remarks.set(comment.line!, [
      ...(remarks.get(comment.line!) ?? []),
      [`Your instructor: ${describeComment(comment)}`],
    ]);
  const score =
    report && (row.score === undefined ? "Not fully marked yet" : `${row.score}/${total}`);
  const lead = `${score ?? "This could not be graded"}. Your feedback is at the end of this file.`;
  remarks.set(1, [[lead], ...(remarks.get(1) ?? [])]);
  const text = source.trimEnd().replace(/\r\n?/g, "\n");
  // A comment at the end of one of these lines would be part of a string.
  for (const { kind, isOpen, line, text: literal } of tokensOf(text))
    if ((kind === "template" || kind === "string") && !isOpen)
      (literal.match(/\n/g) ?? []).forEach((_, below) => remarks.delete(line + below));
  const lines = text.split("\n").map((line, index) => {
    const own = remarks.get(index + 1)?.map((each) => textOf(each));
    return own ? `${line} ${asComment(`<== ${own.join(" ").replace(/\s+/g, " ")}`)}` : line;
  });

  const sections = [
    `${"=".repeat(20)} Feedback ${"=".repeat(20)}`,
    report
      ? `${report.title}: ${score}${row.isLate ? ", late" : ""}`
      : `This could not be graded: ${row.reason}`,
    ...(report && row.score !== report.score ? [`The checks gave ${report.score}.`] : []),
    ...items.map(describeItem),
    // All of them, since a line in another file or inside a string has no room for one.
    ...comments.map(
      (each) =>
        `From your instructor${each.line ? `, on line ${each.line} of ${each.file}` : ""}: ${describeComment(each)}`,
    ),
    ...[describeDeduction(row) || describeOpen(row) || []].flat(),
    ...row.adjustments.map((each) => `From your instructor: ${describeAdjustment(each)}`),
    ...(report ? detailsOf(report, files, describe) : []),
  ];
  return `${lines.join("\n")}\n\n${asComment(sections.join("\n\n"))}\n`;
}

function detailsOf(report: Report, files: Submission, describe: Describer): string[] {
  const blank = blankness(report, files);
  if (blank) return [describeBlank(blank)];
  const { functions, notes, problem } = report;
  if (problem) return ["Nothing in the file could run.", describe(functions[0].checks[0], problem)];
  return [
    ...notes.map((note) => textOf(note)),
    ...functions.flatMap((result) => [
      `${result.name}: ${result.score}/${result.maxScore}  ${textOf(describeStatus(result, report))}`,
      ...toldOnce(toldIn(result))
        .filter(({ status, isHidden }) => status === "failed" || isHidden)
        .map((check) => {
          const title = `${check.title}${check.isHidden ? " (hidden)" : ""}`;
          const heading = `  ${check.status === "passed" ? "Passed" : "Failed"}: ${title}`;
          return `${heading}\n\n${describe(check)}`.trimEnd();
        }),
    ]),
  ];
}
