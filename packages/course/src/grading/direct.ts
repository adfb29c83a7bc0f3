// Grades one file in this process.
import { type Extent, Grading } from "@gridbook/feedback";
import type { Job } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import { engine } from "../assignment/engine";
import { type AssignmentFolder } from "../assignment/folder";
import { loadHidden } from "../assignment/hidden";
import { jobFor } from "../assignment/job";
import { loadAssignment } from "../assignment/load";

export interface Task {
  folder: AssignmentFolder;
  source: string | Submission;
  /** The name that the report gives the file. */
  file: string;
  seed: number;
  only?: string;
  /** Grade as on a student's computer, where no helper can be replaced. */
  withoutReference?: boolean;
  /** Which failures to find the line of. */
  explains?: Extent;
  /** Whether to add a picture of each of the student's web pages. */
  showsPages?: boolean;
}

const assignments = new Map<string, Pick<Job, "assignment" | "hidden">>();

export { engine };

/** With the hidden checks, where they are at hand. */
export async function officialOf(
  folder: AssignmentFolder,
): Promise<Pick<Job, "assignment" | "hidden">> {
  if (!assignments.has(folder.path)) {
    const assignment = await loadAssignment(folder);
    assignments.set(folder.path, { assignment, hidden: await loadHidden(folder, assignment) });
  }
  return assignments.get(folder.path)!;
}

export async function officialJob(
  folder: AssignmentFolder,
  source: Task["source"],
  seed?: number,
): Promise<Job> {
  const { assignment, hidden } = await officialOf(folder);
  return { ...jobFor(assignment, folder, source, seed), hidden };
}

export async function gradingOf(
  folder: AssignmentFolder,
  source: Task["source"],
  seed?: number,
  overrides?: Partial<Job>,
): Promise<Grading> {
  return new Grading(engine, { ...(await officialJob(folder, source, seed)), ...overrides });
}

export async function gradeDirectly({
  folder,
  source,
  file,
  seed,
  only,
  withoutReference,
  explains,
  showsPages,
}: Task): Promise<Report> {
  const overrides = withoutReference ? { reference: undefined, hidden: undefined } : {};
  const grading = await gradingOf(folder, source, seed, overrides);
  const report = await grading.report(file, only);
  const explained = explains ? await grading.explained(report, explains) : report;
  return showsPages ? { ...explained, pages: await grading.pages() } : explained;
}
