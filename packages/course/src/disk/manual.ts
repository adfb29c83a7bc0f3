import { existsSync } from "node:fs";
import path from "node:path";
import { shownPath, USER_FOLDER } from "./invocation";
import { findUp } from "./find-up";
import { PACKAGE_ROOT } from "./package-root";

/** The way to a page of the manual. Through node_modules it is far shorter than pnpm's real path. */
export function manualPage(name: string): string {
  const page = path.join("docs", `${name}.md`);
  const installed = path.join("node_modules", "gridbook", page);
  const course = findUp(USER_FOLDER, (folder) => existsSync(path.join(folder, installed)));
  return shownPath(course ? path.join(course, installed) : path.join(PACKAGE_ROOT, page));
}
