// Finds the columns of a Moodle worksheet: by name in English, and otherwise by their order, which
// is the identifier, the name, others such as the group, the grade, its maximum, and two times.
import { userError } from "@gridbook/common";
import type { Sheet } from "../gradebook/sheet";

/** Each is an index, or -1 if the worksheet lacks it. */
export interface Columns {
  name: number;
  status: number;
  grade: number;
  maximum: number;
  submissionTime: number;
  gradeTime: number;
  comments: number;
  /** In another language than English, these are all that could be it. */
  groups: number[];
  schoolIds: number[];
  canBeChanged: number[];
}

const SCALE = /^(scale|skala)$/i;
const STATUS = /^(status|statut|estado)$/i;
/** In any language, a status ends with the dashes between its empty parts. */
const STATUS_CELL = /\s-\s+-\s*$/;
/** A time in any language, or the mark for none. */
const TIME = /^-$|\d{4}.*\d[:.h]\d\d/;

/** `named` is the grade column that the instructor chose. */
export function columnsOf(sheet: Sheet, isEnglish: boolean, named?: string): Columns {
  const scale = sheet.header.find((name) => SCALE.test(name.trim()));
  if (scale)
    throw userError`${sheet.name} has a column "${scale}", so the assignment is graded by a scale, and Moodle would drop every score. Set its grade type to Point and download the worksheet again, or leave out --gradebook.`;
  return isEnglish ? englishColumns(sheet, named) : translatedColumns(sheet, named);
}

function englishColumns(sheet: Sheet, named = "Grade"): Columns {
  return {
    name: sheet.at("Full name"),
    status: sheet.at("Status"),
    grade: gradeColumn(sheet, named),
    maximum: sheet.at("Maximum grade"),
    submissionTime: sheet.at("Last modified (submission)"),
    gradeTime: sheet.at("Last modified (grade)"),
    comments: sheet.at("Feedback comments"),
    groups: [sheet.at("Group")],
    schoolIds: ["Email address", "ID number", "Username"].map((name) => sheet.at(name)),
    canBeChanged: [sheet.at("Grade can be changed")],
  };
}

function translatedColumns(sheet: Sheet, named?: string): Columns {
  const { header, body } = sheet;
  const isAll = (at: number, form: RegExp): boolean =>
    body.every((cells) => form.test(cells[at]?.trim() ?? ""));
  const grade = gradeColumn(sheet, named);
  const status = header.findIndex((name, at) => STATUS.test(name.trim()) || isAll(at, STATUS_CELL));
  const beforeGrade = [...header.keys()].slice(2, grade).filter((at) => at !== status);
  const times = [...header.keys()].filter((at) => at > grade && isAll(at, TIME));
  const gradeTime = times.at(-1) ?? -1;
  return {
    // Anonymous marking leaves out the name.
    name: status === 1 ? -1 : 1,
    status,
    grade,
    maximum: grade + 1,
    submissionTime: times.at(-2) ?? -1,
    gradeTime,
    comments: gradeTime === header.length - 2 ? gradeTime + 1 : -1,
    groups: beforeGrade,
    schoolIds: beforeGrade.filter((at) => body.some((cells) => cells[at]?.includes("@"))),
    // A marking workflow's column may come between the maximum and this one.
    canBeChanged: [grade + 2, grade + 3],
  };
}

function gradeColumn(sheet: Sheet, named?: string): number {
  const column = named === undefined ? likelyGradeColumn(sheet) : sheet.at(named);
  if (column >= 0) return column;
  const choices = sheet.header.map((name) => `"${name}"`).join(", ");
  throw userError`${sheet.name} has no column ${named ? `"${named}"` : "that is clearly the grade"}. Name the grade column with --column: ${choices}. If the assignment is graded by a scale, set its grade type to Point first, since Moodle would drop every score.`;
}

/** In any language, the grade is empty or a number, and the maximum after it never varies. */
function likelyGradeColumn({ header, body }: Sheet): number {
  const likely = [...header.keys()].filter((at) =>
    body.every(
      (cells) =>
        /^[\d.,\s]*$/.test(cells[at] ?? "") &&
        /^[1-9][\d.,]*$/.test(cells[at + 1] ?? "") &&
        cells[at + 1] === body[0][at + 1],
    ),
  );
  return likely.length === 1 ? likely[0] : -1;
}
