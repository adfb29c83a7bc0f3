// Finding and loading assignments. What needs a large library has an export of its own.
export { jobFor, referenceFileOf, studentFileOf, suiteFileOf } from "./assignment/job";
export { loadAssignment } from "./assignment/load";
export { totalOf } from "./assignment/points";
export { allSlugs, chosenFile, folderOf, foldersOf, type FileChoice } from "./assignment/project";
export { backUp } from "./disk/files";
export { commandLine, shownPath, userPath } from "./disk/invocation";
export { PACKAGE_ROOT } from "./disk/package-root";
export { readSource, readStart } from "./disk/source-file";
export { checkFilesOf } from "./publish/package-files";
