// What leaves the course for students: the package, and a handout's part on GitHub.
import { unzipSync } from "fflate";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { run, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

const assignment = (slug) => ({
  [`assignments/${slug}/staff/solution.ts`]: "export function one(): number { return 1; }",
  [`assignments/${slug}/${slug}.test.ts`]: `import { one } from "./${slug}";
test("is one (3 points)", () => expect(one()).toBe(1));
test("is positive", () => expect(one()).toBeGreaterThan(0));`,
});
const { cwd, sh } = newCourse({
  ...assignment("now"),
  ...assignment("later"),
  "assignments/course.yaml": "timeZone: UTC\nassignments:\n  later:\n    release: 2999-01-01\n",
});

test("the package has an assignment only once it is released", () => {
  const packed = () => {
    run(process.execPath, ["dist/check-package.mjs"], { cwd });
    return run("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd }).stdout;
  };
  // It is not the checkout, and has nothing to bundle.
  writeFileSync(path.join(cwd, "scripts/prepare.js"), "");
  sh("stub");
  const early = packed();
  expect([/assignments.now/.test(early), /assignments.later/.test(early)]).toEqual([true, false]);
  rmSync(path.join(cwd, "assignments/course.yaml"));
  expect(packed()).toMatch(/assignments.later/);
});

test("for Classroom 50, an autograder takes the workflow's place, and keeps it", () => {
  const handout = path.join(cwd, "handout");
  sh("handout now --out handout");
  expect(textOf(handout, ".github/workflows/grade.yml")).toMatch(/push:\s+branches:/);
  sh("handout now --out handout --classroom50");
  sh("handout now --out handout");
  expect(existsSync(path.join(handout, ".github/workflows/grade.yml"))).toBe(false);

  sh("classroom50 now --out cs1/autograders/now");
  const bundle = path.join(cwd, "cs1/autograders/now");
  const names = Object.keys(unzipSync(readFileSync(path.join(bundle, "gridbook.zip"))));
  expect(names.filter((name) => /staff|hidden|solution/.test(name))).toEqual([]);
  // The checkout's own checks have no say.
  writeFileSync(path.join(handout, "assignments/now/now.test.ts"), 'test("a", () => {});');

  const git = (...args) =>
    run("git", ["-c", "user.name=A", "-c", "user.email=a@example.edu", ...args], {
      cwd: handout,
      env: { GIT_COMMITTER_DATE: "2027-02-01T09:00:00-05:00" },
    });
  git("init");
  git("commit", "--allow-empty", "-m", "Hand in");
  const resultFor = (source) => {
    writeFileSync(path.join(handout, "assignments/now/now.ts"), source);
    const env = {
      CLASSROOM: "cs1",
      ASSIGNMENT: "now",
      SUBMISSION_TAG: "t",
      COMMIT_URL: "c",
      RELEASE_URL: "r",
    };
    expect(run("python3", [path.join(bundle, "autograder.py")], { cwd: handout, env }).status).toBe(
      0,
    );
    return JSON.parse(textOf(handout, "result.json"));
  };
  expect(resultFor("export function one() { return 2; }")).toMatchObject({
    datetime: "2027-02-01T14:00:00Z",
    score: 1,
    "max-score": 4,
    tests: [{ passed: false }, { passed: true }],
  });
  resultFor("export function one() { return 1; }");
  for (const login of ["ada", "bo"])
    cpSync(handout, path.join(cwd, `clones/cs1-now-${login}`), { recursive: true });
  expect(sh("grade-class now clones --out out").said).toContain("Graded 2.");
  expect(textOf(cwd, "out/grades.csv")).toMatch(/cs1-now-ada,graded,(\d+),\1,/);
  expect(resultFor("%PDF-1.7")).toMatchObject({ score: 0, tests: [{ passed: false }] });
});
