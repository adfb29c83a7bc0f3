export { Board } from "./board";
export * from "./checks";
export { Listing } from "./listing";
export * from "./own-code";
export { Picture } from "./picture";
export { Prose } from "./prose";
export { ScannerLab } from "./scanner-lab";
export * from "./status-mark";
