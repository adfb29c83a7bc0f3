// One marker's work on a class run. It reads everyone's marks, and writes only this marker's.
import { groupBy, UserError } from "@gridbook/common";
import type { Cells, Mark } from "../marks/mark";
import { isStale, markedOf } from "../marks/marked";
import { isInShare, type Share } from "../marks/shares";
import { idKey } from "../names";
import { linesOf } from "../pages/listing";
import { runHashOf } from "../results/output";
import type { StudentRecord } from "../results/remembered";
import { MarksOnDisk, type MarksSnapshot } from "./marks-on-disk";
import { OwnRows, type RemovedComments } from "./own-rows";
import type {
  ChangeResult,
  CommentPlace,
  MarkChange,
  MarkingApi,
  Overview,
  SavedMarks,
  SimilarGroup,
  StudentWork,
} from "./protocol";
import type { Run } from "./run";
import { SimilarWork } from "./similar-work";

export class MarkingSession implements MarkingApi {
  private readonly disk: MarksOnDisk;
  private readonly similarWork: SimilarWork;
  private readonly removed: RemovedComments = new Map();

  constructor(
    private readonly run: Run,
    private readonly marker: string,
    private readonly share?: Share,
  ) {
    this.disk = new MarksOnDisk(run, marker);
    this.similarWork = new SimilarWork(run);
  }

  async overview(): Promise<Overview> {
    const { run, marker, share } = this;
    const students = run.withWork.map((student) => ({
      id: student.id,
      name: student.name,
      alias: `Student ${runHashOf(student.id).slice(0, 5).toUpperCase()}`,
      isInShare: this.isInShare(student),
    }));
    const { title } = run.workOf(run.withWork[0]).report;
    return { title, marker, share: share?.join("/"), students };
  }

  async work(id: string): Promise<StudentWork> {
    const student = this.run.student(id);
    const attachments = this.run.attachmentsOf(student);
    return { ...this.run.workOf(student), attachments, unshown: student.unshown ?? [] };
  }

  async savedMarks(id: string): Promise<SavedMarks> {
    const { run } = this;
    const student = run.student(id);
    const snapshot = this.disk.read();
    const marksOf = (each: StudentRecord): Mark[] => snapshot.byStudent.get(each) ?? [];
    const opened = openedIn(snapshot);
    const awaitsOpening = (each: StudentRecord): boolean =>
      !run.rubric && hasOnlyCopies(marksOf(each)) && !opened.has(idKey(each.id));
    const done = run.withWork.filter(
      (each) => this.isFullyMarked(each, marksOf(each)) && !awaitsOpening(each),
    );

    const { files } = run.workOf(student);
    const history = { files, now: student, last: student, handedIn: run.handedIn };
    return {
      marked: markedOf(marksOf(student), run.rubric, history),
      // Only the marker whose share it is can say that a student has been looked at.
      awaitsOpening: awaitsOpening(student) && this.isInShare(student),
      done: done.map((each) => each.id),
      elsewhere: this.markedElsewhere(snapshot),
      usedComments: usedCommentsIn(snapshot),
      faults: snapshot.faults,
    };
  }

  async similar(place: CommentPlace, text: string): Promise<SimilarGroup[]> {
    const groups = await this.similarWork.groupsFor(place);
    const { byStudent } = this.disk.read();
    const lacksComment = ({ id }: CommentPlace): boolean => {
      const marks = byStudent.get(this.run.student(id)) ?? [];
      return marks.every(({ comment }) => comment !== text);
    };
    return groups.flatMap(({ reason, places }) => {
      const members = places
        .filter(lacksComment)
        .map((each) => ({ place: each, code: this.codeAt(each) }));
      return members.length > 0 ? [{ reason, members }] : [];
    });
  }

  /** Unless it is refused or throws, the change is on the disk when this returns. */
  async change(id: string, change: MarkChange): Promise<ChangeResult> {
    const student = this.run.student(id);
    const snapshot = this.disk.read();
    // To write the file without having read it would lose all that it has.
    if (snapshot.ownRows instanceof UserError) throw snapshot.ownRows;

    let rows: Cells[];
    try {
      rows = new OwnRows(snapshot.ownRows, snapshot, this.run, this.removed).after(student, change);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { saved: await this.savedMarks(id), refusal: error.message };
    }
    this.disk.writeOwnRows(rows);
    return { saved: await this.savedMarks(id) };
  }

  private isInShare(student: StudentRecord): boolean {
    return !this.share || isInShare(student, this.share);
  }

  /** With no rubric, one comment is enough. */
  private isFullyMarked(student: StudentRecord, marks: Mark[]): boolean {
    if (marks.length === 0 || marks.some((mark) => isStale(mark, student))) return false;
    return Object.keys(this.run.rubric ?? {}).every((name) =>
      marks.some(({ item, points }) => item === name && points !== undefined),
    );
  }

  /** Only a mark's author can remove or confirm it, so they must be able to reach every one. */
  private markedElsewhere({ byStudent }: MarksSnapshot): SavedMarks["elsewhere"] {
    return this.run.withWork.flatMap((student) => {
      if (this.isInShare(student)) return [];
      const own = (byStudent.get(student) ?? []).filter(({ marker }) => marker === this.marker);
      if (own.length === 0) return [];
      return [{ id: student.id, isStale: own.some((mark) => isStale(mark, student)) }];
    });
  }

  private codeAt({ id, file, line }: CommentPlace): string | undefined {
    if (!file || !line) return undefined;
    const { hashes = {} } = this.run.student(id);
    const lines = linesOf(this.run.handedIn(hashes[file]) ?? "");
    return lines.at(line - 1)?.trim();
  }
}

/** Whether all of a student's marks are comments that were written for someone else. */
function hasOnlyCopies(marks: Mark[]): boolean {
  return marks.length > 0 && marks.every(({ cells }) => cells.copied_from);
}

/** The keys of the ids of the students who have been opened since they got a copied comment. */
function openedIn({ files }: MarksSnapshot): Set<string> {
  const rows = files.flatMap((file) => file.rows).filter(({ cells }) => cells.opened_at);
  return new Set(rows.map(({ cells }) => idKey(cells.id ?? "")));
}

function usedCommentsIn({ byStudent }: MarksSnapshot): SavedMarks["usedComments"] {
  const texts = [...byStudent.values()].flat().flatMap(({ comment }) => comment ?? []);
  const uses = groupBy(texts, (text) => text);
  const counted = [...uses].map(([text, { length }]) => ({ text, count: length }));
  return counted.sort((a, b) => b.count - a.count);
}
