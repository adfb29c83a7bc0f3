// Makes marks of the rows in marks/, and finds every fault in them.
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
import { type MarksFile, marksFilesIn, readMarksFile } from "./files";
import type { Cells, Mark, Rubric } from "./mark";

type Person = { id: string; name: string };

export interface Marks<Student> {
  byStudent: Map<Student, Mark[]>;
  faults: string[];
}

/** Throws with every fault, so that one round of mending is enough. */
export function readMarks<Student extends Person>(
  out: string,
  students: Student[],
  rubric?: Rubric,
): Map<Student, Mark[]> {
  const { byStudent, faults } = marksIn(marksFilesIn(out).map(readMarksFile), students, rubric);
  if (faults.length > 0) throw refusalOf("The marks cannot be used as they are", faults);
  return byStudent;
}

export function marksIn<Student extends Person>(
  files: MarksFile[],
  students: Student[],
  rubric: Rubric = {},
): Marks<Student> {
  const [byStudent, faults] = [new Map<Student, Mark[]>(), [] as string[]];
  const byId = groupBy(students, ({ id }) => idKey(id));
  const places = new Map<Mark, string>();
  const reword = rewordingIn(files);
  for (const { marker, name, rows } of files)
    for (const { cells, line } of rows.filter(({ cells }) => !cells.was)) {
      const place = `${name}, line ${line}`;
      try {
        const mark = { marker, ...markOf(cells, rubric), comment: reword(cells) };
        if (mark.points === undefined && !mark.comment) continue;
        const id = cells.id ?? "";
        const student = whose(id, byId.get(idKey(id)) ?? [], students);
        const marks = ensured(byStudent, student, () => []);
        const rival = marks.find(({ item, points }) => item === mark.item && points !== undefined);
        marks.push(mark);
        places.set(mark, place);
        if (rival && mark.points !== undefined)
          throw userError`${student.id} has a mark for ${mark.item} in ${places.get(rival)} too. Keep one.`;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        faults.push(`${place}: ${printable(error.message)}`);
      }
    }
  return { byStudent, faults };
}

const textIn = (cell?: string): string | undefined => cell?.replace(/\r\n?/g, "\n");

/** A row with `was` rewords that comment in every file, wherever it had been written by then. */
function rewordingIn(files: MarksFile[]): (cells: Cells) => string | undefined {
  const edits = files
    .flatMap(({ rows }) => rows.map(({ cells }) => cells))
    .filter(({ was, comment }) => was && comment)
    .sort((a, b) => `${a.time}`.localeCompare(`${b.time}`));
  return ({ comment, time = "" }) =>
    edits.reduce(
      (text, edit) =>
        text === textIn(edit.was) && time <= `${edit.time}` ? textIn(edit.comment) : text,
      textIn(comment),
    );
}

export function markOf(cells: Cells, rubric: Rubric): Omit<Mark, "marker" | "comment"> {
  const names = Object.keys(rubric);
  const item = names.find((name) => name.toLowerCase() === cells.item?.toLowerCase());
  const points = numberIn("points", cells.points ?? "", "5 or 7.5");
  const choices =
    names.length > 0
      ? `The rubric has ${listed(names)}.`
      : "This assignment has no rubric in course.yaml.";
  if (cells.item && !item) {
    const guess = nearest(cells.item, names);
    throw userError`There is no item "${clip(cells.item, 60)}". ${guess ? `Did you mean ${guess}?` : choices}`;
  }
  if (points !== undefined && !item)
    throw userError`Its points are for no item. ${choices} Other points belong in adjustments.csv.`;
  if (points! < 0 || points! > rubric[item!])
    throw userError`${cells.id} has ${points} for ${item}, which takes from 0 to ${rubric[item!]}.`;
  if (cells.line && !/^[1-9]\d{0,6}([.,]0+)?$/.test(cells.line))
    throw userError`The line "${clip(cells.line, 40)}" cannot be read. Write one number, counted from 1.`;
  const line = cells.line ? parseInt(cells.line) : undefined;
  const key = runHashOf(
    JSON.stringify([idKey(cells.id ?? ""), item, points, cells.file, line, textIn(cells.comment)]),
  );
  return { key, cells, item, points, file: cells.file, line };
}
