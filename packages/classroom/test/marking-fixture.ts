// A class run's folder for the tests of marking, with synthetic work and nothing really graded.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { MarkingSession } from "../src/marking/marking-session";
import { Run } from "../src/marking/run";
import { readMarks } from "../src/marks/read";
import { runHashOf } from "../src/results/output";
import { folderWith } from "./fixture";

export const SUM = `export function sum(list) {
  let total = 0;
  for (const n of list) total += n;
  return total;
}
`;

export const RUBRIC = { Style: 6, Names: 4 };

export function write(out, name, text) {
  mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  writeFileSync(path.join(out, name), text);
}

/** `students` has each one's `source` by their id, and may have the result of their one `check`. */
export function writeRun(out, students, rubric) {
  const records = {};
  for (const [id, { source, check }] of Object.entries(students)) {
    const hash = runHashOf(source);
    const at = { file: "sum.ts", line: 1 };
    const functions = [{ name: "sum", at, checks: [{ id: "sum of two", ...check }] }];
    write(out, `handed-in/${hash}.txt`, source);
    write(out, `saved/${id}.json`, JSON.stringify({ asData: { title: "Sum", functions } }));
    const version = { fileHash: runHashOf("all", source), hashes: { "sum.ts": hash } };
    records[`feedback/${id}.html`] = { id, name: id, saved: id, ...version };
  }
  const manifest = { version: 2, assignment: "sum", last: { students: records, rubric } };
  write(out, "run.json", JSON.stringify(manifest));
  return out;
}

/** A run in which everyone wrote the same. */
export function runOf(ids, rubric) {
  const students = Object.fromEntries(ids.map((id) => [id, { source: SUM }]));
  return writeRun(folderWith(), students, rubric);
}

export const sessionOf = (out, marker, share) => new MarkingSession(new Run(out), marker, share);

/** Each student's marks by their id, read afresh as the next class run would read them. */
export function marksOnDisk(out) {
  const { students, rubric } = new Run(out);
  const marks = readMarks(out, students, rubric);
  return Object.fromEntries(students.map((student) => [student.id, marks.get(student) ?? []]));
}
