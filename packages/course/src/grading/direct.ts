// Grades without Jest: the same checks and the same engine, for whoever grades many times.
import type { Assignment } from "@gridbook/grader";
import { Grading } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { createEngine } from "@gridbook/sandbox/node";
import { jobFor } from "../assignment/job";
import { loadAssignment } from "../assignment/load";

export interface Task {
  folder: string;
  source: string;
  /** The name that the report gives the file. */
  file: string;
  seed: number;
  only?: string;
}

const engine = createEngine();
const assignments = new Map<string, Assignment>();

export function gradeDirectly({ folder, source, file, seed, only }: Task): Promise<Report> {
  if (!assignments.has(folder)) assignments.set(folder, loadAssignment(folder));
  return new Grading(engine, jobFor(assignments.get(folder)!, folder, source, seed)).report(
    file,
    only,
  );
}
