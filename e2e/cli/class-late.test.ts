// Late work is added to a run, and no download wipes another's results.
import { unzipSync } from "fflate";
import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { folderWith, reference, UNCHECKED } from "../helpers";
import { gradeAgain, gradeClass } from "./class-helpers";

const book = (...cells) =>
  `Student,ID,SIS Login ID,Section,Lights Out (7)\n${["Ann", "Bo", "Cy", "Di"].map((name, at) => `${name},${at + 1},${name}@example.edu,A,${cells[at] ?? ""}\n`).join("")}`;
const BOOK = ["--gradebook", "book.csv"];
const scoresOf = ({ rows }) => rows.map(({ name, score }) => `${name} ${score}`).join();

test("late work joins the class, whose files are kept for adjustments and regrades", () => {
  const { cwd, write, read } = gradeClass(
    {
      "first/ann_1_11_lights-out.ts": UNCHECKED,
      "first/bo_2_12_essay.pdf": "%PDF",
      "late/cy_LATE_3_13_lights-out.ts": reference(),
      "late/ann_LATE_1_14_lights-out.ts": reference(),
      "mailed/4/lights-out.ts": UNCHECKED,
      "mailed/bo@example.edu.ts": UNCHECKED,
      "moodle/Ann_1_assignsubmission_file/lights-out.ts": "",
      "book.csv": book(),
    },
    ...["first", ...BOOK],
  );
  write("book.csv", book("93.00", "", "0.00", "0.00"));
  const late = gradeAgain(cwd, "late", ...BOOK);
  expect(read("gradebook.csv")).toBe(book(100, "", 100, "0.00"));
  expect(late.said).toContain("Bo (2): no file named lights-out.ts, only essay.pdf");
  expect(scoresOf(gradeAgain(cwd, "first", ...BOOK))).toBe("Ann 100,Bo ,Cy 100,Di ");

  rmSync(path.join(cwd, "late"), { recursive: true });
  write("out/adjustments.csv", "id,points,comment\n3,-5,Style\n");
  const mailed = gradeAgain(cwd, "mailed", ...BOOK);
  expect(mailed.said).toContain("Kept the work of 2 from earlier downloads");
  expect(read("gradebook.csv")).toBe(book(100, 93, 95, 93));
  expect(read("feedback/3.html")).toMatch(/late[^]*95\/100[^]*Style[^]*Your code/);
  expect(Object.keys(unzipSync(readFileSync(path.join(cwd, "out/return.zip"))))).toEqual([
    "ann_LATE_1_14_lights-out.ts",
    "cy_LATE_3_13_lights-out.ts",
  ]);

  expect(gradeAgain(cwd, "first", ...BOOK).rows).toEqual(mailed.rows);
  expect(mailed.rows.map(({ id }) => id).join()).toBe("1,2,3,4");

  const refusal = ({ status, said, rows }) => (
    expect([status, rows]).toEqual([2, mailed.rows]),
    said
  );
  expect(refusal(gradeAgain(cwd, "moodle"))).toContain("holds a class from Canvas");
  rmSync(path.join(cwd, "out/handed-in"), { recursive: true });
  expect(refusal(gradeAgain(cwd, "mailed", ...BOOK))).toContain("is missing or has been edited");
  expect(scoresOf(gradeAgain(cwd, "first", "--replace", ...BOOK))).toBe("Ann 93,Bo ,Cy ,Di ");
});

test("a version 1 run opens whole, and takes late work once it has its files again", () => {
  const cwd = folderWith({
    "first/Ann Lee_1_assignsubmission_file/lights-out.ts": UNCHECKED,
    "first/Bo Wu_2_assignsubmission_file/lights-out.ts": UNCHECKED,
    "late/Cy Oh_3_assignsubmission_file/lights-out.ts": UNCHECKED,
    "book.csv":
      "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,Ann Lee,90.5,100,Good.-2.5 points: Use SIZE\nParticipant 2,Bo Wu,95,100,\nParticipant 3,Cy Oh,,100,\n",
    "out/adjustments.csv": "id,points,comment\n1,-1,Use SIZE\n",
  });
  cpSync(path.join(__dirname, "../fixtures/class-run-1"), path.join(cwd, "out"), {
    recursive: true,
  });
  const refused = gradeAgain(cwd, "late", ...BOOK);
  expect([refused.status, scoresOf(refused)]).toEqual([2, "Ann Lee 90.5,Bo Wu 95,Cy Oh "]);
  expect(refused.said).toContain("2 students whom this download lacks: Ann Lee (1), Bo Wu (2)");

  expect(gradeAgain(cwd, "first", ...BOOK).said).toMatch(
    /last run \(1\) - Ann Lee \(1\): 90.5 → 92/,
  );
  const late = gradeAgain(cwd, "late", ...BOOK);
  expect(scoresOf(late)).toBe("Ann Lee 92,Bo Wu 95,Cy Oh 93");
  expect(late.read("gradebook.csv")).toContain("Ann Lee,92,100\n");
  expect(late.read("feedback/1.html")).toContain("-1 point: Use SIZE");
});
