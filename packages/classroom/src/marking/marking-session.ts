// One marker's work on a run. It reads everyone's marks, and writes only this marker's.
import { groupBy, UserError, userError } from "@gridbook/common";
import { statSync } from "node:fs";
import {
  type MarksFile,
  marksFileOf,
  marksFilesIn,
  readMarksFile,
  writeMarksFile,
} from "../marks/files";
import type { Cells, Mark } from "../marks/mark";
import { hashFor, madeOn, markedOf } from "../marks/marked";
import { markOf, type Marks, marksIn } from "../marks/read";
import { linesOf } from "../pages/listing";
import { runHashOf } from "../results/output";
import type { StudentRecord } from "../results/remembered";
import { SimilarWork } from "./similar-work";
import type { Api, Change, Offer, Place, Session, State, Work } from "./protocol";
import type { Run } from "./run";

/** The marker's number, from 1, and the number of markers. */
export type Share = [own: number, all: number];

type Reading = Marks<StudentRecord> & { own: Cells[] | UserError };

export class MarkingSession implements Api {
  private readonly kin: SimilarWork;
  private readonly file: string;
  private readonly byId: Map<string, StudentRecord>;
  private readonly parsed = new Map<string, [stamp: string, MarksFile | UserError]>();
  private last?: [stamps: string, Reading];

  constructor(
    private readonly run: Run,
    private readonly marker: string,
    private readonly share?: Share,
  ) {
    this.kin = new SimilarWork(run);
    this.file = marksFileOf(run.out, marker);
    this.byId = new Map(run.withWork.map((student) => [student.id, student]));
  }

  session(): Session {
    const { run, marker, share } = this;
    const students = run.withWork.map(({ id, name }) => {
      // By the id alone, so that nobody changes hands when late work is added.
      const hash = runHashOf(id);
      const isMine = !share || parseInt(hash.slice(-8), 16) % share[1] === share[0] - 1;
      return { id, name, alias: `Student ${hash.slice(0, 5).toUpperCase()}`, isMine };
    });
    return {
      title: run.workOf(run.withWork[0]).report.title,
      marker,
      share: share?.join("/"),
      students,
    };
  }

  work(id: string): Work {
    return this.run.workOf(this.student(id));
  }

  state(id: string): State {
    const [{ byStudent, faults }, student, { rubric, handedIn }] = [
      this.read(),
      this.student(id),
      this.run,
    ];
    const items = Object.keys(rubric ?? {});
    const isDone = (each: StudentRecord, marks = byStudent.get(each) ?? []): boolean =>
      marks.length > 0 &&
      marks.every((mark) => madeOn(mark, each) === hashFor(mark, each)) &&
      items.every((name) =>
        marks.some(({ item, points }) => item === name && points !== undefined),
      );
    const texts = groupBy([...byStudent.values()].flat(), ({ comment }) => comment);
    const work = { files: this.work(id).files, now: student, last: student, handedIn };
    return {
      marked: markedOf(byStudent.get(student) ?? [], rubric, work),
      done: this.run.withWork.filter((each) => isDone(each)).map((each) => each.id),
      bank: [...texts]
        .flatMap(([text, { length }]): State["bank"] => (text ? [[text, length]] : []))
        .sort(([, a], [, b]) => b - a),
      faults,
    };
  }

  async offers(place: Place, text: string): Promise<Offer[]> {
    const { alike, failing } = await this.kin.of(place);
    const { byStudent } = this.read();
    const lackingIt = (places: Place[]): Place[] =>
      [...new Map(places.map((each) => [each.id, each])).values()].filter(
        ({ id }) =>
          id !== place.id &&
          !byStudent.get(this.student(id))?.some(({ comment }) => comment === text),
      );
    const quoted = ({ id, file, line }: Place): Offer["members"][number] => {
      const code = linesOf(this.run.handedIn(this.student(id).hashes![file!]) ?? "")[line! - 1];
      return { id, file, line, code: code?.trim() ?? "" };
    };
    return Object.entries({ "fail in the same way": failing, "wrote this part alike": alike })
      .map(([why, places]) => ({ why, members: lackingIt(places).map(quoted) }))
      .filter(({ members }) => members.length > 0);
  }

  /** It is on the disk when this returns. */
  change(id: string, change: Change): State {
    const { own, byStudent } = this.read();
    if (own instanceof UserError) throw own;
    // A row that a person wrote keeps its work, whatever is done to its other cells.
    const stamped = new Map<Cells, Cells>();
    for (const [student, marks] of byStudent)
      for (const mark of marks)
        stamped.set(mark.cells, { ...mark.cells, work: madeOn(mark, student) });
    const rows = new Map(own.map((cells) => [cells, stamped.get(cells) ?? cells]));
    const added = this.apply(this.student(id), change, rows);
    const time = new Date().toISOString();
    writeMarksFile(this.file, [...rows.values(), ...added.map((cells) => ({ ...cells, time }))]);
    return this.state(id);
  }

  /** Changes the marker's own `rows`, and gives any to add. */
  private apply(student: StudentRecord, change: Change, rows: Map<Cells, Cells>): Cells[] {
    const { byStudent } = this.read();
    const marks = byStudent.get(student) ?? [];
    const isOwn = ({ cells }: Mark): boolean => rows.has(cells);
    const edit = (mark: Mark, changes: Cells): void => {
      const cells = { ...rows.get(mark.cells), ...changes };
      if (cells.points ?? cells.comment) rows.set(mark.cells, cells);
      else rows.delete(mark.cells);
    };
    const rowFor = (to: StudentRecord, cells: Cells): Cells => {
      const mark = {
        ...markOf({ ...cells, id: to.id }, this.run.rubric ?? {}),
        marker: this.marker,
      };
      return { ...mark.cells, work: hashFor(mark, to) };
    };

    const hasIt = ({ id }: Place, text: string): unknown =>
      byStudent.get(this.student(id))?.some(({ comment }) => comment === text);

    switch (change.kind) {
      case "points": {
        const given = marks.filter(
          ({ item, points }) => item === change.item && points !== undefined,
        );
        const other = given.find((mark) => !isOwn(mark));
        if (other && change.points)
          throw userError`${other.marker} has marked ${change.item} already.`;
        for (const mark of given.filter(isOwn)) edit(mark, { points: undefined });
        return change.points ? [rowFor(student, { item: change.item, points: change.points })] : [];
      }
      case "comment":
        // A student may be in two groups.
        return change.places
          .filter((place) => place.id === student.id || !hasIt(place, change.text))
          .map(({ id, file, line }) =>
            rowFor(this.student(id), { file, line: line?.toString(), comment: change.text }),
          );
      case "reword": {
        const all = (change.key ? marks : [...byStudent.values()].flat()).filter(
          ({ key, comment }) => comment === change.from && key === (change.key ?? key),
        );
        const time = new Date().toISOString();
        for (const mark of all.filter(isOwn)) edit(mark, { comment: change.to, time });
        return change.key || all.every(isOwn) ? [] : [{ was: change.from, comment: change.to }];
      }
      case "remove":
        for (const mark of marks
          .filter(isOwn)
          .filter(({ key }) => key === change.key)
          .slice(0, 1))
          edit(mark, { comment: undefined });
        return [];
      case "confirm":
        for (const mark of marks.filter(isOwn))
          if (madeOn(mark, student) !== hashFor(mark, student))
            edit(mark, { file: undefined, line: undefined, work: student.fileHash });
        return [];
    }
  }

  private student(id: string): StudentRecord {
    const student = this.byId.get(id);
    if (student) return student;
    throw userError`No student with work has that id. Reload the page.`;
  }

  /** Others' files change at any time. One that cannot be read is a fault, and stops no marking. */
  private read(): Reading {
    const { run, parsed } = this;
    const files = marksFilesIn(run.out).flatMap((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      const stamp = `${file} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
      if (stats && parsed.get(file)?.[0] !== stamp) parsed.set(file, [stamp, readOrExplain(file)]);
      return stats ? file : [];
    });
    const stamps = files.map((file) => parsed.get(file)![0]).join();
    if (this.last?.[0] === stamps) return this.last[1];
    const all = files.map((file) => parsed.get(file)![1]);
    const readable = all.filter((each): each is MarksFile => !(each instanceof UserError));
    const { byStudent, faults } = marksIn(readable, run.students, run.rubric);
    faults.unshift(...all.flatMap((each) => (each instanceof UserError ? each.message : [])));
    // Where capitals make no difference to a file's name, this must not be taken for another's.
    const mine = all[files.findIndex((file) => file.toLowerCase() === this.file.toLowerCase())];
    const own = mine instanceof UserError ? mine : (mine?.rows.map(({ cells }) => cells) ?? []);
    return (this.last = [stamps, { byStudent, faults, own }])[1];
  }
}

function readOrExplain(file: string): MarksFile | UserError {
  try {
    return readMarksFile(file);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
