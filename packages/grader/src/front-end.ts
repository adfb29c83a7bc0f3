// What a front end (the command line, the site) needs in order to grade.
export { byPath, checksOf, givenIn, isAbout, pointsOf, submissionOf } from "./assignment";
export type {
  Assignment,
  Check,
  FunctionSpec,
  JestSettings,
  Job,
  Measures,
  Sources,
} from "./assignment";
export { type Extent, Grading } from "./grading";
export { forStudent, joinSuites, markHidden, officialFunctions } from "./hidden";
export { measure } from "./measure/measure";
export { inputsOf } from "./playground/inputs";
export { Playground, type Called, type Loaded } from "./playground/playground";
export { Scratch } from "./playground/scratch";
export { reseeded } from "./playground/reseed";
export type { Turn } from "./playground/turns";
export { type Recording, SNAPSHOT_IMPORT, type SnapshotTable } from "./suite/snapshots";
export { BUILD } from "../generated/build";
