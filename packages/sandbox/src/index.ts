// Runs a submission in QuickJS under a budget. Start at host/runner.ts. link/ rewrites the student's
// files, guest/ is the code that runs beside them inside QuickJS, host/ drives it from outside,
// values/ carries data between the two, trace/ records a call step by step, and dom/ adds a web page.

export {
  describeFault,
  isRunaway,
  isThrow,
  messageOf,
  Stopped,
  unsettled,
  type Fault,
  type FaultKind,
} from "./faults";
export { structuredClone as cloneOf } from "./guest/node/lazy/clone";
export * as DATE_TEXTS from "./guest/node/lazy/dates";
export { datesInUtc } from "./values/dates";
export { createLocales } from "./guest/node/lazy/intl";
export { answerIntl } from "./host/intl";
export { localeMethods } from "./values/locales";
export { copyData } from "./host/copy-data";
export { Engine } from "./host/engine";
export { nodeModules } from "./guest/node/lazy/modules";
export type { FakeClock, Loop, Wait } from "./host/loop";
export { ForeignPromise, isPending, isVirtual, VirtualPromise } from "./host/promise";
export type { Mark } from "./host/mark";
export type { Pages } from "./host/pages";
export { splitOffFiles } from "./host/split-text";
export type { Lookup, PageElement, PageEvent, PageInput, PageSnapshot } from "./page";
export {
  functionToString,
  isWindow,
  NO_RECEIVER,
  OF_PAGE,
  remoteName,
  RUNNER_WINDOWS,
} from "./host/remote";
export { Runner, type RunOptions } from "./host/runner";
export type { Observer, Outcome, Usage } from "./host/sandbox";
export { callExport, type CallResult } from "./host/call-export";
export type { Mutation, Setup, Surroundings } from "./host/loader";
export type { Session } from "./host/session";
export type { Tape } from "./host/tape";
export { type Budget, NO_RESERVE } from "./host/step-meter";
export { DEFAULT_SEED, LIMITS } from "./limits";
export { CHANGE, type Edits, isPlainValue, PROBE, SPOT } from "./link/edits";
export { link } from "./link/link";
export { linkModules, WHOLE, type Factory } from "./link/linker";
export type { Loading } from "./link/plan";
export { linkGiven } from "./link/assignment-files";
export {
  END_OF_DIALOGUE,
  END_OF_INPUT,
  GLOBAL_SCOPE,
  loadsFile,
  continuesEarlierCall,
  Seen,
  TAPPABLE,
  TAPPED_GLOBALS,
  TIMERS,
  type Event,
  type Tappable,
} from "./protocol";
export type { TraceRequest } from "./trace/records";
export type { Expression, Site } from "./trace/sites";
export { isSame, Spelled, type State, textOfValue, Thing, type Value } from "./trace/things";
export type { Catch, Miss, Note, Step, Trace } from "./trace/trace";
export { NOT_AVAILABLE } from "./guest/node/unavailable";
