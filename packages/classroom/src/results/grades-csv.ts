import type { FunctionSpec } from "@gridbook/grader/front-end";
import { stringify } from "csv-stringify/sync";
import { describeAdjustment, rounded } from "../adjustments/adjustment";
import { unmarked } from "../adjustments/read";
import { Sheet } from "../gradebook/sheet";
import type { Row } from "./row";

export function gradesCsv(functions: FunctionSpec[], total: number, rows: Row[]): string {
  const records = rows.map(({ id, name, isLate, reason, grade, score, adjustments }) => [
    id,
    name,
    grade ? "graded" : score === undefined ? `could not grade: ${reason}` : "graded by hand",
    score,
    total,
    isLate === undefined ? "" : isLate ? "yes" : "no",
    ...functions.map((_, index) => grade?.functions[index]),
    grade?.score,
    score !== undefined && adjustments.length > 0 ? rounded(score - (grade?.score ?? 0)) : "",
    // In brackets, since a spreadsheet would take "+5 points" for a formula.
    adjustments.map((each) => `[${describeAdjustment(each)}]`).join(" "),
  ]);
  const header = [
    ...["id", "name", "status", "score", "max_score", "late"],
    ...functions.map(({ name }) => name),
    ...["checks_score", "adjustment", "reason"],
  ];
  return stringify([header, ...records], {
    escape_formulas: true,
    cast: { number: (value) => ({ value: `${value}`, escape_formulas: false }) },
    // Excel needs the byte order mark for accents, and other programs are better off without it.
    bom: /\P{ASCII}/u.test(records.join()),
    // A semicolon is quoted because in some countries Excel would start a new cell there.
    quoted_match: /[;\t]/,
  });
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
      const [earned, change] = ["checks_score", "adjustment"].map(
        (name) => number(sheet.header.lastIndexOf(name)) || 0,
      );
      return {
        id: unmarked(cells[sheet.at("id")]),
        name: unmarked(cells[sheet.at("name")]),
        score: score >= 0 ? score : undefined,
        total: number(sheet.at("max_score")),
        isEdited: rounded(earned + change) !== score,
      };
    });
  } catch {
    return [];
  }
}
