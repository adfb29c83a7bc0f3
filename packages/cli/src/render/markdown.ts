import { printable, textOf } from "@gridbook/common";
import {
  otherPointsOf,
  describeStatus,
  firstFailure,
  type Report,
} from "@gridbook/feedback/report";
import { plainCheck } from "./failure";
import { oneLine } from "./style";
import { MARKS } from "./text";

/** Nothing is interpreted inside a fence that is longer than any run of backticks within it. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** For a heading or a table's cell, where a fence cannot go. */
const escaped = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&#|~$]/g, "\\$&");

/** Whatever comes from the student, the file's name included, stays inside fences. */
export function renderMarkdown(report: Report): string {
  const { title, score, maxScore, waiting, functions, problem, notes } = report;
  const rows = functions.map(
    (result) =>
      `| ${MARKS[result.status]} | \`${result.name}\` | ${result.score}/${result.maxScore} | ${problem ? "" : escaped(textOf(describeStatus(result, report)))} |`,
  );
  const first = firstFailure(report);
  const graded = `Graded ${printable(report.file)} with seed ${report.seed}.`;
  const blocks = [
    `## ${escaped(title)}: ${score}/${maxScore}${waiting > 0 ? `, and ${waiting} waiting on a helper` : ""}`,
    ["| | Function | Points | |", "| --- | --- | ---: | --- |", ...rows].join("\n"),
    ...otherPointsOf(report).map(escaped),
    problem && `### Nothing can run yet\n\n${fenced(plainCheck(functions[0].checks[0], problem))}`,
    first &&
      `### \`${first.result.name}\` ${escaped(first.check.title)}\n\n${fenced(plainCheck(first.check))}`,
    fenced([graded, ...notes.map((note) => textOf(note))].join("\n")),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
