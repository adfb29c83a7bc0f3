// Measures an assignment afresh, and settles which of its files student code can reach.
import { type Assignment, measure, type Measures, type Sources } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { measureWithData } from "./data";
import { engine } from "./engine";
import { type AssignmentFolder } from "./folder";
import { withImportable } from "./importable";

export interface Measuring {
  /** The reference, or the starter where there is none. */
  model: Submission;
  heading: Pick<Measures, "title" | "summary">;
  /** The files that the author gives by name. */
  named: string[];
  /** Set for the hidden checks, which may read the data in staff. */
  withStaff?: boolean;
}

export async function measureSources(
  folder: AssignmentFolder,
  sources: Sources,
  measuring: Measuring,
): Promise<Assignment> {
  const { model, heading, named } = measuring;
  const assignment = await measureWithData(folder, sources, measuring, (offered) =>
    measure(engine, offered, model, heading),
  );
  return withImportable(folder, assignment, named);
}
