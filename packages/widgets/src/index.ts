export { Board } from "./board";
export { Checks, FailureView, ProblemView, StatusMark } from "./checks";
export { Prose } from "./clue";
export {
  announceEdit,
  callOwn,
  connectOwnCode,
  firstDeparture,
  OwnCodeSwitch,
  useCodeEdits,
} from "./own-code";
export type { OwnResult } from "./own-code";
export { Picture } from "./picture";
export { ScannerLab } from "./scanner-lab";
