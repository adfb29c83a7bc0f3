import type { Assignment } from "@gridbook/grader/front-end";

/** What full marks are. */
export const totalOf = ({ functions }: Assignment): number =>
  functions.flatMap(({ checks }) => checks).reduce((sum, { points }) => sum + points, 0);
