// What a file's name says about it.
import { type Assignment, givenIn } from "@gridbook/grader/front-end";
import { isNamedFor, isOwnTests } from "@gridbook/source";

const CODE = /\.([cm]?[jt]s|tsx|txt)$/i;
/** Tests, declarations and settings. */
const NEVER_WORK = /\.(test|spec|d|config|[jt]s\.starter)\.\w+$/i;
/** The grader's own code, in a clone or a handout. */
const TOOLS = /(^|\/)(grader|dist|e2e|packages|site)\//i;

/** Whether it is named as one of the student's files is, or as the assignment. */
export const isOwnName = ({ slug, files }: Assignment, file: string): boolean =>
  [slug, ...files].some((name) => isNamedFor(name, file));

export const isCode = (file: string): boolean => CODE.test(file);

/** The reference, in a clone of the instructors' repository. */
export const isStaffFile = (file: string): boolean => /(^|\/)staff\//i.test(file);

export const isTool = (file: string): boolean => TOOLS.test(file);

/** False for what the course gave out, which may have the assignment's functions too. */
export function mayBeWork(assignment: Assignment, file: string): boolean {
  if (isStaffFile(file)) return false;
  const isAskedFor = isOwnTests(file) && assignment.files.some(isOwnTests);
  if (NEVER_WORK.test(isAskedFor ? file.replace(/\.spec(?=\.\w+$)/i, "") : file)) return false;
  const isOwn = isOwnName(assignment, file);
  if (isOwn && assignment.files.length === 1) return true;
  return !isTool(file) && (isOwn || !givenIn(assignment).some((each) => isNamedFor(each, file)));
}
