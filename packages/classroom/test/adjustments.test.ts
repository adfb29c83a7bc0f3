import { adjusted } from "../src/adjustments/adjustment";
import { readingsOf } from "../src/adjustments/dates";
import { readAdjustments } from "../src/adjustments/read";
import { Gradebook } from "../src/gradebook/gradebook";
import { lateness } from "../src/late/lateness";
import { folderWith } from "./fixture";

const STUDENTS = [
  { id: "0011", name: "Zoë Müller" },
  { id: "bo@example.edu", name: "Bo Wu" },
  { id: "twin", name: "A" },
  { id: "twin", name: "B" },
];

const read = (contents, name = "adjustments.csv") =>
  [...readAdjustments(folderWith({ [name]: contents }), STUDENTS, "UTC").byStudent].map(
    ([{ id }, all]) => [id, all],
  );

test.each([
  ["plain", 'id,points,comment\n0011,-2.5,"é, twice"\n'],
  [
    "by a German Excel",
    Buffer.from("sep=;\r\nID;Points;Comment\r\n11;-2,5;é, twice\r\n;;\r\n", "latin1"),
  ],
  [
    "as Unicode text",
    Buffer.from("\ufeffid\tpoints\tcomment\r\n'0011\t−2.5\té, twice\r\n", "utf16le"),
  ],
  [
    "with a title and a name",
    'Week 3\n\nname,comment,points,id\nZoë,"é, twice", -2.50 ,11.0\nBo,,,\n',
  ],
])("a file saved %s is read", (_, contents) => {
  expect(read(contents)).toEqual([["0011", [{ points: -2.5, comment: "é, twice" }]]]);
});

test.each([
  [
    "id,points\nBo Wu,1",
    'Line 2: No student has the id "Bo Wu". The id of Bo Wu is bo@example.edu.',
  ],
  ["id,points\n\n,1", "Line 3: It has no id"],
  ["id,points\ntwin,1", "fits A and B"],
  ["id,points\n11,5%", '"5%" cannot be read'],
  ['id,points\n11,"1,000"', "cannot be read"],
  ["id,points\n11,1.2.3", "cannot be read"],
  ["id,score\n11,-1", "cannot be read"],
  ["id,points,comment\n11,2,5,Style", "more cells than the header"],
  ["id,score\n11,1\n11,2", "a score on an earlier line"],
  ["id,due\n11,3/4/2027", "could be Thursday 4 March 2027, 23:59 UTC or Saturday 3 April"],
  ["id,due\n11,2027-02-30", "is not a date"],
  ["id,pionts\n11,1", "Did you mean points?"],
  ["id,bonus\n11,1", "would be ignored"],
  ["11,1", "no id column"],
  ["id,points\n<<<<<<< HEAD\n11,1\n=======\n11,2\n>>>>>>> lee", "line 2: this is a marker"],
  ["id,points\r\n11,1\r\n=======\r\n11,2", "line 3: this is a marker"],
  ['id,points\n11,1\n">>>>>>> lee",', "line 3: this is a marker"],
])("%j is refused", (contents, message) => {
  expect(() => read(contents)).toThrow(message);
});

test.each(["-2.5E+00", "-2,500e0", "-2.5E-00"])("the points %s are a number", (cell) => {
  expect(read(`id;points\n0011;${cell}\n`)).toEqual([["0011", [{ points: -2.5 }]]]);
});

test("a comment may have a line of equals signs", () => {
  expect(read('id,comment\n11,"A\n=======\nB"')).toEqual([
    ["0011", [{ comment: "A\n=======\nB" }]],
  ]);
});

const COPIES = ["adjustments.xlsx", "adjustments (conflicted copy).csv", "Copy of Adjustments.csv"];

test.each(COPIES)("%s alone stops the run", (name) => {
  expect(() => read("id,points", name)).toThrow(`${name} is not read under that name`);
});

test.each([...COPIES, "grades (1).csv", "grades.xlsx"])("%s beside the file is named", (name) => {
  const others = { "grades.csv": "", "grades.csv.bak": "", "~$adjustments.csv": "" };
  const folder = folderWith({ ...others, "adjustments.csv": "", [name]: "" });
  expect(readAdjustments(folder, STUDENTS).notes).toEqual([
    expect.stringContaining(`${name} is not read`),
  ]);
});

test.each([
  "2027-03-14 17:05",
  "3/14/27 5:05:00 PM",
  "14/03/2027 17:05",
  "14.3.2027 17:05",
  "14-Mar-27 17:05",
  "March 14, 2027, 5:05 pm",
  "2027/3/14 17:05",
])("%s is one time", (text) => {
  expect(readingsOf(text, "Europe/Berlin").map((each) => each.text)).toEqual([
    "Sunday 14 March 2027, 17:05 Berlin time",
  ]);
});

test("points add to the score that replaces the checks', and stop at 0", () => {
  expect(adjusted(50, [{ points: 0.1 }, { score: 80, points: 0.2 }])).toBe(80.3);
  expect([adjusted(3, [{ points: -5 }]), adjusted(undefined, [{ points: 5 }])]).toEqual([
    0,
    undefined,
  ]);
});

test("with an extension and no time, lateness is unknown", () => {
  expect(lateness({ isLate: true }, 1, [{ due: { ms: 2 } }])).toEqual({ isTimeUnknown: true });
});

test("Canvas's note gets the reason in place of the last one, and keeps the rest", () => {
  const book =
    "Student,ID,Section,Notes,Maze (1)\nAnn,1,A,Quiet [Maze: +1 point] [Life: +2 points],\n";
  const gradebook = new Gradebook(`${folderWith({ book })}/book`, { title: "Maze", total: 9 });
  gradebook.enter(gradebook.book.people[0], 7, ["-2 points: [late]"]);
  expect(gradebook.toCsv()).toContain("Quiet [Life: +2 points] [Maze: -2 points: late],7");
  gradebook.enter(gradebook.book.people[0], 7, ["x".repeat(400)]);
  expect(gradebook.book.people[0].rows[0][3]).toHaveLength(255);
});
