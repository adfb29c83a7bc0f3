// What becomes of a score in a gradebook that the LMS, a run or the instructor has written in.
import { parse } from "csv-parse/sync";
import { Gradebook } from "../src/gradebook/gradebook";
import { folderWith } from "./fixture";

const open = (book) => new Gradebook(`${folderWith({ book })}/book`, { title: "Maze", total: 100 });

/** Enters a score for the first person, after runs that gave them these shares. */
function enter(book, score, { reasons, ...past } = {}) {
  const gradebook = open(book);
  const [first, ...others] = gradebook.book.people;
  const known = {
    shares: [],
    replaced: [],
    kept: [],
    keepsOthers: true,
    wasMissing: !past.shares,
    ...past,
  };
  gradebook.learnMissing(known.shares.length > 0 ? others : [first, ...others]);
  gradebook.enter(first, score, reasons, known);
  const row = parse(gradebook.toCsv()).find((cells) => cells[1] === first.rows[0][1]);
  const said = [...gradebook.notes, ...gradebook.kept, ...gradebook.changes].join("\n");
  return { row, cell: row[gradebook.book.column], said, person: first };
}

describe("Canvas", () => {
  const book = (ann, bo = "") =>
    `Student,ID,Section,Maze (7)\nPoints Possible,,,100\nAnn,1,A,${ann}\nBo,2,A,${bo}\n`;
  const late = (...shares) => ({ shares, isLate: true });

  test.each([
    ["its 0 for missing work", book("0.00"), 100, {}, "100", "0.00 → 100"],
    ["its 50 for all missing work", book("50", "50"), 100, {}, "100", "50 → 100"],
    ["a score by hand for missing work", book("70", "0"), 100, {}, "70", "no run gave"],
    ["a 0 by hand for graded work", book("0"), 93, { shares: [0.93] }, "0", "no run gave"],
    ["its late deduction, at a regrade", book("83"), 100, late(0.93), "100", "will make again"],
    ["a late deduction, and no regrade", book("83"), 93, late(0.93), "83", "93 less a late"],
    ["a late deduction that is the new score", book("83"), 83, late(0.93), "83", "by hand"],
    ["its 0 for work that came late", book("0"), 93, late(0.93), "93", "0 → 93"],
    ["a raise by hand for late work", book("97"), 95, late(0.93), "97", "no run gave"],
    ["a cut by hand for work on time", book("83"), 100, { shares: [0.93] }, "83", "no run gave"],
    ["a column of all or nothing", book("", "100.00"), 93, {}, "93", "complete/incomplete"],
    ["a 0 on a first run", book("0", "0"), 93, { wasMissing: false }, "0", "no run gave"],
    ["that 0 on the next", book("0"), 93, { ...late(0.93), kept: [0] }, "0", "no run gave"],
    ["extra credit", book("9.3E+01"), 105, { shares: [0.93] }, "105", "→ 105"],
  ])("%s", (_, text, score, past, cell, said) => {
    expect(enter(text, score, past)).toMatchObject({ cell, said: expect.stringContaining(said) });
  });

  test("a complete/incomplete column is refused", () =>
    expect(() => open(book("", "incomplete"))).toThrow("is a complete/incomplete assignment"));
});

describe("Moodle", () => {
  const ENGLISH =
    "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments\nParticipant 1";
  const GERMAN =
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung),Feedback als Kommentar\nTeilnehmer/in1";
  const book = ({ head = ENGLISH, status = "", grade = "", open = "Yes", comment = "" } = {}) =>
    `${head},Ann,${status},${grade},100,${open},-,"${comment}"\n`;

  test.each([
    ["above the maximum", book(), 105, {}, "100", "earned 105, and gets 100"],
    ["after a capped score", book({ grade: 100 }), 98, { shares: [1.05] }, "98", "100 → 98"],
    ["a locked grade", book({ open: "No" }), 93, {}, "", "93 was not entered"],
    ["one in German", book({ head: GERMAN, open: "Nein" }), 93, {}, "", "93 was not entered"],
    ["a draft", book({ status: " Draft (not submitted)" }), 93, {}, "93", "only a draft"],
    ["a regrade", book(), 93, { shares: [0.9] }, "93", "Allow updating records"],
    ["a zero", book(), 0, {}, "0", "do not import a grade of 0"],
    ["an unread status", book({ head: GERMAN, status: "Remis" }), 1, {}, "1", "are not marked"],
    [
      "no comments",
      "Identifier,Grade\nParticipant 1,\n",
      1,
      { reasons: ["a"] },
      "1",
      "only in the feedback",
    ],
  ])("%s", (_, text, score, past, cell, said) => {
    expect(enter(text, score, past)).toMatchObject({ cell, said: expect.stringContaining(said) });
  });

  test.each([
    [ENGLISH, "Submitted for grading - 2 days 3\u00a0hours late - Graded", true],
    [ENGLISH, "Submitted for grading - Extension granted until: 2 March 2027", false],
    [GERMAN, "Zur Bewertung abgegeben - 36 Tage 10 Stunden zu spät -  - ", true],
  ])("lateness is read from the status (%#)", (head, status, isLate) => {
    expect(enter(book({ head, status }), 1).person.timing.isLate).toBe(isLate);
  });

  test.each([
    "Identifier,Grade,Scale\nParticipant 1,,Good",
    "ID,Bewertung,Skala\nTeilnehmer/in1,,gut",
  ])("a scale is refused (%#)", (text) =>
    expect(() => open(text)).toThrow("is graded by a scale, and Moodle would drop"),
  );
});
