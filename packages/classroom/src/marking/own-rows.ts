// Works out the rows of a marker's own file after one change. It writes nothing, and throws a
// UserError for a change that cannot be made.
import { userError } from "@gridbook/common";
import type { Cells, Mark } from "../marks/mark";
import { commentKeyOf, hashFor, isStale, madeOn } from "../marks/marked";
import { parseMark } from "../marks/read";
import { nextTime } from "../marks/rewording";
import type { StudentRecord } from "../results/remembered";
import type { MarksSnapshot } from "./marks-on-disk";
import type { CommentPlace, MarkChange } from "./protocol";
import type { Run } from "./run";

/** The comments that were removed since the server started, by their keys, for Undo. */
export type RemovedComments = Map<string, { cells: Cells; index: number }>;

export class OwnRows {
  /** Each row as it will be written, under the row as it was read. */
  private readonly rows: Map<Cells, Cells>;
  private readonly time: string;

  constructor(
    ownRows: Cells[],
    private readonly snapshot: MarksSnapshot,
    private readonly run: Run,
    private readonly removed: RemovedComments,
  ) {
    this.rows = new Map(ownRows.map((cells) => [cells, cells]));
    this.time = nextTime(snapshot.files);
    // Which work a typed row is about is remembered under its key, and an edit changes the key.
    for (const [student, marks] of snapshot.byStudent)
      for (const mark of this.own(marks)) this.edit(mark, { work: madeOn(mark, student) });
  }

  after(student: StudentRecord, change: MarkChange): Cells[] {
    this.apply(student, change);
    return [...this.rows.values()];
  }

  private apply(student: StudentRecord, change: MarkChange): void {
    switch (change.kind) {
      case "points":
        return this.givePoints(student, change.item, change.points);
      case "comment":
        return this.comment(change.text, change.place);
      case "copy":
        return this.copy(student, change.text, change.places);
      case "uncopy":
        return this.uncopy(student, change.text, change.places);
      case "reword":
        return this.reword(student, change);
      case "remove":
        return this.remove(student, change.key);
      case "restore":
        return this.restore(student, change.key);
      case "confirm":
        return this.confirm(student);
      case "opened":
        return this.add({ id: student.id, opened_at: this.time });
    }
  }

  private givePoints(student: StudentRecord, item: string, points: string): void {
    const given = this.marksOf(student).filter(
      (mark) => mark.item === item && mark.points !== undefined,
    );
    const others = given.find((mark) => !this.isOwn(mark));
    if (others && points) throw userError`${others.marker} has marked ${item} already.`;

    for (const mark of this.own(given)) this.edit(mark, { points: undefined });
    if (points) this.addMark(student, { item, points });
  }

  private comment(text: string, place: CommentPlace): void {
    const student = this.run.student(place.id);
    // The page sends a comment again if the answer was lost, and must not then get two.
    const isThere = this.own(this.marksOf(student)).some(
      (mark) =>
        mark.comment === text &&
        mark.file === place.file &&
        mark.line === place.line &&
        mark.functionName === place.functionName &&
        mark.item === undefined &&
        madeOn(mark, student) === hashFor(mark, student),
    );
    if (!isThere) this.addMark(student, commentCells(text, place));
  }

  private copy(source: StudentRecord, text: string, places: CommentPlace[]): void {
    if (!this.hasComment(source, text))
      throw userError`That comment has just been changed or removed, so it was added for nobody.`;
    for (const place of places) {
      const student = this.run.student(place.id);
      // A student may be in two groups, and needs the comment only once.
      if (this.hasComment(student, text)) continue;
      this.addMark(student, { ...commentCells(text, place), copied_from: source.id });
    }
  }

  private uncopy(source: StudentRecord, text: string, places: CommentPlace[]): void {
    const marks = places.flatMap(({ id }) => this.marksOf(this.run.student(id)));
    for (const mark of this.own(marks))
      if (mark.comment === text && mark.cells.copied_from === source.id)
        this.edit(mark, { comment: undefined });
  }

  private reword(student: StudentRecord, change: MarkChange & { kind: "reword" }): void {
    const { from, to, place, onlyKey } = change;
    const isMeant = (mark: Mark): boolean =>
      mark.comment === from && (onlyKey === undefined || commentKeyOf(mark) === onlyKey);
    const here = this.marksOf(student).filter(isMeant);

    // Someone has changed or removed it while it was being edited. What was typed must not be lost.
    if (here.length === 0) {
      if (!this.hasComment(student, to)) this.comment(to, place);
      return;
    }

    const everywhere = [...this.snapshot.byStudent.values()].flat().filter(isMeant);
    const targets = onlyKey ? this.own(here).slice(0, 1) : everywhere;
    for (const mark of this.own(targets)) this.edit(mark, { comment: to, time: this.time });
    if (targets.some((mark) => !this.isOwn(mark)))
      this.add({ was: from, comment: to, time: this.time });
  }

  private remove(student: StudentRecord, key: string): void {
    const mark = this.own(this.marksOf(student)).find((each) => commentKeyOf(each) === key);
    if (!mark) return;
    // Any points on the same row stay, so Undo must bring back the comment alone.
    const cells = { ...this.rows.get(mark.cells), points: undefined };
    const index = [...this.rows.keys()].indexOf(mark.cells);
    this.removed.set(key, { cells, index });
    this.edit(mark, { comment: undefined });
  }

  private restore(student: StudentRecord, key: string): void {
    const removed = this.removed.get(key);
    if (!removed) throw userError`That comment can no longer be brought back. Write it again.`;
    if (this.marksOf(student).some((mark) => commentKeyOf(mark) === key)) return;

    // It goes back where it was, because comments are shown in the order of their rows.
    const rows = [...this.rows.values()].toSpliced(removed.index, 0, removed.cells);
    this.rows.clear();
    for (const cells of rows) this.add(cells);
  }

  /** `work` stays as it is, since a comment's quotation is taken from the version that it names. */
  private confirm(student: StudentRecord): void {
    for (const mark of this.own(this.marksOf(student)))
      if (isStale(mark, student)) this.edit(mark, { confirmed_work: hashFor(mark, student) });
  }

  private marksOf(student: StudentRecord): Mark[] {
    return this.snapshot.byStudent.get(student) ?? [];
  }

  private hasComment(student: StudentRecord, text: string): boolean {
    return this.marksOf(student).some(({ comment }) => comment === text);
  }

  private isOwn(mark: Mark): boolean {
    return this.rows.has(mark.cells);
  }

  private own(marks: Mark[]): Mark[] {
    return marks.filter((mark) => this.isOwn(mark));
  }

  /** A row that is left with neither points nor a comment goes. */
  private edit(mark: Mark, changes: Cells): void {
    const cells = { ...this.rows.get(mark.cells), ...changes };
    if (cells.points || cells.comment) this.rows.set(mark.cells, cells);
    else this.rows.delete(mark.cells);
  }

  private addMark(student: StudentRecord, cells: Cells): void {
    const mark = parseMark({ ...cells, id: student.id }, this.run.rubric ?? {});
    this.add({ ...mark.cells, work: hashFor(mark, student), time: this.time });
  }

  private add(cells: Cells): void {
    this.rows.set(cells, cells);
  }
}

function commentCells(text: string, { file, line, functionName }: CommentPlace): Cells {
  return { file, line: line?.toString(), on_function: functionName, comment: text };
}
