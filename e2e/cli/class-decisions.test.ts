// What an instructor has decided outlasts every later run.
import { rmSync } from "node:fs";
import path from "node:path";
import { reference, UNCHECKED } from "../helpers";
import { gradeAgain, gradeClass } from "./class-helpers";

const worksheet = (ann = "", comment = "") =>
  `Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,Ann Lee,${ann},100,${comment}\nParticipant 2,Bo Wu,,100,\nParticipant 3,Cy Oh,,100,\n`;
const FILES = {
  "in/Ann Lee_1_assignsubmission_file/lights-out.ts": UNCHECKED,
  "in/Bo Wu_2_assignsubmission_file/lights-out.ts": UNCHECKED,
  "book.csv": worksheet(),
};
const ARGS = ["in", "--gradebook", "book.csv"];

test("adjustments reach the CSV, the gradebook and the page, and each change is named", () => {
  const { cwd, write, said: first } = gradeClass(FILES, ...ARGS);
  expect(first).not.toMatch(/since the last run/);
  const adjustments = "id;points;score;comment\r\n1;-2,5;;<b>Style</b>\r\n3;;70;On paper\r\n";
  write("out/adjustments.csv", adjustments);
  write("in/Bo Wu_2_assignsubmission_file/lights-out.ts", reference());
  write("book.csv", worksheet("93", "Well done."));
  const { rows, said, read } = gradeAgain(cwd, ...ARGS);
  expect(
    rows.map((row) => [row.status, row.score, row.checks_score, row.adjustment, row.reason]),
  ).toEqual([
    ["graded", "90.5", "93", "-2.5", "[-2.5 points: <b>Style</b>]"],
    ["graded", "100", "100", "", ""],
    ["graded by hand", "70", "", "70", "[Score set to 70: On paper]"],
  ]);
  expect(said).toContain("Ann Lee (1): 93 → 90.5, because of an adjustment");
  expect(said).toContain("Bo Wu (2): 93 → 100, because their file changed.");
  expect(read("gradebook.csv")).toMatch(/Maximum grade\nParticipant 1,Ann Lee,90.5,100\n/);
  expect(read("feedback/1.html")).toMatch(/90.5\/100[^]*-2.5 points: &lt;b>Style/);
  expect(read("feedback/2.html")).not.toContain("Style");
  expect(read("adjustments.csv")).toBe(adjustments);

  write("book.csv", read("gradebook.csv"));
  const again = gradeAgain(cwd, ...ARGS);
  expect(again.said).toMatch(/No grade has changed.*Changed by earlier runs.*93 → 90.5/);
  expect(again.read("index.html")).toMatch(/Changed by earlier runs.*93 → 90.5/);

  const before = read("grades.csv");
  write("out/adjustments.csv", "id,points\n9,1\n1,five\n");
  const refused = gradeAgain(cwd, ...ARGS);
  expect([refused.status, read("grades.csv")]).toEqual([2, before]);
  expect(refused.said).toMatch(/Line 2: No student has the id "9".*Line 3: The points "five"/);

  rmSync(path.join(cwd, "out/adjustments.csv"));
  expect(gradeAgain(cwd, ...ARGS).said).toContain(
    "90.5 → 93, because their adjustment was taken away",
  );
});

test("a grade that was changed by hand, in the LMS or in grades.csv, is kept and named", () => {
  const { cwd, write, read } = gradeClass(FILES, ...ARGS);
  write("book.csv", worksheet("97"));
  write("out/grades.csv", read("grades.csv").replace("Bo Wu,graded,93", "Bo Wu,graded,95"));
  for (let run = 0; run < 2; run++) {
    const { said } = gradeAgain(cwd, ...ARGS);
    expect(said).toMatch(
      /Bo Wu \(2\): The score that was typed into grades.csv.*Ann Lee has 97, which no run gave/,
    );
    expect(read("gradebook.csv")).toMatch(/Ann Lee,97,[^]*Bo Wu,95,/);
  }
  write("out/adjustments.csv", "id,points\n1,-2\n2,-2\n");
  expect(gradeAgain(cwd, ...ARGS).said).toMatch(/95 → 93.*Ann Lee has 97/);
  write("out/adjustments.csv", "id,score\n1,80\n2,181\n");
  expect(gradeAgain(cwd, ...ARGS).said).toMatch(
    /181 is above full marks.*Bo Wu earned 181, and gets 100.*Ann Lee: 97 → 80/,
  );
  expect(read("gradebook.csv")).toMatch(/Ann Lee,80,[^]*Bo Wu,100,/);
});

test("a first run keeps the numbers in the gradebook, unless it is asked to replace them", () => {
  const { cwd, said, read } = gradeClass({ ...FILES, "book.csv": worksheet("50") }, ...ARGS);
  expect(said).toMatch(/will keep \(1\) - Ann Lee has 50.*add --overwrite/);
  expect(read("gradebook.csv")).toMatch(/Ann Lee,50,[^]*Bo Wu,93,/);
  expect(gradeAgain(cwd, ...ARGS, "--overwrite").said).toContain("Ann Lee: 50 → 93");
  expect(read("gradebook.csv")).toContain("Ann Lee,93,");
});

test("a run of the first release resumes, and its changed grades are named", () => {
  const { said, status } = gradeClass(
    {
      "in/a.ts": UNCHECKED,
      "in/b.ts": UNCHECKED,
      "out/run.json": '{"version":1,"assignment":"lights-out","written":{}}',
      "out/grades.csv":
        "id,name,status,score,max_score,late\na,a,graded,93,100,\nb,b,graded,85,100,\n",
    },
    "in",
  );
  expect([status, said]).toEqual([0, expect.stringMatching(/last run \(1\) - b: 85 → 93/)]);
});
