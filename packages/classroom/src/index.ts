export { alikePage } from "./alike/alike-page";
export { Likeness } from "./alike/likeness";
export { listFolder } from "./download/entries";
export { latestFile } from "./download/latest";
export { gradeClass, type ClassRun } from "./grade-class";
export type { ClassOptions } from "./phases/read";
export { describeAlike } from "./results/findings";
export { who } from "./results/row";
