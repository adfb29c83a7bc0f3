// What an assignment's tests may import, beside Jest and fast-check. docs/authors.md describes it.
export { ANYTHING, exactly, says, typed } from "./explain/transcript";
export type { Expected } from "./explain/transcript";
export { allGrids, board, cellsOf, filled, grids, parseGrid, range, spots } from "./extras/cases";
export type { Grid, Sizes, Spot } from "./extras/cases";
export {
  allowSteps,
  fail,
  forAll,
  hint,
  intact,
  observe,
  restart,
  typeLines,
} from "./extras/controls";
export type { Observation } from "./extras/controls";
export { oneOfEach, transcript } from "./extras/dialogues";
export type { Dialogue } from "./extras/matchers";
export { isPlausible } from "./extras/statistics";
export type { Failure } from "./report";
export type { Variant } from "./variant";
export type { Setup } from "@gridbook/sandbox";

// For a checks.ts of the first release.
export { defineAssignment } from "./released/define";
export type { Assignment, Check, FunctionSpec, Hint } from "./released/define";
export type { Run } from "./released/run";
export { SCANNER } from "./released/trial";
export type { Trial } from "./released/trial";
