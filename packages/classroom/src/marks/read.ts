// Turns the rows in marks/ into each student's marks, and finds every fault in them.
import {
  clip,
  ensured,
  groupBy,
  listed,
  nearest,
  printable,
  UserError,
  userError,
} from "@gridbook/common";
import { numberIn, refusalOf, whose } from "../adjustments/read";
import { idKey } from "../names";
import { runHashOf } from "../results/output";
import { type MarksFile, readMarksFile } from "./files";
import { readMarksFolder } from "./folder";
import type { Cells, Mark, Rubric } from "./mark";
import { rewordedComment, rewordingsIn } from "./rewording";

interface Identified {
  id: string;
  name: string;
}

export interface ClassMarks<Student> {
  byStudent: Map<Student, Mark[]>;
  /** A sentence about each row that cannot be used, with its file and line. */
  faults: string[];
}

/** Throws with every fault, so that one round of mending is enough. */
export function readMarks<Student extends Identified>(
  out: string,
  students: Student[],
  rubric?: Rubric,
): Map<Student, Mark[]> {
  const { files, strays } = readMarksFolder(out);
  const { byStudent, faults } = marksIn(files.map(readMarksFile), students, rubric);
  if (strays.length > 0 || faults.length > 0)
    throw refusalOf("The marks cannot be used as they are", [...strays, ...faults]);
  return byStudent;
}

export function marksIn<Student extends Identified>(
  files: MarksFile[],
  students: Student[],
  rubric: Rubric = {},
): ClassMarks<Student> {
  const byStudent = new Map<Student, Mark[]>();
  const faults: string[] = [];
  const studentsById = groupBy(students, ({ id }) => idKey(id));
  const rewordings = rewordingsIn(files);
  const sourceOf = new Map<Mark, string>();

  function addMark(marker: string, cells: Cells, source: string): void {
    const comment = rewordedComment(cells, rewordings);
    const mark = { marker, ...parseMark(cells, rubric), comment };
    if (mark.points === undefined && !comment) return;

    const id = cells.id ?? "";
    const student = whose(id, studentsById.get(idKey(id)) ?? [], students);
    const marks = ensured(byStudent, student, () => []);
    const original = marks.find((earlier) => isCopyOf(mark, earlier));
    const rival = marks.find((earlier) => givePointsForOneItem(mark, earlier));
    marks.push(mark);
    sourceOf.set(mark, source);
    if (original)
      throw userError`This row is in ${sourceOf.get(original)} too. If one file is a copy of the other, merge them and keep one.`;
    if (rival)
      throw userError`${student.id} has a mark for ${mark.item} in ${sourceOf.get(rival)} too. Keep one.`;
  }

  for (const { marker, name, rows } of files) {
    for (const { cells, line } of rows) {
      const source = `${name}, line ${line}`;
      try {
        if (!cells.was) addMark(marker, cells, source);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        faults.push(`${source}: ${printable(error.message)}`);
      }
    }
  }
  return { byStudent, faults };
}

/** Two markers never save the same row in the same millisecond, whatever their files are called. */
function isCopyOf(mark: Mark, other: Mark): boolean {
  const { time } = mark.cells;
  const isSameRow = mark.key === other.key && time !== undefined && time === other.cells.time;
  return isSameRow && mark.marker !== other.marker;
}

function givePointsForOneItem(a: Mark, b: Mark): boolean {
  return a.item === b.item && a.points !== undefined && b.points !== undefined;
}

/** Throws if the row does not fit the rubric. */
export function parseMark(cells: Cells, rubric: Rubric): Omit<Mark, "marker" | "comment"> {
  const item = parseItem(cells, rubric);
  const points = parsePoints(cells, item, rubric);
  const line = parseLine(cells);
  const { id = "", file, comment, on_function: functionName } = cells;

  // run.json stores these keys, so the key of a row without a function must stay as it is.
  const identity = [idKey(id), item, points, file, line, comment];
  if (functionName) identity.push(functionName);
  const key = runHashOf(JSON.stringify(identity));
  return { key, cells, item, points, file, line, functionName };
}

function parseItem({ item }: Cells, rubric: Rubric): string | undefined {
  if (!item) return undefined;
  const names = Object.keys(rubric);
  const found = names.find((name) => name.toLowerCase() === item.toLowerCase());
  if (found) return found;

  const guess = nearest(item, names);
  const advice = guess ? `Did you mean ${guess}?` : describeRubric(rubric);
  throw userError`There is no item "${clip(item, 60)}". ${advice}`;
}

function parsePoints(cells: Cells, item: string | undefined, rubric: Rubric): number | undefined {
  const points = numberIn("points", cells.points ?? "", "5 or 7.5");
  if (points === undefined) return undefined;
  if (!item)
    throw userError`Its points are for no item. ${describeRubric(rubric)} Other points belong in adjustments.csv.`;
  if (points < 0 || points > rubric[item])
    throw userError`${cells.id} has ${points} for ${item}, which takes from 0 to ${rubric[item]}.`;
  return points;
}

function parseLine({ line }: Cells): number | undefined {
  if (!line) return undefined;
  // A spreadsheet may have turned 42 into 42.00.
  if (/^[1-9]\d{0,6}([.,]0+)?$/.test(line)) return parseInt(line);
  throw userError`The line "${clip(line, 40)}" cannot be read. Write one number, counted from 1.`;
}

function describeRubric(rubric: Rubric): string {
  const names = Object.keys(rubric);
  if (names.length === 0) return "This assignment has no rubric in course.yaml.";
  return `The rubric has ${listed(names)}.`;
}
