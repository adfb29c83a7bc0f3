// Writes grades.csv: a row for every student.
import { describeAdjustment, rounded } from "../adjustments/adjustment";
import type { Exam } from "../exam";
import { type Cell, csvOf } from "./csv";
import type { Row } from "./row";
import { openItemsOf } from "./score";

type Column = [heading: string, cellOf: (row: Row) => Cell];

export function gradesCsv(exam: Exam, rows: Row[]): string {
  const columns = [...mainColumns(exam), ...rubricColumns(exam), ...lateColumns(exam)];
  const header = columns.map(([heading]) => heading);
  const records = rows.map((row) => columns.map(([, cellOf]) => cellOf(row)));
  return csvOf(header, records);
}

function mainColumns({ functions, total }: Exam): Column[] {
  return [
    ["id", (row) => row.id],
    ["name", (row) => row.name],
    ["status", statusOf],
    ["score", (row) => row.score],
    ["max_score", () => total],
    ["late", lateMarkOf],
    ...functions.map(({ name }, index): Column => [name, (row) => row.grade?.functions[index]]),
    ["checks_score", (row) => row.grade?.score],
    ["adjustment", adjustmentOf],
    ["reason", reasonOf],
  ];
}

function rubricColumns({ assignment }: Exam): Column[] {
  const items = Object.keys(assignment.rubric ?? {});
  if (items.length === 0) return [];
  return [
    ...items.map((name, index): Column => [
      `rubric: ${name}`,
      (row) => row.marked?.items[index].points,
    ]),
    ["rubric_score", (row) => row.marked?.points],
  ];
}

function lateColumns({ lateRule }: Exam): Column[] {
  if (!lateRule) return [];
  return [
    ["days_late", (row) => row.late?.days],
    ["late_deduction", (row) => row.deduction],
  ];
}

function statusOf(row: Row): string {
  if (row.grade) return openItemsOf(row).length > 0 ? "not fully marked" : "graded";
  return row.score === undefined ? `could not grade: ${row.reason}` : "graded by hand";
}

function lateMarkOf({ isLate }: Row): string {
  if (isLate === undefined) return "";
  return isLate ? "yes" : "no";
}

/** What the adjustments came to in all. */
function adjustmentOf({ grade, marked, deduction = 0, score, adjustments }: Row): Cell {
  if (score === undefined || adjustments.length === 0) return "";
  const unadjusted = (grade?.score ?? 0) + (marked?.points ?? 0) - deduction;
  return rounded(score - unadjusted);
}

/** In brackets, since a spreadsheet would take "+5 points" for a formula. */
const reasonOf = ({ adjustments }: Row): string =>
  adjustments.map((each) => `[${describeAdjustment(each)}]`).join(" ");
