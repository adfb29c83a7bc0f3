// Synthetic downloads, laid out as each LMS's published description says.
import { stubOf } from "@gridbook/course/starter";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { folderWith, reference, ROOT, UNCHECKED, zipOf } from "../helpers";
import { gradeAgain, gradeClass } from "./class-helpers";

const RIGHT = reference();
const gradeZip = (files, ...flags) => gradeClass({ "all.zip": zipOf(files) }, "all.zip", ...flags);

test("Canvas", () => {
  const { said, brief } = gradeZip({
    "doejané_11_901_lights-out-1.ts": RIGHT,
    "doejané_11_902_lights-out-1.test.ts": "export function toggleLights() {}",
    "roe_LATE_12_903_LightsOut.ts": UNCHECKED,
    "2024_13_904_work.zip": zipOf({
      "a/inner.zip": zipOf({ "lights-out.ts": RIGHT, "__MACOSX/._lights-out.ts": "\0" }),
    }),
    "LATE_anon_aB3_905_lights-out-0b5c2f1e-8a4d-4c7e-9f10-123456789abc.ts": RIGHT,
    "poe_14_text.html": "<p>Sorry</p>",
    "notes.txt": "",
  });
  expect(said).toMatch(/from Canvas.*belong to no student \(1\) - notes.txt/);
  expect(brief).toEqual([
    ["anon_aB3", "", "100", "yes"],
    ["13", "2024", "100", "no"],
    ["11", "doejané", "100", "no"],
    ["14", "poe", "", "no"],
    ["12", "roe", "93", "yes"],
  ]);
});

test("Moodle, in folders or flat, inside a wrapping folder", () => {
  const { brief } = gradeZip({
    "CS1/Jose\u0301 Ñ_21_assignsubmission_file/src/lights-out.ts": RIGHT,
    "CS1/Same Name_22_assignsubmission_file_/lights-out (1).ts": UNCHECKED,
    "CS1/Same Name_23_assignsubmission_file_lights-out.ts.txt": RIGHT,
  });
  expect(brief).toEqual([
    ["21", "José Ñ", "100", ""],
    ["22", "Same Name", "93", ""],
    ["23", "Same Name", "100", ""],
  ]);
});

test("Blackboard: the latest attempt, and usernames with underscores", () => {
  const { brief } = gradeZip(
    {
      "HW_1_j_doe_attempt_2026-09-04-21-03-57.txt": "Name: J Doe (j_doe)\r\nAssignment: HW_1",
      "HW_1_j_doe_attempt_2026-09-04-21-03-57_lights-out.ts": RIGHT,
      "HW_1_j_doe_attempt_2026-09-05-00-10-00_lights-out.ts": UNCHECKED,
      "HW_1_a_doe_attempt_2026-09-04-23-59-30_lights-out.ts": RIGHT,
    },
    ...["--due", "2026-09-04T23:59"],
  );
  expect(brief).toEqual([
    ["a_doe", "", "100", "no"],
    ["j_doe", "J Doe", "93", "yes"],
  ]);
});

test("Brightspace: attempts in time order, which is not text order", () => {
  const { brief, said } = gradeZip({
    "7-99 - A B - Sep 4, 2026 935 PM/lights-out.ts": UNCHECKED,
    "7-99 - A B - Sep 4, 2026 1035 PM/lights-out.ts": RIGHT,
    "8-99 - C D-E - Sep 30, 2026 1159 PM - lights-out.ts": UNCHECKED,
    "8-99 - C D-E - Oct 1, 2026 1205 AM - sorry.pdf": "%PDF",
    "index.html": "",
  });
  expect(brief).toEqual([
    ["7-99", "A B", "100", ""],
    ["8-99", "C D-E", "93", ""],
  ]);
  expect(said).toContain("C D-E (8-99): The latest attempt had no file");
});

test("Gradescope: every member of a group, and a student with no folder", () => {
  const { brief } = gradeZip(
    {
      "assignment_5_export/submission_1/lights-out.ts": UNCHECKED,
      "assignment_5_export/submission_metadata.yml": `---
submission_1:
  :submitters:
  - :name: A
    :sid: 00123
  - :name: B
    :email: b@example.edu
  :created_at: 2026-09-04 21:03:57.297916000 Z
submission_2:
  :submitters:
  - :name: C
    :sid: c3
`,
    },
    ...["--due", "2026-09-04T22:00+02:00"],
  );
  expect(brief).toEqual([
    ["00123", "A", "93", "yes"],
    ["b@example.edu", "B", "93", "yes"],
    ["c3", "C", "", ""],
  ]);
});

test.each([
  [
    {
      "class/a/lights-out.ts": RIGHT,
      "class/b.zip": zipOf({ "lights-out.ts": RIGHT }),
      "class/c.ts": RIGHT,
    },
    "a,b,c",
  ],
  [{ "a/lights-out.ts": RIGHT }, "a"],
  [{ "a/hw1/lights-out.ts": RIGHT }, "a"],
  [{ "a/work.ts": RIGHT, "a/lights-out.test.ts": "" }, "a"],
  [
    {
      "README.txt": "",
      "all/a/lights-out.ts": RIGHT,
      "all/b/site/lights-out.ts": RIGHT,
      "all/c.ts.txt": RIGHT,
    },
    "a,b,c",
  ],
  [{ "a_2027_01_x.ts": RIGHT, "b_2027_01_x.ts": RIGHT }, "a_2027_01_x,b_2027_01_x"],
  [{ "a_1_2_x.ts": RIGHT, "b_3_4_x.ts": RIGHT, "c/lights-out.ts": RIGHT }, "1,3,c"],
  [{ "a/assignments/lights-out/lights-out.ts": RIGHT }, "a"],
  [{ "a.zip": zipOf({ "lights-out.ts": RIGHT }) }, "a"],
  [{ "class.zip": zipOf({ "a/lights-out.ts": RIGHT, "b/lights-out.ts": RIGHT }) }, "a,b"],
])("a zip of students' folders (%#)", (files, ids) => {
  expect(
    gradeZip(files)
      .rows.map(({ id, score }) => score === "100" && id)
      .join(),
  ).toBe(ids);
});

test("a folder that unzipping left round the class is looked into", () => {
  const { rows } = gradeClass(
    { "in/all/a/lights-out.ts": RIGHT, "in/all/b/lights-out.ts": UNCHECKED },
    "in",
  );
  expect(rows.map(({ id, score }) => `${id} ${score}`)).toEqual(["a 100", "b 93"]);
});

test("two people with one id stay two", () => {
  const entry = (n, name) =>
    `submission_${n}:\n  :submitters:\n  - :name: ${name}\n    :sid: N/A\n    :email: ${name}@example.edu\n`;
  const { rows } = gradeZip({
    "submission_metadata.yml": entry(1, "c") + entry(2, "d"),
    "submission_1/lights-out.ts": RIGHT,
    "submission_2/lights-out.ts": UNCHECKED,
  });
  expect(rows.map(({ name, score }) => `${name} ${score}`)).toEqual(["c 100", "d 93"]);
});

test("everyone gets a row, and what cannot be graded is never a zero", () => {
  const nest = (depth) =>
    zipOf(depth === 1 ? { "lights-out.ts": RIGHT } : { "in.zip": nest(depth - 1) });
  const cwd = folderWith({
    "in/broken/lights-out.ts": "let let",
    "in/clone/assignments/lights-out/lights-out.ts": stubOf(RIGHT),
    "in/clone/assignments/lights-out/staff/solution.ts": RIGHT,
    "in/damaged/work.zip": "not a zip",
    "in/deep/work.zip": nest(4),
    "in/empty/.DS_Store": "",
    "in/escapes/work.zip": zipOf({ "../lights-out.ts": RIGHT }),
    "in/huge/lights-out.ts": " ".repeat(1_000_001),
    "in/java/LightsOut.java": "class LightsOut {}",
    "in/link/readme.md": "",
    "in/loops/lights-out.ts": RIGHT.replace("if (isOnBoard(row, col)) {", "for (;;) {"),
    "in/pdf/lights-out.ts": "%PDF-1.7",
    "in/renamed/homework.ts": UNCHECKED,
    "in/renamed/lights-out.ts": stubOf(RIGHT),
    "in/renamed-beside-empty/lights-out.ts": "",
    "in/renamed-beside-empty/lights.ts": RIGHT,
    "in/renamed-beside-begun/lights-out.ts": stubOf(RIGHT).replace(/throw .*/, "return;"),
    "in/renamed-beside-begun/lights.ts": RIGHT,
    "in/tarball.tar.gz": "",
    "in/same/lights-out.ts": RIGHT,
    "in/same/backup/lights-out.ts": RIGHT,
    "in/two/lights-out.ts": RIGHT,
    "in/two/lights-out-2.ts": UNCHECKED,
  });
  symlinkSync(
    path.join(ROOT, "assignments/lights-out/staff/solution.ts"),
    path.join(cwd, "in/link/lights-out.ts"),
  );
  const { rows, status } = gradeAgain(cwd, "in");
  expect(status).toBe(0);
  expect(rows.map(({ id, score, status }) => `${id} [${score}] ${status}`)).toMatchSnapshot();
});

/** Makes the first entry claim a size, as a zip bomb's does. */
function claiming(bytes, zip) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.indexOf("PK\x01\x02") + 24);
  return copy;
}

test("a student's zip that unpacks to too much, or lies about it, costs that student only", () => {
  const { rows } = gradeZip({
    "a.zip": claiming(2e9, zipOf({ "data.bin": "x" })),
    "b.zip": claiming(10, zipOf({ "lights-out.ts": RIGHT })),
    "c.zip": zipOf(Object.fromEntries(Array.from({ length: 50_001 }, (_, n) => [`f${n}`, ""]))),
    "d.ts": RIGHT,
  });
  expect(rows.map(({ status }) => status)).toEqual([
    expect.stringContaining("unpacks to too much"),
    expect.stringContaining("is damaged"),
    expect.stringContaining("too many entries"),
    "graded",
  ]);
});

test.each([
  [zipOf({ "a/../../lights-out.ts": RIGHT }), "points outside the archive"],
  [zipOf({ "C:\\lights-out.ts": RIGHT }), "points outside the archive"],
  [zipOf({ "readme.md": "" }), "holds no submissions"],
  ["words", "is not a zip archive"],
])("a bad download is refused whole (%#)", (bytes, message) => {
  expect(gradeClass({ "all.zip": bytes }, "all.zip")).toMatchObject({
    status: 2,
    rows: [],
    said: expect.stringContaining(message),
  });
});
