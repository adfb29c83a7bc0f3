import type { Assignment } from "@gridbook/grader/front-end";
import { givenStarterOf, referenceOf } from "../assignment/job";
import { stubOf } from "../outline";

export { outlineOf, stubOf, type Outline } from "../outline";
export type { Contract } from "../outline/contracts";

export function starterOf(folder: string, { functions }: Assignment): string {
  const reference = referenceOf(folder);
  const graded = functions.map(({ name }) => name);
  return reference === undefined ? givenStarterOf(folder) : stubOf(reference, graded);
}
