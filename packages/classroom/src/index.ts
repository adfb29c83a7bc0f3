export { chooseFile } from "./download/choose";
export { listFolder } from "./download/entries";
export { gradeClass, type ClassOptions, type Outcome } from "./grade-class";
export { who } from "./results/tally";
