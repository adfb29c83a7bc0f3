// The check API: all that an assignment's checks.ts needs. docs/authors.md describes it.
export { defineAssignment } from "./assignment";
export type { Assignment, Check, FunctionSpec, Hint } from "./assignment";
export { allGrids, cellsOf, filled, grids, parseGrid, range, spots } from "./checks/cases";
export type { Grid, Sizes, Spot } from "./checks/cases";
export type { Run } from "./checks/run";
export { isPlausible } from "./checks/statistics";
export { ANYTHING, exactly, says, typed } from "./checks/transcript";
export type { Expected } from "./checks/transcript";
export type { Trial } from "./checks/trial";
export type { Failure } from "./report";
export { SCANNER } from "@gridbook/sandbox";
export type { Setup } from "@gridbook/sandbox";
export type { Variant } from "./variant";
