// What the other packages use of the grader. The API for an assignment's tests is in index.ts.
export { BUILD } from "../generated/build";
export {
  type Assignment,
  byPath,
  type Check,
  checksOf,
  fileOfRow,
  type FrameworkName,
  FRAMEWORKS,
  type FunctionSpec,
  givenIn,
  isAbout,
  type JestSettings,
  type Job,
  type Measures,
  NO_SHORTCUTS,
  pointsOf,
  type Sources,
  submissionOf,
} from "./assignment/assignment";
export { markHidden, officialFunctions } from "./assignment/hidden";
export { offeredIn, styleSheetsOf } from "./assignment/offered";
export { aloneOf, type Attempt, rerun } from "./attempts/attempt";
export { type Attempts, failsAlike } from "./attempts/attempts";
export {
  contained,
  contextFor,
  type GradingContext,
  obstacleTo,
  problemOf,
  withTestRun,
} from "./attempts/context";
export { inputsOf } from "./attempts/inputs";
export { cellsOf, type Grid } from "./authoring/cases";
export type { Blame } from "./blame/blame";
export { isEqual, isEquality } from "./compare/equality";
export { findFlaw, type GridFlaw, haveSameCells, isGrid } from "./compare/grids";
export { exactly, type Expected, linesOf } from "./compare/transcripts";
export { measure } from "./measure/measure";
export type { OwnTestResult } from "./own-tests/own-test-runner";
export type { Assessment, BugVerdict, OwnTests } from "./own-tests/own-tests";
export type { Call, CallLog, Origin, StandInEffect } from "./suite/call";
export { type Case, Cases } from "./suite/cases";
export type { Cause, Describer, Description, Expectation } from "./suite/cause";
export { assertionCount } from "./suite/expect";
export type {
  CellView,
  Failure,
  FailureKind,
  GridView,
  PageView,
  Printed,
  PublishedFailure,
  PublishedMessage,
  Simple,
  Status,
  TableView,
  Trail,
  TranscriptLine,
  TranscriptView,
} from "./suite/failure";
export { JASMINE_PACKAGE } from "./suite/frameworks/jasmine";
export { IMPORT_META } from "./suite/modules";
export { isBuiltInPackage, whyImpossible } from "./suite/packages";
export type { PageAccess, PageLog } from "./suite/page-log";
export { DOM_PACKAGES } from "./suite/student-code/jsdom";
export { LOADERS } from "./suite/student-code/loaders";
export { isMock, knownNameOf, mocksIn } from "./suite/mock-names";
export { collect, type TestResult } from "./suite/run";
export { runSeries, type Series } from "./attempts/series";
export { type Recording, SNAPSHOT_IMPORT, type SnapshotTable } from "./suite/snapshots";
export type { TestRun } from "./suite/test-run";
export type { Hint } from "./suite/tree";
export { settled } from "./suite/waiting";
export { type Grounds, Verdicts } from "./verdicts";
