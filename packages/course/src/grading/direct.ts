// Grades one file in this process.
import { Grading, type Assignment } from "@gridbook/grader/front-end";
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
}

const assignments = new Map<string, Assignment>();

export async function gradingOf(folder: string, source: string, seed?: number): Promise<Grading> {
  if (!assignments.has(folder)) assignments.set(folder, await loadAssignment(folder));
  return new Grading(engine, jobFor(assignments.get(folder)!, folder, source, seed));
}

export async function gradeDirectly({ folder, source, file, seed, only }: Task): Promise<Report> {
  return (await gradingOf(folder, source, seed)).report(file, only);
}
