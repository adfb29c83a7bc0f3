// What a front end (the command line, the site) needs in order to grade.
export { pointsOf } from "./assignment";
export { findFlaw } from "./checks/grid";
export { Grading } from "./grading";
export type { Job } from "./grading";
