// The components that a lesson page or a marking page can use to show boards, checks and reports.
export { Board } from "./board";
export * from "./checks";
export { FailureView, ProblemView } from "./failure";
export { Listing } from "./listing";
export * from "./own-code";
export { PagePicture } from "./page-picture";
export { Picture } from "./picture";
export { Prose } from "./prose";
export { ScannerLab } from "./scanner-lab";
export * from "./status-mark";
