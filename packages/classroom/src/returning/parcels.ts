// Builds return.zip, for an LMS's bulk upload of feedback.
import { Zip, ZipDeflate, zipSync } from "fflate";
import type { WorkFile } from "../download/choose";
import type { Student } from "../download/students";
import { groupBy } from "../group-by";
import type { Parcel } from "../lms/lms";
import { feedbackPage, type Feedback } from "../pages/feedback-page";
import type { ClassInput } from "../phases/read";
import { commented } from "./commented";

/** So that the same feedback gives the same bytes. */
const MTIME = "2000-01-01T12:00";

/** The same for all who handed in one piece of work together. */
export const teamOf = ({ attempts }: Student): string | undefined =>
  attempts[0]?.entries[0]?.origin;

export class Parcels {
  /** The rows whose feedback the LMS's upload cannot carry. */
  readonly leftOut = new Set<string>();
  private readonly files = new Map<string, () => Buffer>();
  private readonly teams: Map<string | undefined, Student[]>;

  constructor(private readonly input: ClassInput) {
    this.teams = groupBy(input.download.students, teamOf);
  }

  add(student: Student, feedback: Feedback, submission?: WorkFile): void {
    const { upload } = this.input.download.lms;
    const team = teamOf(student);
    if (!upload || student.attempts.length === 0) return;
    const origin = submission?.origin ?? team;
    const parcel = origin && !student.isAdded ? upload.parcelFor(origin) : undefined;
    if (!parcel) return void this.leftOut.add(feedback.row.page);

    // A whole group reads it, so it has nothing that is about one member.
    const group = { id: "Your group", name: "", adjustments: [], score: feedback.report?.score };
    const isShared = this.teams.get(team)!.length > 1;
    const own = isShared ? { ...feedback, row: { ...feedback.row, ...group } } : feedback;
    if (!this.files.has(parcel.name))
      this.files.set(parcel.name, this.input.output.shelve(this.contentsOf(parcel, own)));
  }

  /** Undefined if this LMS has no such upload. */
  zip(): Buffer | undefined {
    if (this.files.size === 0) return undefined;
    const chunks: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      chunks.push(Buffer.from(chunk));
    });
    for (const name of [...this.files.keys()].sort()) {
      const entry = Object.assign(new ZipDeflate(name), { mtime: MTIME });
      zip.add(entry);
      entry.push(this.files.get(name)!(), true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }

  private contentsOf({ form }: Parcel, feedback: Feedback): string | Uint8Array {
    if (form === "page") return feedbackPage(feedback);
    const { row, report, source = "" } = feedback;
    if (form === "code") return commented(source, row, report, this.input.options.describe);
    return zipSync({ "feedback.html": Buffer.from(feedbackPage(feedback)) }, { mtime: MTIME });
  }
}
