// A class run goes by the course's clock, wherever it runs.
import { parse } from "csv-parse/sync";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { folderWith, gridbook, ROOT, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

const RIGHT = "export const sum = (list: number[]) => list.reduce((a, b) => a + b, 0);\n";
const WRONG = "export const sum = (list: number[]) => 0;\n";

const termsOf = (due, zone = "timeZone: America/New_York") => `${zone}
assignments:
  sum:
    due: ${due}
    late:
      perDay: 10%
      lastDay: 3
`;

const { cwd } = newCourse({
  "assignments/sum/staff/solution.ts": RIGHT,
  "assignments/sum/sum.test.ts": `import { sum } from "./sum";
test("of none (4 points)", () => expect(sum([])).toBe(0));
test("of two (6 points)", () => expect(sum([2, 3])).toBe(5));`,
});

/** Adds files to the course, and runs a command there on a computer in the zone `TZ`. */
function sh(line, files = {}, TZ = "Asia/Tokyo") {
  cpSync(folderWith(files), cwd, { recursive: true });
  const result = gridbook(line.split(" "), { cwd, bin: "bin/gridbook.js", env: { TZ } });
  return { status: result.status, said: (result.stdout + result.stderr).replace(/\s+/g, " ") };
}

function scoresIn(out) {
  const rows = parse(textOf(cwd, out, "grades.csv"), { columns: true, bom: true });
  return Object.fromEntries(rows.map(({ id, score }) => [id, Number(score)]));
}

describe.each(["Asia/Tokyo", "America/Los_Angeles"])("on a computer in %s", (TZ) => {
  const out = (name) => `${name}-${TZ.split("/")[0]}`;

  test("Blackboard's times are the course's, and a late day follows its clocks", () => {
    const attempt = (id, time) => `bb/Sum_${id}_attempt_2027-11-${time}-00_sum.ts`;
    const { said } = sh(
      `grade-class sum bb --out ${out("bb")}`,
      {
        "assignments/course.yaml": termsOf("2027-11-06T20:00-04:00"),
        [attempt("early", "06-19-30")]: RIGHT,
        [attempt("sunday", "07-19-30")]: RIGHT,
        [attempt("extended", "08-10-00")]: RIGHT,
        [attempt("twice", "06-10-00")]: RIGHT,
        [attempt("twice", "12-10-00")]: WRONG,
        [`${out("bb")}/adjustments.csv`]: "id,due\nextended,8 Nov 2027 10:00\n",
      },
      TZ,
    );
    expect(scoresIn(out("bb"))).toEqual({ early: 10, sunday: 9, extended: 10, twice: 10 });
    expect(said).toContain("twice: A later attempt came too late to earn points");
  });

  test("so are Brightspace's, and --due", () => {
    const files = {
      "assignments/course.yaml": termsOf("2027-02-01"),
      "d2l/1-9 - Ann - Feb 14, 2027 430 PM/sum.ts": RIGHT,
      "d2l/2-9 - Bo - Feb 14, 2027 530 PM/sum.ts": RIGHT,
    };
    sh(`grade-class sum d2l --out ${out("d2l")} --due 2027-02-14T17:00`, files, TZ);
    expect(scoresIn(out("d2l"))).toEqual({ "1-9": 10, "2-9": 9 });
  });
});

test("a staff command that lacks the zone gives the line to add, and a grade does not ask", () => {
  const files = {
    "assignments/course.yaml": `${termsOf("2027-02-14", "")}    rubric:\n      Style: 5\n`,
    "plain/a.ts": RIGHT,
  };
  for (const command of ["grade-class sum plain --out none", "handout --out none"])
    expect(sh(command, files)).toEqual({
      status: 2,
      said: expect.stringContaining("timeZone: Asia/Tokyo"),
    });
  expect(sh("grade sum --file plain/a.ts").status).toBe(0);
});

test("Classroom 50's scores.csv gives the times, to a run that began without it", () => {
  sh("grade-class sum c50 --out c50-out", {
    "assignments/course.yaml": termsOf("2027-02-14"),
    "c50/cs1-sum-ann/sum.ts": RIGHT,
    "c50/cs1-sum-bo/sum.ts": RIGHT,
  });
  sh("grade-class sum c50 --out c50-out --gradebook c50.csv", {
    "c50/scores.csv":
      "username,email,datetime\nann,a@example.edu,2027-02-15T04:59:00Z\nbo,b@example.edu,2027-02-15T05:00:00Z\n",
    "c50.csv":
      "Student,ID,SIS Login ID,Section,Sum (7)\nA,1,a@example.edu,,\nB,2,b@example.edu,,\n",
  });
  expect(scoresIn("c50-out")).toEqual({ "cs1-sum-ann": 10, "cs1-sum-bo": 9 });
  expect(textOf(cwd, "c50-out/gradebook.csv")).toMatch(/A,.*,10\nB,.*,9\n/);
});

test("a later download that is too late to earn points does not undo work that was on time", () => {
  sh("grade-class sum first --out two-out", {
    "assignments/course.yaml": termsOf("2027-02-14"),
    "first/Sum_ann_attempt_2027-02-14-10-00-00_sum.ts": RIGHT,
    "second/Sum_ann_attempt_2027-02-24-10-00-00_sum.ts": WRONG,
  });
  for (let run = 0; run < 2; run++) {
    expect(sh("grade-class sum second --out two-out").said).toContain("came too late");
    expect(scoresIn("two-out")).toEqual({ ann: 10 });
  }
  sh("grade-class sum second --out two-out", {
    "two-out/adjustments.csv": "id,due\nann,2027-02-24",
  });
  expect(scoresIn("two-out")).toEqual({ ann: 4 });
});

test("Moodle's worksheet gives the times, and a reopened attempt changes none", () => {
  const reopened = readFileSync(
    path.join(ROOT, "packages/classroom/test/moodle/reopened-draft-override.csv"),
    "utf8",
  );
  const submitted = reopened
    .replace("Reopened - 10 days 7 hours late", "Submitted for grading")
    .replace(
      /(Participant 72.*)"Thursday, 31 December 2026, 7:40 AM"/,
      '$1"Sunday, 20 December 2026, 10:59 PM"',
    );
  const command = (place) => `grade-class sum ${place} --out moodle-out --gradebook sheet.csv`;
  const first = sh(command("moodle"), {
    "assignments/course.yaml": termsOf("2026-12-20"),
    "moodle/Seán OBrien_72_assignsubmission_file/sum.ts": RIGHT,
    "moodle/Lars Late Comer_71_assignsubmission_file/sum.ts": RIGHT,
    "again/Lars Late Comer_71_assignsubmission_file/sum.ts": RIGHT,
    "sheet.csv": submitted,
  });
  expect(scoresIn("moodle-out")).toMatchObject({ 72: 10, 71: 9 });
  expect(first.said).toContain("Do that after you import the grades");

  const resubmitted = reopened.replace("Reopened", "Submitted for grading");
  for (const [place, sheet] of [
    ["moodle", reopened],
    ["again", reopened],
    ["again", resubmitted],
  ])
    expect(sh(command(place), { "sheet.csv": sheet }).said).toContain("No grade has changed");
});

test("a version 2 run opens whole, with its times on the course's clock", () => {
  // It was graded in Los Angeles, where ann's 16:30 was late. The 7 for bo was typed by hand.
  cpSync(path.join(ROOT, "e2e/fixtures/class-run-2"), path.join(cwd, "old"), { recursive: true });
  const { said } = sh("grade-class sum added --out old", {
    "assignments/course.yaml": termsOf("2027-02-14T17:00"),
    "added/Sum_cy_attempt_2027-02-14-17-30-00_sum.ts": RIGHT,
  });
  expect(scoresIn("old")).toEqual({ ann: 10, bo: 7, cy: 9 });
  expect(said).toMatch(/ann: 9 → 10.*Changed by earlier runs.*bo: 9 → 7/);
});
