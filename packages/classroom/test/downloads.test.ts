// Synthetic downloads, laid out as each LMS's published description says.
import path from "node:path";
import { remarkOn } from "../src/download/latest";
import { folderWith, RIGHT, run, runOn, WRONG, zipOf } from "./fixture";

test("Canvas", async () => {
  const { lms, strays, rows } = await run({
    "doejané_11_901_lights-out-1.ts": RIGHT,
    "doejané_11_902_lights-out-1.test.ts": "export function toggleLights() {}",
    "doejané_11_906_2027_notes.pdf": "%PDF",
    "roe_LATE_12_903_1_LightsOut.ts": WRONG,
    "2024_13_904_work.zip": zipOf({
      "a/inner.zip": zipOf({ "lights-out.ts": RIGHT, "__MACOSX/._lights-out.ts": "\0" }),
    }),
    "LATE_anon_aB3_905_lights-out-0b5c2f1e-8a4d-4c7e-9f10-123456789abc.ts": RIGHT,
    "poe_14_text.html": "<p>Sorry</p>",
    "notes.txt": "",
  });
  expect([lms.name, strays]).toEqual(["Canvas", ["notes.txt"]]);
  expect(rows.map(({ id, name, result, isLate }) => [id, name, result, isLate])).toEqual([
    ["11", "doejané", 100, false],
    ["12", "roe", 93, true],
    ["13", "2024", 100, false],
    ["anon_aB3", "", 100, true],
    ["14", "poe", "no file named lights-out.ts", false],
  ]);
});

test("Moodle, in folders or flat, inside a wrapping folder", async () => {
  const { brief } = await run({
    "CS1/Jose\u0301 Ñ_21_assignsubmission_file/src/lights-out.ts": RIGHT,
    "CS1/Same Name_22_assignsubmission_file_/lights-out (1).ts": WRONG,
    "CS1/Same Name_23_assignsubmission_file_lights-out.ts.txt": RIGHT,
  });
  expect(brief).toEqual([
    ["21", "José Ñ", 100],
    ["22", "Same Name", 93],
    ["23", "Same Name", 100],
  ]);
});

test.each([
  ["attempt", "Name"],
  ["poging", "Naam"],
])("Blackboard's latest %s, and usernames with underscores", async (word, label) => {
  const { brief, rows } = await run({
    [`HW_1_j_doe_${word}_2026-09-04-21-03-57.txt`]: `${label}: J Doe (j_doe)\r\nAssignment: HW_1`,
    [`HW_1_j_doe_${word}_2026-09-04-21-03-57_lights-out.ts`]: RIGHT,
    [`HW_1_j_doe_${word}_2026-09-05-00-10-00_lights-out.ts`]: WRONG,
    [`HW_1_j_roe_${word}_2026-09-04-23-59-30_lights-out.ts`]: RIGHT,
  });
  expect(brief).toEqual([
    ["j_doe", "J Doe", 93],
    ["j_roe", "", 100],
  ]);
  expect(rows[1].time).toBe(Date.parse("2026-09-04T23:59:30Z"));
});

test("Brightspace: attempts in time order, which is not text order", async () => {
  const { brief, rows } = await run({
    "7-99 - A B - Sep 4, 2026 935 PM/lights-out.ts": WRONG,
    "7-99 - A B - Sep 4, 2026 1035 PM/lights-out.ts": RIGHT,
    "8-99 - C D-E - Sep 30, 2026 1159 PM - lights-out.ts": WRONG,
    "8-99 - C D-E - Oct 1, 2026 1205 AM - sorry.pdf": "%PDF",
    "9-99 - F - 4 September 2026 2135/lights-out.ts": RIGHT,
    "9-99 - F - 4 September 2026 935/lights-out.ts": WRONG,
    "6-99 - G - 4 sept. 2026 21h35/lights-out.ts": WRONG,
    "6-99 - G - 2 okt. 2026 21h35/lights-out.ts": RIGHT,
    "index.html": "",
  });
  expect(brief).toEqual([
    ["7-99", "A B", 100],
    ["8-99", "C D-E", 93],
    ["9-99", "F", 100],
    ["6-99", "G", expect.stringMatching(/^several candidates: .*2 okt/)],
  ]);
  const report = { crashes: [], functions: [{ name: "f" }] };
  expect(remarkOn(report, rows[1].latest, rows[1].attempts)).toContain(
    "latest attempt had no file",
  );
});

test("Brightspace, with underscores between the parts", async () => {
  const { lms, brief } = await run({
    "101-77 - A001_Ann Lee_Sep 24, 2024 926 PM_lights-out.ts": WRONG,
    "101-77 - A001_Ann Lee_Sep 24, 2024 1026 PM_lights_out.ts": RIGHT,
    "102-77 - b_wu_Bo Wu_Sep 2, 2024 926 AM/lights-out.ts": WRONG,
  });
  expect([lms.name, ...brief]).toEqual([
    "Brightspace",
    ["101-77", "Ann Lee", 100],
    ["102-77", "Bo Wu", 93],
  ]);
});

test("in an unknown download, names that differ only by a date are doubted", async () => {
  const names = ["ann 2027-02-01T09.00", "ann 2027-02-02T10.30", "bo 2027-02-01T09.00"];
  const { rows } = await run(Object.fromEntries(names.map((name) => [`${name}/a.ts`, RIGHT])));
  expect(rows.map(({ doubt }) => doubt)).toEqual([
    expect.stringContaining(names[1]),
    expect.stringContaining(names[0]),
    undefined,
  ]);
});

test("Gradescope: every member of a group, and a student with no folder", async () => {
  const { brief, rows } = await run({
    "assignment_5_export/submission_1/lights-out.ts": WRONG,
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
  });
  expect(brief).toEqual([
    ["00123", "A", 93],
    ["b@example.edu", "B", 93],
    ["c3", "C", "no file named lights-out.ts"],
  ]);
  const time = Date.parse("2026-09-04T21:03:57.297Z");
  expect(rows.map((row) => row.time)).toEqual([time, time, undefined]);
});

test("two people with one id stay two", async () => {
  const entry = (n, name) =>
    `submission_${n}:\n  :submitters:\n  - :name: ${name}\n    :sid: N/A\n    :email: ${name}@example.edu\n`;
  const { rows } = await run({
    "submission_metadata.yml": entry(1, "c") + entry(2, "d"),
    "submission_1/lights-out.ts": RIGHT,
    "submission_2/lights-out.ts": WRONG,
  });
  expect(rows.map(({ name, result }) => `${name} ${result}`)).toEqual(["c 100", "d 93"]);
});

const PARTS = Object.fromEntries([...Array(200).keys()].map((n) => [`part${n}/a.ts`, "let a;"]));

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
  [{ "a.zip": zipOf({ "lights-out.ts": RIGHT, ...PARTS }) }, "a"],
  [{ "a.zip": zipOf({ "part7/lights-out.ts": RIGHT, ...PARTS }) }, "a"],
  [{ "a/lights-out.ts": RIGHT, "a/one.ts": "let a;", "a/two.ts": "let b;" }, "a"],
  [{ "all/a/lights-out.ts": RIGHT, "all/b/essay.pdf": "" }, "a,false"],
  [{ "class.zip": zipOf({ "a/lights-out.ts": RIGHT, "b/lights-out.ts": RIGHT }) }, "a,b"],
  [{ "notesmith.ts": RIGHT, "model.ts": RIGHT, "notes.txt": "" }, "notesmith,model"],
])("a zip of students' folders (%#)", async (files, ids) => {
  const { rows } = await run(files);
  expect(rows.map(({ id, result }) => result === 100 && id).join()).toBe(ids);
});

test("a folder that unzipping left round the class is looked into", async () => {
  const { rows } = await runOn(
    folderWith({ "all/a/lights-out.ts": RIGHT, "all/b/lights-out.ts": WRONG }),
  );
  expect(rows.map(({ id, result }) => `${id} ${result}`)).toEqual(["a 100", "b 93"]);
});

/** Makes the first entry claim a size, as a zip bomb's does. */
function claiming(bytes, zip) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.indexOf("PK\x01\x02") + 24);
  return copy;
}

test("a student's zip that unpacks to too much, or lies about it, costs that student only", async () => {
  const crowded = Buffer.from(zipOf({ f: "" }));
  crowded.writeUInt16LE(50_001, crowded.lastIndexOf("PK\x05\x06") + 10);
  const { rows } = await run({
    "a.zip": claiming(2e9, zipOf({ "data.bin": "x" }, 6)),
    "b.zip": claiming(10, zipOf({ "lights-out.ts": RIGHT }, 6)),
    "c.zip": crowded,
    "d.ts": RIGHT,
  });
  expect(rows.map(({ result }) => result)).toEqual([
    expect.stringContaining("unpacks to too much"),
    expect.stringContaining("is damaged"),
    expect.stringContaining("too many entries"),
    100,
  ]);
});

test.each([
  [zipOf({ "a/../../lights-out.ts": RIGHT }), "points outside the archive"],
  [zipOf({ "C:\\lights-out.ts": RIGHT }), "points outside the archive"],
  [zipOf({ "readme.md": "" }), "holds no submissions"],
  ["words", "is not a zip archive"],
])("a bad download is refused whole (%#)", async (zip, message) => {
  await expect(runOn(path.join(folderWith({ zip }), "zip"))).rejects.toThrow(message);
});
