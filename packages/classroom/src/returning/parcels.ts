// Builds return.zip, for an LMS's bulk upload of feedback.
import { groupBy } from "@gridbook/common";
import { Zip, ZipDeflate, zipSync } from "fflate";
import type { Student } from "../download/students";
import { lateness } from "../late/lateness";
import type { Parcel } from "../lms/lms";
import { feedbackPage, type Feedback } from "../pages/feedback-page";
import type { ClassInput } from "../phases/read";
import type { Row } from "../results/row";
import { scoreOf } from "../results/score";
import { commented } from "./commented";

/** So that the same feedback gives the same bytes. */
const MTIME = "2000-01-01T12:00";

export class Parcels {
  /** What the LMS's upload cannot carry, by the page that has it. */
  readonly leftOut = new Map<string, string>();
  private readonly files = new Map<string, () => Buffer>();
  private readonly teams: Map<string | undefined, Student[]>;

  constructor(private readonly input: ClassInput) {
    this.teams = groupBy(input.download.students, ({ team }) => team);
  }

  add(student: Student, feedback: Feedback): void {
    const { upload } = this.input.download.lms;
    const { team, attempts, submission, isAdded, mayBeGroup } = student;
    const { page, adjustments } = feedback.row;
    if (!upload || attempts.length === 0) return;
    const origin = submission?.origin;
    const parcel = origin && !isAdded ? upload.parcelFor(origin) : undefined;
    if (!parcel) {
      this.leftOut.set(page, page);
      return;
    }

    const isGroup = (this.teams.get(team) ?? []).length > 1;
    const isShared = isGroup || mayBeGroup;
    if (isShared && adjustments.length > 0) {
      const why = isGroup
        ? "their group reads it"
        : "only a gradebook with the same name shows that no group reads it";
      this.leftOut.set(page, `${page}. Their entry has no adjustments, since ${why}.`);
    }
    if (this.files.has(parcel.name)) return;
    const row = isShared ? this.sharedRow(feedback.row, isGroup) : feedback.row;
    const contents = this.contentsOf(parcel, { ...feedback, row });
    this.files.set(parcel.name, this.input.output.shelve(contents));
  }

  /** What a whole group may read has nothing that is about one member, not even an extension. */
  private sharedRow(own: Row, isGroup: boolean): Row {
    const { isLate, late } = lateness(own.timing, this.input.exam, []);
    const name = isGroup ? { id: "Your group", name: "" } : {};
    const row = { ...own, ...name, adjustments: [], isLate, late };
    const { score, deduction } = scoreOf(row, this.input.options.unfinished);
    return { ...row, score, deduction };
  }

  /** Undefined if this LMS has no such upload. */
  zip(): Buffer | undefined {
    if (this.files.size === 0) return undefined;
    const chunks: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      chunks.push(Buffer.from(chunk));
    });
    const sorted = [...this.files].sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [name, read] of sorted) {
      const entry = Object.assign(new ZipDeflate(name), { mtime: MTIME });
      zip.add(entry);
      entry.push(read(), true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }

  private contentsOf({ form }: Parcel, feedback: Feedback): string | Uint8Array {
    if (form === "page") return feedbackPage(feedback);
    if (form === "code") return commented(feedback, this.input.options.describe);
    return zipSync({ "feedback.html": Buffer.from(feedbackPage(feedback)) }, { mtime: MTIME });
  }
}
