// What a class run says in the terminal when it is over.
import { who, type Outcome } from "@gridbook/classroom";
import { shownPath } from "@gridbook/course";
import { printable } from "@gridbook/sandbox/text";
import path from "node:path";
import { promisify } from "node:util";
import { paragraph, styleFor } from "./style";

const MAX_LISTED = 20;

/** Fails if nobody is reading, since these are what to check before the grades are used. */
export async function printFindings({ rows, reused, strays, gradebook }: Outcome): Promise<void> {
  const having = (key: "reason" | "remark" | "doubt"): string[] =>
    rows.filter((row) => row[key]).map((row) => `${who(row)}: ${row[key]}`);
  const saved = reused > 0 ? `, ${reused} of them from saved results` : "";
  console.log(`Graded ${rows.filter(({ grade }) => grade).length}${saved}.`);
  list("Could not grade", having("reason"));
  list("Graded, but worth a look", having("remark"));
  list("Files that belong to no student", strays);
  list(
    gradebook ? "Not entered, so enter these by hand" : "Check whose these are",
    having("doubt"),
  );
  list("About the gradebook", gradebook?.notes ?? [], Infinity);
  await promisify<string, void>(process.stdout.write.bind(process.stdout))("\n");
}

export function printFiles({ out, gradebook }: Outcome, setAside: string[]): void {
  for (const note of setAside) console.log(`${note}\n`);
  const written = (name: string, purpose: string): void =>
    console.log([shownPath(path.join(out, name)), ...paragraph(purpose, "  ")].join("\n"));
  written("index.html", "The class at a glance, with a link to each student's feedback.");
  written("grades.csv", "A row for every student.");
  if (gradebook) written("gradebook.csv", gradebook.summary());
}

function list(heading: string, items: string[], max = MAX_LISTED): void {
  if (items.length === 0) return;
  console.log(`\n${styleFor(process.stdout).yellow(`${heading} (${items.length})`)}`);
  for (const item of items.slice(0, max))
    console.log(paragraph(printable(item), "  - ").join("\n"));
  if (items.length > max) console.log("  The rest are in index.html.");
}
