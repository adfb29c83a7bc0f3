// From a download to a gradebook. packages/classroom tests the many names and files, ungraded.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { reference, textOf, UNCHECKED, variant, zipOf } from "../helpers";
import { gradeClass } from "./class-helpers";

const RIGHT = reference();

test("a Canvas zip fills in its gradebook, and what cannot be graded is never a zero", () => {
  const book = (a, b) =>
    `Student,ID,Section,Lights Out (7)\nPoints Possible,,,10\nDoé,11,A,${a}\nRoe,12,A,${b}\nPoe,14,A,\n`;
  const zip = zipOf({
    "doé_11_901_lights-out-1.ts": `${RIGHT}// throw new Error("Not written yet");\n`,
    "doé_11_902_scratch.ts": "export function toggleLights() { return; }",
    "doé_11_903_screenshots.zip": "",
    "roe_LATE_12_904_LightsOut.ts": UNCHECKED,
    "poe_14_905_lights-out.ts": "%PDF-1.7",
    "guest_99_906_lights-out.ts": "let let",
    "loops_98_907_lights-out.ts": variant({ toggleOneLight: "for (;;);" }),
    "notes.txt": "",
  });
  const { status, said, brief, read } = gradeClass(
    { "all.zip": zip, "book.csv": book("", "") },
    ...["all.zip", "--gradebook", "book.csv"],
  );
  expect([status, read("gradebook.csv")]).toEqual([0, book(10, 9.3)]);
  expect(said).toMatch(/from Canvas.*belong to no student \(1\) - notes.txt/);
  expect(said).toContain("enter these by hand (2) - guest (99): Not in the gradebook.");
  expect(brief).toEqual([
    ["11", "Doé", "100", "no"],
    ["99", "guest", "0", "no"],
    ["98", "loops", "85", "no"],
    ["14", "Poe", "", "no"],
    ["12", "Roe", "93", "yes"],
  ]);
});

test("in a gradebook of thousands, everyone has a row, and only the class has pages", () => {
  const people = Array.from({ length: 3000 }, (_, at) => `S,${at + 1},A,\n`);
  const { rows, cwd } = gradeClass(
    {
      "in/s_1_9_lights-out.ts": RIGHT,
      "book.csv": `Student,ID,Section,Lights Out (7)\n${people.join("")}`,
      "out/adjustments.csv": "id,score\n2,50\n",
    },
    ...["in", "--gradebook", "book.csv"],
  );
  expect([rows.length, readdirSync(path.join(cwd, "out/feedback"))]).toEqual([
    3000,
    ["1.html", "2.html"],
  ]);
});

test("--due marks the late, to the end of its minute", () => {
  const entry = (n, time) => `submission_${n}:\n  :created_at: 2026-09-04 ${time} Z\n`;
  const { rows } = gradeClass(
    { "in/submission_metadata.yml": entry(1, "20:00:30") + entry(2, "20:01:00") },
    ...["in", "--due", "2026-09-04T22:00+02:00"],
  );
  expect(rows.map(({ late }) => late)).toEqual(["no", "yes"]);
});

test.each([
  [["book.csv"], "is not a zip archive"],
  [["in", "--gradebook", "book.csv"], "neither a Canvas gradebook export"],
  [["in", "--due", "2027-02-30T23:59"], "Give a real date"],
  [["in", "--out", "in/a"], "is part of the submissions"],
])("%j is refused before anything is written", (args, message) => {
  const { status, said, cwd } = gradeClass({ "in/a/x.ts": RIGHT, "book.csv": "a,b" }, ...args);
  expect([status, said]).toEqual([2, expect.stringContaining(message)]);
  expect([existsSync(path.join(cwd, "out")), textOf(cwd, "book.csv")]).toEqual([false, "a,b"]);
});
