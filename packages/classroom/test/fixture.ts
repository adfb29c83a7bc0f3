// A class run without the grading: a file's score is written in it.
import { PLACEHOLDER } from "@gridbook/source";
import { zipSync } from "fflate";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { latestFile } from "../src/download/latest";
import { readDownload } from "../src/download/students";
import { Gradebook } from "../src/gradebook/gradebook";
import { matchPeople } from "../src/gradebook/roster";

const NAMES = ["toggleOneLight", "toggleLights", "main"];

export const ASSIGNMENT = {
  slug: "lights-out",
  suite: { files: { "./lights-out.test.ts": {}, "./oracle.ts": {} } },
  modules: { "./settings.ts": "" },
  files: ["lights-out.ts"],
  exports: NAMES.map((name) => ({
    name,
    file: "lights-out.ts",
    kind: "function",
    isProgram: name === "main",
  })),
  functions: NAMES.map((name) => ({ name })),
};

export const THROW = `throw new Error("${PLACEHOLDER}");`;

/** A file with its first few functions written. */
export const work = (score, written = NAMES.length) =>
  NAMES.map((name, at) => `export function ${name}() { ${at < written ? "return;" : THROW} }\n`)
    .concat(`// scores ${score}\n`)
    .join("");

export const RIGHT = work(100);
export const WRONG = work(93);
export const STARTER = work(0, 0);

const home = mkdtempSync(path.join(tmpdir(), "gridbook test é "));
afterAll(() => rmSync(home, { recursive: true }));

export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(home, "f"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

export const zipOf = (files, level = 0) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    { level },
  );

export async function runOn(place, book, named) {
  const wanted = { title: "Lights Out", total: 100, named };
  const gradebook = book && new Gradebook(path.join(folderWith({ book }), "book"), wanted);
  const download = await readDownload(place, ASSIGNMENT, undefined, gradebook?.book);
  const people = gradebook && matchPeople(gradebook.book, download);
  const rows = [];
  for (const student of download.students) {
    const latest = await latestFile(ASSIGNMENT, student.attempts);
    const isGraded = typeof latest !== "string";
    const result = isGraded ? Number(/scores (\d+)/.exec(latest.source)?.[1] ?? 0) : latest;
    if (isGraded && people?.has(student)) gradebook.enter(people.get(student), result);
    rows.push({ ...student, ...(isGraded ? latest.attempt : student.attempts[0]), latest, result });
  }
  const brief = rows.map(({ id, name, result }) => [id, name, result]);
  const doubts = rows.flatMap(({ doubt }) => doubt ?? []);
  return { ...download, rows, brief, doubts, csv: gradebook?.toCsv(), notes: gradebook?.notes };
}

export const run = (files, ...rest) =>
  runOn(path.join(folderWith({ "all.zip": zipOf(files) }), "all.zip"), ...rest);
