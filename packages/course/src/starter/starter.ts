import type { Assignment } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { type AssignmentFolder } from "../assignment/folder";
import { stubsOf } from "../outline";

export { outlineOf, stubOf, type Outline, type TaskOutline } from "../outline";
export type { Contract } from "../outline/contracts";

export function starterOf(folder: AssignmentFolder, { functions }: Assignment): Submission {
  const { reference } = folder;
  const graded = functions.map(({ name }) => name);
  return reference && !folder.hasOwnStarter ? stubsOf(reference, graded) : folder.shippedStarter();
}
