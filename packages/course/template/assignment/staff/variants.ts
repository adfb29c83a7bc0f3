// Synthetic submissions. `pnpm verify` holds the checks to what each declares.
import type { Variant } from "@gridbook/grader";

export default [
  {
    name: "countLit looks at one row only",
    bodies: { countLit: "return grid[0].filter(Boolean).length;" },
    loses: ["countLit"],
    hint: "first-row-only",
  },
  {
    name: "countLit flattens the grid",
    bodies: { countLit: "return grid.flat().filter(Boolean).length;" },
  },
] satisfies Variant[];

/** A reason why the spec allows them, to the mutants that `pnpm verify` says get 100. */
export const allowedMutants: Record<string, string[]> = {};
