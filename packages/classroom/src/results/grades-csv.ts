import { describeAdjustment, rounded } from "../adjustments/adjustment";
import { unmarked } from "../adjustments/read";
import type { Exam } from "../exam";
import { Sheet } from "../gradebook/sheet";
import { csvOf } from "./csv";
import type { Row } from "./row";
import { openItemsOf } from "./score";

function statusOf(row: Row): string {
  if (row.grade) return openItemsOf(row).length > 0 ? "not fully marked" : "graded";
  return row.score === undefined ? `could not grade: ${row.reason}` : "graded by hand";
}

/** The rubric's and the late rule's columns come last, and only with those. */
export function gradesCsv({ functions, total, assignment, lateRule }: Exam, rows: Row[]): string {
  const items = Object.keys(assignment.rubric ?? {});
  const records = rows.map((row) => {
    const { id, name, isLate, grade, marked, late, deduction, score, adjustments } = row;
    const unadjusted = (grade?.score ?? 0) + (marked?.points ?? 0) - (deduction ?? 0);
    return [
      ...[id, name, statusOf(row), score, total],
      isLate === undefined ? "" : isLate ? "yes" : "no",
      ...functions.map((_, index) => grade?.functions[index]),
      grade?.score,
      score !== undefined && adjustments.length > 0 ? rounded(score - unadjusted) : "",
      // In brackets, since a spreadsheet would take "+5 points" for a formula.
      adjustments.map((each) => `[${describeAdjustment(each)}]`).join(" "),
      ...items.map((_, index) => marked?.items[index].points),
      ...(items.length > 0 ? [marked?.points] : []),
      ...(lateRule ? [late?.days, deduction] : []),
    ];
  });
  const header = [
    ...["id", "name", "status", "score", "max_score", "late"],
    ...functions.map(({ name }) => name),
    ...["checks_score", "adjustment", "reason"],
    ...(items.length > 0 ? [...items.map((name) => `rubric: ${name}`), "rubric_score"] : []),
    ...(lateRule ? ["days_late", "late_deduction"] : []),
  ];
  return csvOf(header, records);
}

/** A run may write more than it would read of a gradebook. */
const OWN_LIMITS = { megabytes: 500, rows: 1_000_000 };

export interface Listed {
  id: string;
  name: string;
  score?: number;
  total: number;
  /** Whether the score is not what the rest of its row adds up to. */
  isEdited: boolean;
}

/** An earlier run's grades.csv, perhaps saved by a spreadsheet since. Empty if it cannot be read. */
export function readGrades(file: string): Listed[] {
  try {
    const sheet = new Sheet(file, (cells) => cells.includes("max_score"), OWN_LIMITS);
    return sheet.body.map((cells) => {
      const number = (at: number): number => sheet.number(unmarked(cells[at]));
      const score = number(sheet.at("score"));
      const [earned, change, marked, deduction] = [
        "checks_score",
        "adjustment",
        "rubric_score",
        "late_deduction",
      ].map((name) => number(sheet.header.lastIndexOf(name)) || 0);
      return {
        id: unmarked(cells[sheet.at("id")]),
        name: unmarked(cells[sheet.at("name")]),
        score: score >= 0 ? score : undefined,
        total: number(sheet.at("max_score")),
        isEdited: rounded(earned + change + marked - deduction) !== score,
      };
    });
  } catch {
    return [];
  }
}
