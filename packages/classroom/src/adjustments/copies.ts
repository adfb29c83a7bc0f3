// Finds adjustments.csv, and the files that someone may take for it or for grades.csv.
import { userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { readdirSync } from "node:fs";
import path from "node:path";

const ADJUSTMENTS = "adjustments.csv";
const LIKE_ADJUSTMENTS = /adjust/i;
/** "gradebook.csv" and an LMS's "Grades-CS1.csv" are no copies of grades.csv. */
const LIKE_GRADES = /^(copy of )?grades(?!\.csv$)(?![\p{L}_-])/iu;
/** A backup, or what an editor keeps while a file is open. */
const NEVER_EDITED = /^[.~]|(\.bak|~)$/i;

export interface AdjustmentFiles {
  file?: string;
  /** A sentence on each file that looks as if it held decisions, and is not read. */
  notes: string[];
}

/** Throws if the only adjustments are under another name, since all of them would be lost. */
export function findAdjustments(out: string): AdjustmentFiles {
  const names = readdirSync(out).filter((name) => !NEVER_EDITED.test(name));
  const found =
    names.find((name) => name === ADJUSTMENTS) ??
    names.find((name) => name.toLowerCase() === ADJUSTMENTS);
  const copies = names.filter((name) => name !== found && LIKE_ADJUSTMENTS.test(name));
  if (!found && copies.length > 0)
    throw userError`${shownPath(path.join(out, copies[0]))} is not read under that name. Save it as CSV, named ${ADJUSTMENTS}, or move it out of that folder.`;
  const unread = [...copies, ...names.filter((name) => LIKE_GRADES.test(name))];
  return {
    file: found && path.join(out, found),
    notes: unread.map(
      (name) =>
        `${name} is not read. If it has decisions that should count, put them in ${ADJUSTMENTS}.`,
    ),
  };
}
