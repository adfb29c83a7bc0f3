// An assignment that declares its checks in a checks.ts is refused, with the way to upgrade it.
import { userError } from "@gridbook/common";
import { existsSync } from "node:fs";
import path from "node:path";
import { readText } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder } from "./folder";
import { checksFileIn } from "./layout";

/** A Jest file may have a helper of that name, which is no fault. */
export function refuseChecksFile(folder: AssignmentFolder): void {
  const file = checksFileIn(folder.path);
  if (!existsSync(file) || !readText(file).includes("defineAssignment")) return;
  const [suite = file] = folder.testFiles;
  if (existsSync(suite) && !/defineSuite|["']\.\/checks["']/.test(readText(suite))) return;
  throw userError`${shownPath(file)} uses defineAssignment, which Gridbook no longer has. Write its checks as Jest tests in ${path.basename(suite)}. CHANGELOG.md shows how, under "A checks.ts becomes a Jest file".`;
}
