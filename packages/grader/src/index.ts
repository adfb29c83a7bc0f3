// What an assignment's tests may import, beside Jest and fast-check. docs/authors.md describes it.
export { ANYTHING, END, exactly, says, typed } from "./compare/transcripts";
export type { Expected } from "./compare/transcripts";
export { ownTests } from "./extras/bugs";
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
} from "./extras/cases";
export type { Grid, Sizes, Spot } from "./extras/cases";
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
} from "./extras/controls";
export type { Observation } from "./extras/controls";
export { oneOfEach, transcript } from "./extras/dialogues";
export type { Dialogue } from "./extras/matchers";
export { recorded } from "./extras/snapshots";
export { isPlausible } from "./extras/statistics";
export type { PublishedFailure as Failure } from "./failure";
export type { Variant } from "./variant";
export type { Setup } from "@gridbook/sandbox";
