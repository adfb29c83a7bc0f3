// What the autograders make of a small course: a late rule on Gradescope, and faults on Classroom 50.
import { unzipSync, zipSync } from "fflate";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, run, textOf } from "../helpers";
import { markedCourse, RIGHT } from "./marked-course";

describe("a late rule on Gradescope", () => {
  const COURSE = `timeZone: America/New_York
assignments:
  sum:
    due: 2026-10-31T20:00
    late:
      perDay: 10%
      lastDay: 5
`;
  // Gradescope gives its times on its own clock. This is 20:00 in New York.
  const DUE = { due_date: "2026-10-31T17:00:00.000000-07:00" };

  function autograderOf(files = {}, yaml = COURSE) {
    const { cwd, sh, add, read } = markedCourse({ "submission/sum.ts": RIGHT, ...files }, yaml);
    const { said } = sh("gradescope sum --out a.zip");
    run("unzip", ["a.zip", "-d", "source"], { cwd });
    function resultsFor(metadata, TZ = "UTC") {
      add({ "submission_metadata.json": JSON.stringify({ assignment: DUE, ...metadata }) });
      run("source/run_autograder", [], { cwd, env: { TZ } });
      return JSON.parse(read("results/results.json"));
    }
    return { said, resultsFor };
  }

  const { said, resultsFor } = autograderOf();
  const THREE_DAYS_LATE = "2026-11-03T12:00:00.123456-08:00";

  test("is taken off, and the student is told how", () => {
    expect(said).toContain("Set its due date to Saturday 31 October 2026, 20:00 New York time");
    const { score, output } = resultsFor({ created_at: THREE_DAYS_LATE });
    expect(score).toBe(7);
    expect(output).toContain(
      "This is 3 days late: it was due on Saturday 31 October 2026, 20:00 New York time, and came on Tuesday 3 November 2026, 15:00 New York time. At 10% a day, 30% of your score is taken off: 10 − 3 = 7.",
    );
  });

  test("spares the whole of the due minute", () => {
    const { score, output } = resultsFor({ created_at: "2026-10-31T17:00:59.000000-07:00" });
    expect(score).toBe(10);
    expect(output).not.toContain("late");
  });

  test.each(["UTC", "Asia/Tokyo"])("counts one day as the clocks go back, under TZ=%s", (zone) => {
    expect(resultsFor({ created_at: "2026-11-01T16:30:00.000000-08:00" }, zone).score).toBe(9);
  });

  test("follows the latest extension in a group", () => {
    const extended = { assignment: { due_date: "2026-11-02T17:00:00.000000-08:00" } };
    const users = [{ assignment: DUE }, extended];
    expect(resultsFor({ created_at: THREE_DAYS_LATE, users }).score).toBe(9);
  });

  test("after the last day gives 0, or the score of the latest submission that could earn any", () => {
    const created_at = "2026-11-20T12:00:00.000000-08:00";
    expect(resultsFor({ created_at })).toMatchObject({
      score: 0,
      output: expect.stringContaining("too late to earn points."),
    });
    const previous_submissions = [
      { submission_time: "2026-10-29T12:00:00.000000-07:00", score: "10.0" },
      { submission_time: "2026-10-30T12:00:00.000000-07:00", score: "4.0" },
      { submission_time: "2026-10-31T12:00:00.000000-07:00", score: 0, autograder_error: true },
      { submission_time: "2026-11-19T12:00:00.000000-08:00", score: 0 },
    ];
    expect(resultsFor({ created_at, previous_submissions })).toMatchObject({
      score: 4,
      output: expect.stringContaining("you keep the score of your submission of Friday 30 October"),
    });
  });

  test("says so if it has no time to go by", () => {
    expect(resultsFor({}).output).toContain("The late rule was not applied");
  });

  test("does not give away what the hidden checks earned", () => {
    const hidden = autograderOf({
      "assignments/sum/staff/hidden.test.ts": `import { sum } from "../sum";
test("of three (10 points)", () => expect(sum([1, 2, 4])).toBe(7));`,
    });
    const { score, output } = hidden.resultsFor({ created_at: THREE_DAYS_LATE });
    expect(score).toBe(14);
    expect(output).toContain("30% of your score is taken off.");
    expect(output).not.toContain("14");
  });

  test("asks for the course's time zone before it writes a zip", () => {
    const { sh } = markedCourse({}, COURSE.replace(/^timeZone.*\n/, ""));
    expect(sh("gradescope sum --out a.zip")).toMatchObject({
      status: 2,
      said: expect.stringContaining("timeZone:"),
    });
  });
});

describe("Classroom 50", () => {
  const { cwd: course, sh } = markedCourse({});
  sh("classroom50 sum --out bundle");
  const ENV = {
    CLASSROOM: "cs1",
    ASSIGNMENT: "sum",
    SUBMISSION_TAG: "t",
    COMMIT_URL: "c",
    RELEASE_URL: "r",
  };

  function autograde(files, env = {}) {
    const cwd = folderWith(files);
    const git = (...args) =>
      run("git", ["-c", "user.name=A", "-c", "user.email=a@example.edu", ...args], { cwd });
    git("init");
    git("commit", "--allow-empty", "-m", "Hand in");
    const script = path.join(course, "bundle/autograder.py");
    const { status, stderr } = run("python3", [script], { cwd, env: { ...ENV, ...env } });
    const hasResult = existsSync(path.join(cwd, "result.json"));
    const result = hasResult ? JSON.parse(textOf(cwd, "result.json")) : undefined;
    return { cwd, status, stderr, result };
  }

  test("gets a result from a checkout that belongs to another user", () => {
    const env = {
      GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
      GIT_CONFIG_NOSYSTEM: "1",
      HOME: folderWith(),
    };
    const { cwd, status, result } = autograde({ "sum.ts": RIGHT }, env);
    expect(run("git", ["log"], { cwd, env }).stderr).toContain("dubious ownership");
    expect([status, result.score]).toEqual([0, 10]);
  });

  test("gets 0 of the full points, and the reason, for work that cannot be graded", () => {
    const { cwd, status, result } = autograde({ "notes.md": "Soon" });
    expect([status, result.score, result["max-score"]]).toEqual([0, 0, 10]);
    expect(textOf(cwd, "release-body.md")).toContain("Submit again, with one file named sum.ts.");
  });

  test.each([
    ["crashes", "grader/dist/cli.mjs", 'throw new Error("Broken");'],
    ["is killed", "grader/dist/cli.mjs", 'process.kill(process.pid, "SIGKILL");'],
    ["has lost its checks", "assignments/sum/sum.test.ts", ""],
  ])("gets an error and no score if the grader %s", (_, name, contents) => {
    const entries = unzipSync(readFileSync(path.join(course, "bundle/gridbook.zip")));
    expect(entries).toHaveProperty([name]);
    const damaged = folderWith();
    const zip = zipSync({ ...entries, [name]: Buffer.from(contents) }, { level: 0 });
    writeFileSync(path.join(damaged, "gridbook.zip"), zip);

    const ran = autograde({ "sum.ts": RIGHT }, { CLASSROOM50_BUNDLE_DIR: damaged });
    expect([ran.status, ran.result]).toEqual([1, undefined]);
    expect(ran.stderr).toContain("The autograder failed, so this work has no score yet.");
  });
});
