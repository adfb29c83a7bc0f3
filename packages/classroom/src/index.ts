export { alikePage } from "./alike/alike-page";
export { Likeness } from "./alike/likeness";
export { listFolder } from "./download/entries";
export { latestFile } from "./download/latest";
export { gradeClass, type ClassOptions, type ClassRun } from "./grade-class";
export { describeAlike, type Finding } from "./results/findings";
export { who } from "./results/row";
