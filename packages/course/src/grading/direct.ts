// Grades one file in this process.
import { Grading, type Assignment, type Job } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { jobFor } from "../assignment/job";
import { engine, loadAssignment } from "../assignment/load";

export interface Task {
  folder: string;
  source: string;
  /** The name that the report gives the file. */
  file: string;
  seed: number;
  only?: string;
  /** Grade as on a student's computer, where no helper can be replaced. */
  withoutReference?: boolean;
}

const assignments = new Map<string, Assignment>();

export async function gradingOf(
  folder: string,
  source: string,
  seed?: number,
  overrides?: Partial<Job>,
): Promise<Grading> {
  if (!assignments.has(folder)) assignments.set(folder, await loadAssignment(folder));
  return new Grading(engine, {
    ...jobFor(assignments.get(folder)!, folder, source, seed),
    ...overrides,
  });
}

export async function gradeDirectly({
  folder,
  source,
  file,
  seed,
  only,
  withoutReference,
}: Task): Promise<Report> {
  const overrides = withoutReference ? { reference: undefined } : {};
  return (await gradingOf(folder, source, seed, overrides)).report(file, only);
}
