// Loading, without the finding: none of this depends on where the code is, so the site can bundle it.
export { type AssignmentFolder, readAssignmentFolder } from "./folder";
export { loadAssignment } from "./load";
export { totalOf } from "./points";
export { readSources } from "./sources";
