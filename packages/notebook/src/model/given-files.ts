// The files that come with an author's own starter. Its lesson may send students to any of them, as to
// a README of questions or to the tests, and a student in the browser has no folder to look in.
import { decodeText } from "@gridbook/common/decode";
import { filesWithRole, type FolderWithRoles } from "@gridbook/course/publishable";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { GivenFile } from "./site-data";

const READABLE = /\.([cm]?[jt]s|md|txt|csv|json|html?|css)$/i;
/** A longer file is data, which nobody reads through. */
const MAX_BYTES = 100_000;

export function givenFilesOf(folder: FolderWithRoles): GivenFile[] {
  const names = [...filesWithRole(folder, "given", "data"), ...filesWithRole(folder, "test")];
  return names.flatMap((name) => {
    const file = path.join(folder.path, name);
    if (!READABLE.test(name) || statSync(file).size > MAX_BYTES) return [];
    return { name, text: decodeText(readFileSync(file)) };
  });
}
