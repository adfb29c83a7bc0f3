// The files in marks/: what is read, what is refused, and that text comes back as it was typed.
import fc from "fast-check";
import { readFileSync } from "node:fs";
import path from "node:path";
import { readMarksFile, writeMarksFile } from "../src/marks/files";
import { folderWith } from "./fixture";
import { marksOnDisk, RUBRIC, runOf, sessionOf, write } from "./marking-fixture";

const HEADER = "id,item,points,file,line,comment\n";

function runWith(files) {
  const out = runOf(["ann", "bo"], RUBRIC);
  for (const [name, text] of Object.entries(files)) write(out, `marks/${name}`, text);
  return out;
}

test("any comment is read back as it was written, and is never a formula", () => {
  const file = path.join(folderWith(), "kim.csv");
  const pieces = [..."'\"=@-+＝1a,; \t\né", "<<<<<<< HEAD", "=======", ">>>>>>> main", "sep="];
  const comments = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join("").trim())
    .filter(Boolean);
  fc.assert(
    fc.property(comments, (comment) => {
      writeMarksFile(file, [{ id: "ann", comment }]);
      expect(readMarksFile(file).rows[0].cells.comment).toBe(comment);
      expect(readFileSync(file, "utf8")).not.toMatch(/^ann,,,,,"?[-+=@＝]/m);
    }),
    {
      seed: 1,
      numRuns: 300,
      examples: [["'@' should be LIGHT_ON"], ["See:\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main"]],
    },
  );
});

test("a file of format 1 opens whole, and stays whole when the page writes it", async () => {
  const time = "2027-02-15T10:00:00.000Z";
  const out = runWith({
    "kim.csv": `id,item,points,file,line,comment,was,work,time,version,notes,,notes
ann,Style,5,,,,,,${time},1,ask Lee,unnamed,second
ann,,,sum.ts,2,'=== is safer,,,${time},1
ann,,,sum.ts,3,'@' should be LIGHT_ON,,,${time},1
,,,,,Prefer const,Use const,,${time},1`,
    "lee.csv": `${HEADER}bo,,,,2,Use const`,
  });
  const expected = {
    ann: [
      { item: "Style", points: 5 },
      { line: 2, comment: "=== is safer" },
      { line: 3, comment: "'@' should be LIGHT_ON" },
    ],
    bo: [{ comment: "Prefer const" }],
  };
  expect(marksOnDisk(out)).toMatchObject(expected);

  await sessionOf(out, "kim").change("bo", { kind: "confirm" });
  expect(marksOnDisk(out)).toMatchObject(expected);
  expect(readFileSync(path.join(out, "marks/kim.csv"), "utf8")).toContain(
    ",2,ask Lee,unnamed,second",
  );
});

test("a file of a later format is refused", () => {
  const out = runWith({ "kim.csv": "id,comment,version\nann,Good,3" });
  expect(() => marksOnDisk(out)).toThrow('kim.csv has the version "3" on line 2');
});

test.each([
  ["between rows", "<<<<<<< HEAD\nann,,,,2,Mine\n=======\nann,,,,2,Theirs\n>>>>>>> main\n", 2],
  ["inside a comment", 'ann,,,,2,"Two\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\nlines"\n', 3],
])(
  "conflict markers %s are refused with their line, and never written over",
  async (_, rows, line) => {
    const out = runWith({ "kim.csv": HEADER + rows });
    const refusal = new RegExp(`kim\\.csv.*line ${line}\\b`, "i");
    expect(() => marksOnDisk(out)).toThrow(refusal);
    expect(() => marksOnDisk(out)).toThrow("conflict");
    await expect(sessionOf(out, "kim").change("ann", { kind: "confirm" })).rejects.toThrow(refusal);
    expect(readFileSync(path.join(out, "marks/kim.csv"), "utf8")).toBe(HEADER + rows);
  },
);

test.each([
  ["ta/lee.csv", "is not read, because it is in a subfolder"],
  ["lee.xlsx", "is not read. If it has marks"],
  ["lee.txt", "is not read. If it has marks"],
  ["kim.csv.orig", "is not read. If it has marks"],
  ["kim (Lee's conflicted copy 2027-02-15).csv", "looks like a copy"],
  ["kim.sync-conflict-20270215-101500-ABCDEFG.csv", "looks like a copy"],
  ["kim (1).csv", "looks like a copy"],
  ["kim - Copy.csv", "looks like a copy"],
])("%s is named", (name, words) => {
  const out = runWith({ "kim.csv": HEADER, [name]: `${HEADER}bo,,,,2,Use const` });
  expect(() => marksOnDisk(out)).toThrow(`${path.normalize(name)} ${words}`);
});

test("a copy under any other name is known by its rows", () => {
  const text = "id,comment,time\nann,Use const,2027-02-15T10:00:00.000Z";
  const out = runWith({ "kim.csv": text, "kim-LAPTOP.csv": text });
  expect(() => marksOnDisk(out)).toThrow(/This row is in .*kim-LAPTOP\.csv, line 2 too/);
});

test("litter is passed over, and markers may have numbered names", () => {
  const litter = [".DS_Store", "~$kim.xlsx", "Thumbs.db", "README.md", "kim.csv.bak", ".git/HEAD"];
  const out = runWith({
    ...Object.fromEntries(litter.map((name) => [name, "x"])),
    "ta 1.csv": `${HEADER}ann,Style,5`,
    "ta 2.csv": `${HEADER}bo,Style,4`,
  });
  expect(marksOnDisk(out)).toMatchObject({ ann: [{ points: 5 }], bo: [{ points: 4 }] });
});
