// A student's own file with the feedback in comments, for an LMS that returns it under that file's name.
import { textOf, type Problem, type Words } from "@gridbook/common";
import { describeStatus, toldIn, type CheckResult, type Report } from "@gridbook/feedback/report";
import { type Submission, tokensOf } from "@gridbook/source";
import { describeAdjustment } from "../adjustments/adjustment";
import { blankness, describeBlank } from "../download/latest";
import { describeComment } from "../marks/marked";
import type { Feedback } from "../pages/feedback-page";
import { type Remarks, remarksByLine, toldOnce } from "../pages/remarks";
import { describeDeduction, describeItem, describeOpen } from "../results/score";

/** A check's failure as a terminal would show it. */
export type Describer = (check: CheckResult, problem?: Problem) => string;

type Untitled = Omit<Feedback, "title">;

/** So that no text can end the comment that it is in. */
const asComment = (text: string): string =>
  text.replaceAll("*/", "* /").replace(/^/gm, "// ").replace(/ +$/gm, "");

/** The first of the files. No line moves, since the feedback speaks of lines by number. */
export function commented(feedback: Untitled, describe: Describer): string {
  const [name, source] = Object.entries(feedback.files ?? {})[0] ?? ["", ""];
  const code = withRemarks(source, remarksIn(name, feedback));
  const sections = sectionsOf(feedback, describe);
  return `${code}\n\n${asComment(sections.join("\n\n"))}\n`;
}

function scoreText({ row, total }: Untitled): string {
  return row.score === undefined ? "Not fully marked yet" : `${row.score}/${total}`;
}

function remarksIn(name: string, feedback: Untitled): Remarks {
  const { files = {}, row, report } = feedback;
  const hasWork = report && !blankness(report, files);
  const remarks: Remarks = hasWork ? remarksByLine(report, name) : new Map();
  const on = (line: number): Words[] => remarks.get(line) ?? [];
  for (const comment of row.marked?.comments ?? []) {
    if (comment.file !== name || !comment.line) continue;
    const remark = [`Your instructor: ${describeComment(comment)}`];
    remarks.set(comment.line, [...on(comment.line), remark]);
  }
  const score = report ? scoreText(feedback) : "This could not be graded";
  const lead = [`${score}. Your feedback is at the end of this file.`];
  remarks.set(1, [lead, ...on(1)]);
  return remarks;
}

function withRemarks(source: string, remarks: Remarks): string {
  const text = source.trimEnd().replace(/\r\n?/g, "\n");
  const inStrings = linesEndingInString(text);
  const lines = text.split("\n").map((line, index) => {
    const own = remarks.get(index + 1);
    if (!own || inStrings.has(index + 1)) return line;
    const remark = own.map((each) => textOf(each)).join(" ");
    return `${line} ${asComment(`<== ${remark.replace(/\s+/g, " ")}`)}`;
  });
  return lines.join("\n");
}

/** A comment at the end of one of these lines would be part of the string. */
function linesEndingInString(source: string): Set<number> {
  const lines = new Set<number>();
  for (const { kind, isOpen, line, text } of tokensOf(source)) {
    if (isOpen || (kind !== "template" && kind !== "string")) continue;
    const breaks = text.split("\n").length - 1;
    for (let below = 0; below < breaks; below++) lines.add(line + below);
  }
  return lines;
}

function sectionsOf(feedback: Untitled, describe: Describer): string[] {
  const { files = {}, row, report } = feedback;
  const { items = [], comments = [] } = row.marked ?? {};
  const sections = [`${"=".repeat(20)} Feedback ${"=".repeat(20)}`];
  if (report) sections.push(`${report.title}: ${scoreText(feedback)}${row.isLate ? ", late" : ""}`);
  else sections.push(`This could not be graded: ${row.reason}`);
  if (report && row.score !== report.score) sections.push(`The checks gave ${report.score}.`);
  sections.push(...items.map(describeItem));
  // All of them, since a line in another file or inside a string has no room for one.
  for (const comment of comments) {
    const place = comment.line ? `, on line ${comment.line} of ${comment.file}` : "";
    sections.push(`From your instructor${place}: ${describeComment(comment)}`);
  }
  const standing = describeDeduction(row) || describeOpen(row);
  if (standing) sections.push(standing);
  for (const adjustment of row.adjustments)
    sections.push(`From your instructor: ${describeAdjustment(adjustment)}`);
  return report ? [...sections, ...detailsOf(report, files, describe)] : sections;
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
