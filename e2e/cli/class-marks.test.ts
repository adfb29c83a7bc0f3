// A rubric, marks that people have written as CSV, and the late rule.
import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import path from "node:path";
import { run } from "../helpers";
import { markedCourse, RIGHT, RUBRIC } from "./marked-course";

const WRONG = RIGHT.replace("+=", "=");
const HEADER = "id,item,points,file,line,comment\n";

test("students are told of the rubric, in a handout and on Gradescope too", () => {
  const { cwd, sh, add, read } = markedCourse({ "submission/sum.ts": RIGHT });
  const told = "10 more points are marked by hand: Style (6) and Good names (4).";
  expect(sh("grade sum --solution").said).toContain(told);
  sh("handout --out handout");
  expect(sh("grade sum", "handout/grader/bin/gridbook.js").said).toContain(told);
  expect(sh("gradescope sum --out a.zip").said).toMatch(/worth 20 points.*autograder points to 10/);
  run("unzip", ["a.zip", "-d", "source"], { cwd });
  run("source/run_autograder", [], { cwd });
  expect(JSON.parse(read("results/results.json"))).toMatchObject({
    score: 10,
    output: expect.stringContaining(told),
  });
  add({ "assignments/course.yaml": RUBRIC.replace("6", "six") });
  expect(sh("grade sum --solution").said).toContain('line 6: "six" cannot be the points of Style');
});

test("only finished scores reach the gradebook, and comments reach their lines as text", () => {
  const { cwd, add, grade, grades, read } = markedCourse({
    "in/leeann_101_1_sum.ts": RIGHT,
    "in/vodi_102_2_sum.ts": WRONG,
    "book.csv": `Student,ID,SIS User ID,Section,Sum (7)\n    Points Possible,,,,100\n"Lee, Ann",101,,A,\n"Vo, Di",102,,A,\n`,
  });
  expect(grade("--gradebook book.csv").said).toContain(
    "Not fully marked, so with no score yet (2)",
  );
  const figures = read("out/index.html").replace(/(<[^>]*>|\s)+/g, " ");
  expect(figures).toContain("2 graded 2 still to mark by hand 7 median score from the checks");
  add({
    "out/marks/a.csv": `${HEADER}101,Style,5,,,\n101,,,sum.ts,2,"<b>Why</b> */ not\nconst?"\n102,style,1.5,,,Indent`,
    "out/marks/b.csv": "\ufeffid;item;points\r\n101;Good names;3,5\r\n",
  });
  expect(grade("--gradebook book.csv").said).toContain("2 of them from saved results");
  expect(grades("status", "score", "max_score")).toEqual([
    "graded 18.5 20",
    "not fully marked  20",
  ]);
  expect(read("out/gradebook.csv")).toMatch(/101,,A,92.5\n.*102,,A,\n/);
  expect(read("out/feedback/101.html")).toMatch(
    /let total = 0;<\/pre><p class="comment">.*&lt;b>Why/,
  );
  const returned = unzipSync(readFileSync(path.join(cwd, "out/return.zip")));
  const [ann, di] = Object.values(returned).map((bytes) => strFromU8(bytes).split("\n"));
  expect(ann[0]).toContain("18.5/20");
  expect(ann[1]).toBe("  let total = 0; // <== Your instructor: <b>Why</b> * / not const?");
  expect(di[0]).toContain("Not fully marked yet");

  grade("--gradebook book.csv --unfinished");
  expect(read("out/gradebook.csv")).toContain("102,,A,27.5");
});

test("a grade that goes with --unfinished is put down to that, though the file has changed too", () => {
  const { add, grade } = markedCourse({ "in/ann.ts": "export function sum() { return -1; }" });
  grade("--unfinished");
  add({ "in/ann.ts": RIGHT });
  expect(grade().said).toContain("and they are not fully marked, and this run has no --unfinished");
});

test("faulty marks stop the run by name, and replace nothing", () => {
  const { add, grade, read } = markedCourse({ "in/ann.ts": RIGHT });
  grade();
  const before = read("out/grades.csv");
  add({
    "out/marks/a.csv": `${HEADER}ann,Style,5\nann,Stile,1\nann,Good names,4.5\nbo,Style,1\nann,,2`,
    "out/marks/b.csv": `${HEADER}ann,Style,5`,
  });
  const { status, said } = grade();
  expect([status, read("out/grades.csv")]).toEqual([2, before]);
  for (const fault of [
    'a.csv, line 3: There is no item "Stile". Did you mean Style?',
    "line 4: ann has 4.5 for Good names, which takes from 0 to 4.",
    'line 5: No student has the id "bo"',
    "line 6: Its points are for no item",
    "b.csv, line 2: ann has a mark for Style in out/marks/a.csv, line 2 too",
  ])
    expect(said).toContain(fault);
});

test("marks outlast a new file, and its comments come off their lines", () => {
  const { add, grade, grades, read } = markedCourse({ "in/ann.ts": WRONG });
  grade();
  // The marks and the new file come before one and the same run.
  add({
    "out/marks/a.csv": `${HEADER}ann,Style,6\nann,Good names,4\nann,,,,3,Add here`,
    "in/ann.ts": `// Mended\n${RIGHT}`,
  });
  for (const said of [grade().said, grade().said])
    expect(said).toContain("Changed since it was marked, so look again (1)");
  expect(grades("score")).toEqual(["20"]);
  const page = read("out/feedback/ann.html");
  expect(page).toContain(
    "On line 3 in an earlier version (for (const n of list) total = n;): Add here",
  );
  expect(page).not.toContain('class="comment"');

  add({ "in/ann.ts": WRONG });
  expect(grade().said).not.toContain("look again");
  expect(read("out/feedback/ann.html")).toContain("total = n;</pre>");
});

describe("a late rule", () => {
  const LATE = `${RUBRIC}    late:\n      perDay: 10%\n      grace: 15 minutes\n      lastDay: 3\n`;
  const TIMES = { a: "14-23-59", b: "15-00-14", c: "15-00-16", d: "16-00-01", e: "18-00-01" };
  const marks = Object.keys(TIMES).map((id) => `${id},Style,6\n${id},Good names,2\n`);

  test("takes its share of the whole score, and follows an extension", () => {
    const files = Object.entries(TIMES).map(([id, time]) => [
      `in/Sum_${id}_attempt_2027-02-${time}-00_sum.ts`,
      RIGHT,
    ]);
    const { add, grade, grades, read } = markedCourse(
      { ...Object.fromEntries(files), "out/marks/a.csv": HEADER + marks.join("") },
      LATE,
    );
    expect(grade().said).toContain("it will deduct again");
    expect(grades("score", "days_late")).toEqual(["18 ", "18 ", "16.2 1", "14.4 2", "0 4"]);
    expect(read("out/feedback/d.html")).toContain(
      "2 days late, at 10% a day, so 20% of 18 is taken off: 18 − 3.6 = 14.4.",
    );

    add({ "out/adjustments.csv": "id,points,score,due\nc,2,,\nd,,15,\ne,,,2027-02-17T12:00" });
    expect(grade().said).toContain("the score that you set stands whole");
    expect(grades("score")).toEqual(["18", "18", "18", "15", "16.2"]);
    expect(grade().said).toContain("No grade has changed");
  });

  test("deducts nothing where there are no times, and says so", () => {
    const { grade, grades } = markedCourse({ "in/leeann_LATE_101_1_sum.ts": RIGHT }, LATE);
    expect(grade("--unfinished").said).toContain(
      "This download has no times, so nothing was deducted",
    );
    expect(grades("score", "late")).toEqual(["10 yes"]);
  });
});
