// Finding and loading assignments. What needs a large library has an export of its own.
export { type AssignmentFolder, readAssignmentFolder } from "./assignment/folder";
export { loadHidden } from "./assignment/hidden";
export { jobFor } from "./assignment/job";
export { isSuiteFile } from "./assignment/layout";
export { loadAssignment } from "./assignment/load";
export { totalOf, warnOfUnmetChecks, warnOfDoubtfulTests } from "./assignment/points";
export {
  allSlugs,
  ASSIGNMENTS,
  COURSE,
  folderOf,
  foldersOf,
  IS_CHECKOUT,
  requireCourse,
} from "./assignment/project";
export { type FileChoice, readWork, type Work } from "./assignment/work";
export { filesOf } from "./assignment/sources";
export { backUp, readJson, writeByRename } from "./disk/files";
export { commandLine, shownPath, userPath } from "./disk/invocation";
export { PACKAGE_ROOT } from "./disk/package-root";
export { readCodeFile } from "./disk/source-file";
export { slugsIn } from "./assignment/slugs";
