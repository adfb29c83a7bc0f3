// What a front end (the command line, the site) needs in order to grade.
export { pointsOf, STUDENT } from "./assignment";
export type { Assignment, Check, FunctionSpec, Rubric, Sources, Suite } from "./assignment";
export { findFlaw, isGrid } from "./explain/grid";
export { Grading } from "./grading";
export type { Job } from "./grading";
export { forStudent, joinSuites, markHidden, officialFunctions } from "./hidden";
export { measure } from "./measure/measure";
export { Scratch } from "./scratch/scratch";
export { PACKAGES, providePackages } from "./suite/run";
export { defineSuite } from "./released/define";
export { BUILD } from "../generated/build";
