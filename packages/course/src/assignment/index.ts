// Loading, without the finding: none of this depends on where the code is, so the site can bundle it.
export { type AssignmentFolder, readAssignmentFolder } from "./folder";
export { jobFor } from "./job";
export { loadAssignment } from "./load";
export { slugsIn } from "./slugs";
export { titleOf } from "./title";
export { totalOf } from "./points";
export { readSources } from "./sources";
export { shownPath } from "../disk/invocation";
