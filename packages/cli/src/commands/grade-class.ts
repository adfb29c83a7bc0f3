// A class run, and what it says in the terminal when it is over.
import {
  describeAlike,
  gradeClass,
  who,
  type ClassOptions,
  type ClassRun,
} from "@gridbook/classroom";
import { printable } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import path from "node:path";
import { COULD_NOT_RUN } from "../render/error";
import { plainCheck } from "../render/failure";
import { paragraph, styleFor } from "../render/style";

const MAX_LISTED = 20;

export async function runClass(slug: string, place: string, flags: ClassOptions): Promise<void> {
  // Whatever ends the process before the results are in place, the run has failed.
  process.exitCode = COULD_NOT_RUN;
  const run = await gradeClass(slug, place, { ...flags, describe: plainCheck });
  const setAside = run.publish();
  process.exitCode = 0;
  printFindings(run);
  printFiles(run, setAside);
}

function printFindings({ rows, reused, isUnchanged, findings }: ClassRun): void {
  const saved = reused > 0 ? `, ${reused} of them from saved results` : "";
  console.log(`Graded ${rows.filter(({ grade }) => grade).length}${saved}.`);
  const adjusted = rows.filter(({ adjustments }) => adjustments.length > 0).length;
  if (adjusted > 0) console.log(`Adjusted ${adjusted}.`);
  if (isUnchanged) console.log("No grade has changed since the last run.");
  for (const { heading, items } of findings) {
    console.log(`\n${styleFor(process.stdout).yellow(`${heading} (${items.length})`)}`);
    for (const { row, text } of items.slice(0, MAX_LISTED))
      console.log(paragraph(printable(row ? `${who(row)}: ${text}` : text), "  - ").join("\n"));
    if (items.length > MAX_LISTED) console.log("  The rest are in index.html.");
  }
  console.log();
}

function printFiles({ out, gradebook, upload, alike }: ClassRun, setAside: string[]): void {
  for (const note of setAside) console.log(`${note}\n`);
  const written = (name: string, purpose: string): void =>
    console.log([shownPath(path.join(out, name)), ...paragraph(purpose, "  ")].join("\n"));
  written("index.html", "The class at a glance, with a link to each student's feedback.");
  if (alike > 0) written("alike.html", `${describeAlike(alike)} That changes no score.`);
  written("grades.csv", "A row for every student.");
  if (gradebook) written("gradebook.csv", gradebook.summary());
  if (upload)
    written(
      "return.zip",
      `Everyone's feedback. Upload it to ${upload.place}. ${upload.order ?? ""}`.trim(),
    );
  else written("feedback", "A page to send to each student.");
}
