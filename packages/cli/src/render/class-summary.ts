// What a class run says in the terminal when it is over.
import { describeAlike, who, type Finding, type ClassRun } from "@gridbook/classroom";
import { printable } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import path from "node:path";
import { promisify } from "node:util";
import { paragraph, styleFor } from "./style";

const MAX_LISTED = 20;

/** Fails if nobody is reading, since these are what to check before the grades are used. */
export async function printFindings({
  rows,
  reused,
  isUnchanged,
  findings,
}: ClassRun): Promise<void> {
  const saved = reused > 0 ? `, ${reused} of them from saved results` : "";
  console.log(`Graded ${rows.filter(({ grade }) => grade).length}${saved}.`);
  const adjusted = rows.filter(({ adjustments }) => adjustments.length > 0).length;
  if (adjusted > 0) console.log(`Adjusted ${adjusted}.`);
  if (isUnchanged) console.log("No grade has changed since the last run.");
  findings.forEach(list);
  await promisify<string, void>(process.stdout.write.bind(process.stdout))("\n");
}

export function printFiles({ out, gradebook, upload, alike }: ClassRun, setAside: string[]): void {
  for (const note of setAside) console.log(`${note}\n`);
  const written = (name: string, purpose: string): void =>
    console.log([shownPath(path.join(out, name)), ...paragraph(purpose, "  ")].join("\n"));
  written("index.html", "The class at a glance, with a link to each student's feedback.");
  if (alike > 0) written("alike.html", `${describeAlike(alike)} That changes no score.`);
  written("grades.csv", "A row for every student.");
  if (gradebook) written("gradebook.csv", gradebook.summary());
  if (upload) written("return.zip", `Everyone's feedback. Upload it to ${upload}.`);
  else written("feedback", "A page to send to each student.");
}

function list({ heading, items }: Finding): void {
  console.log(`\n${styleFor(process.stdout).yellow(`${heading} (${items.length})`)}`);
  for (const { row, text } of items.slice(0, MAX_LISTED))
    console.log(paragraph(printable(row ? `${who(row)}: ${text}` : text), "  - ").join("\n"));
  if (items.length > MAX_LISTED) console.log("  The rest are in index.html.");
}
