// Git leaves both sides of a failed merge in a file, and each would be read as a row.
import { userError, type UserError } from "@gridbook/common";

/** A spreadsheet may have put it in quotes. A line of "=" alone is none, since a comment may have one. */
const MARKER = /^"?(<{7}|>{7}|\|{7})(?![<>|])/;

export const DIVIDER = "=======";

export function refuseConflicts(name: string, text: string): void {
  const index = text.split(/\r\n?|\n/).findIndex((line) => MARKER.test(line));
  if (index >= 0) throw conflictError(name, index + 1);
}

export function conflictError(name: string, line: number): UserError {
  return userError`${name}, line ${line}: this is a marker from a merge conflict, so no result was changed. Keep the rows that are right, and delete the others and the lines of <<<<<<<, ======= and >>>>>>>.`;
}
