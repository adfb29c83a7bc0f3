// What a file's name says about it.
import type { Assignment } from "@gridbook/grader/front-end";
import path from "node:path";
import { bare } from "../names";

const CODE = /\.([cm]?[jt]s|tsx|txt)$/i;
/** Tests, and the reference in a clone of the instructors' repository. */
const NEVER_WORK = /(^|\/)staff\/|\.(test|spec|d|config)\.\w+$/i;
/** The grader's own code, in a clone or a handout. */
const TOOLS = /(^|\/)(grader|dist|e2e|packages|site)\//i;

/** Whether a file has this name, give or take case, punctuation and a copy's suffix. */
export function isNamedFor(name: string, file: string): boolean {
  const stem = path.posix.basename(file).replace(/(\.\w{2,3})+$/, "");
  const withoutSuffix = stem.replace(/(-[\da-f-]{36}|[-_ ]\d+| ?\(\d+\)|[-_ ]+copy)+$/i, "");
  return [stem, withoutSuffix].some((each) => bare(each) === bare(name));
}

export const isCode = (file: string): boolean => CODE.test(file);

/** False for what the course gave out, which may have the assignment's functions too. */
export function mayBeWork({ slug, suite, modules }: Assignment, file: string): boolean {
  if (NEVER_WORK.test(file)) return false;
  if (isNamedFor(slug, file)) return true;
  const given = Object.keys({ ...suite.files, ...modules });
  return !TOOLS.test(file) && !given.some((each) => isNamedFor(path.posix.parse(each).name, file));
}
