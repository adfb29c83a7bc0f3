import type { Assignment } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { givenStarterOf, referenceOf } from "../assignment/job";
import { stubsOf } from "../outline";

export { outlineOf, stubOf, type Outline, type TaskOutline } from "../outline";
export type { Contract } from "../outline/contracts";

export function starterOf(folder: string, { functions }: Assignment): Submission {
  const reference = referenceOf(folder);
  const graded = functions.map(({ name }) => name);
  return reference === undefined ? givenStarterOf(folder) : stubsOf(reference, graded);
}
