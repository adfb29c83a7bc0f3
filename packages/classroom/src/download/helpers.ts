// Finds a file that a student's code imports. Its name can be anything, since the import asks for it.
import { userError } from "@gridbook/common";
import { isNamedFor } from "@gridbook/source";
import path from "node:path";
import type { DownloadEntry } from "./entries";
import { isStaffFile, isTool } from "./file-names";
import { areAllAlike, type CodeFile, listOf, readCode } from "./hand-in";

/**
 * `name` starts from the assignment's folder, and `chosen` are the assignment's own files among
 * `entries`, which show where that folder is.
 */
export async function findHelper(
  name: string,
  entries: DownloadEntry[],
  chosen: Map<string, CodeFile>,
): Promise<CodeFile | undefined> {
  const files = entries.filter((entry) => entry.kind === "file" && !isStaffFile(entry.path));
  const place = path.posix.join(rootOf(chosen), name);
  const exact = files.find((entry) => entry.path === place);
  if (exact) return readCode(exact);

  // An LMS may flatten folders, and rename a second upload.
  const taken = [...chosen.values()].map(({ file }) => file);
  const namesakes = files.filter(
    (entry) => hasNameOf(name, entry.path) && !isTool(entry.path) && !taken.includes(entry.path),
  );
  const inSameFolder = namesakes.filter((entry) => `/${entry.path}`.endsWith(`/${name}`));
  const candidates: CodeFile[] = [];
  for (const entry of inSameFolder.length > 0 ? inSameFolder : namesakes)
    candidates.push(await readCode(entry));
  if (areAllAlike(candidates)) return candidates.at(0);
  throw userError`several candidates for ${name}: ${listOf(candidates.map(({ file }) => file))}`;
}

function hasNameOf(name: string, file: string): boolean {
  const endingOf = (each: string): string =>
    path.extname(each.replace(/\.txt$/i, "")).toLowerCase();
  // A copy's suffix is looked for before a short ending, which ".json" is not.
  const asCode = (each: string): string => each.replace(/\.json$/i, ".js");
  return endingOf(name) === endingOf(file) && isNamedFor(asCode(name), asCode(file));
}

/** If lib/money.ts was handed in as hw/lib/money.ts, this is "hw". */
export function rootOf(chosen: Map<string, CodeFile>): string {
  const [first] = chosen;
  if (!first) return "";
  const [name, { file }] = first;
  return file.split("/").slice(0, -name.split("/").length).join("/");
}
