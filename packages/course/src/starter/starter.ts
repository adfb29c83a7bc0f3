import type { Assignment } from "@gridbook/grader";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { referenceFileOf, studentFileOf } from "../assignment/job";
import { stubOf } from "../outline";

/** A handout's untouched copy of the starter file. */
export const STARTER_COPY = "starter.txt";

/** The starter file: from the reference, a handout's copy, or the installed package's own. */
export function starterOf(folder: string, { functions }: Assignment): string {
  if (existsSync(referenceFileOf(folder)))
    return stubOf(
      readFileSync(referenceFileOf(folder), "utf8"),
      functions.map(({ name }) => name),
    );
  const copy = path.join(folder, STARTER_COPY);
  return readFileSync(existsSync(copy) ? copy : studentFileOf(folder), "utf8").replaceAll(
    "\r\n",
    "\n",
  );
}
