// What an assignment's tests may import, beside Jest and fast-check. docs/api.md is made from its doc comments.
export { ANYTHING, END, exactly, says, typed } from "./compare/transcripts";
export type { Expected } from "./compare/transcripts";
export { ownTests } from "./authoring/bugs";
export {
  allGrids,
  board,
  cellsOf,
  filled,
  grids,
  parseGrid,
  pictureOf,
  range,
  spots,
} from "./authoring/cases";
export type { Grid, Sizes, Spot } from "./authoring/cases";
export {
  allowSteps,
  fail,
  forAll,
  hint,
  intact,
  observe,
  program,
  restart,
  typeLines,
} from "./authoring/controls";
export type { Observation } from "./authoring/controls";
export { oneOfEach, transcript } from "./authoring/dialogues";
export type { Dialogue } from "./authoring/matchers";
export { recorded } from "./authoring/snapshots";
export { isPlausible } from "./authoring/statistics";
export type { PublishedFailure as Failure } from "./suite/failure";
export type { Variant } from "./assignment/variant";
export type { Setup } from "@gridbook/sandbox";
