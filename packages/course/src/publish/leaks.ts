// Looks for staff code in what is about to be given to students.
import { UserError } from "@gridbook/sandbox";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { referenceFileOf } from "../assignment/job";
import { filesIn, readAll, type Files } from "../disk/files";
import { stubOf } from "../starter/outline";

/** Lengths in letters and digits. Shorter runs, such as one loop's header, turn up innocently. */
const RUN = 80;
const SHORTEST = 32;

/** What survives reformatting, highlighting, and quoting in HTML or JSON. */
function essence(text: string): string {
  return text
    .replace(/<\/?(span|div|pre|code|p)\b[^<>]*>|&#?\w+;|\\u00\w\w|\\[nrt]/g, "")
    .replace(/[^A-Za-z0-9]/g, "");
}

/** From each line of code, the lines that follow, up to a run's length or the function's end. */
function runsOf(source: string): string[] {
  const lines = source.replace(/\/\*[^]*?\*\/|^import [^;]*;/gm, "").split(/\r?\n/);
  return lines.flatMap((_, start) => {
    let run = "";
    for (let at = start; at < lines.length && lines[at] !== "}" && run.length < RUN; at++)
      run += essence(lines[at]);
    const isWholeBody = /^(export |function |\)).*\{$/.test(lines[start - 1] ?? "");
    return run.length >= (isWholeBody ? SHORTEST : RUN) ? [run] : [];
  });
}

export function refuseLeaksIn(output: string, assignmentsFolder: string): void {
  refuseLeaks(readAll(output, filesIn(output)), assignmentsFolder);
}

/** Throws if one of these files holds code from any assignment's staff folder. */
export function refuseLeaks(published: Files, assignmentsFolder: string): void {
  const byOpening = new Map<string, { run: string; file: string }[]>();
  const folders = readdirSync(assignmentsFolder).map((name) => path.join(assignmentsFolder, name));
  for (const folder of folders.filter((each) => existsSync(referenceFileOf(each)))) {
    const stub = essence(stubOf(readFileSync(referenceFileOf(folder), "utf8")));
    for (const file of filesIn(path.join(folder, "staff"))) {
      for (const run of runsOf(readFileSync(file, "utf8")).filter((each) => !stub.includes(each))) {
        const opening = run.slice(0, SHORTEST);
        byOpening.set(opening, [...(byOpening.get(opening) ?? []), { run, file }]);
      }
    }
  }

  for (const [name, contents] of Object.entries(published)) {
    const text = essence(String(contents));
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      const found = byOpening
        .get(text.slice(at, at + SHORTEST))
        ?.find(({ run }) => text.startsWith(run, at));
      if (!found) continue;
      throw new UserError(
        `${name} holds code from ${found.file}, which students must not get. Take it out of the lesson or the checks. Its letters begin "${found.run.slice(0, 50)}".`,
      );
    }
  }
}
