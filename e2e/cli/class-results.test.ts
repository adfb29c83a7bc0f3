import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, linkSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  BIN,
  ENV,
  folderWith,
  gradeText,
  gridbook,
  reference,
  textOf,
  UNCHECKED,
  variant,
} from "../helpers";
import { gradeAgain, gradeClass } from "./class-helpers";

test("the row has pnpm grade's scores, and names and output stay text", () => {
  const source = variant({
    toggleOneLight: 'console.log("<script>x</script>"); board[row][col] = !board[row][col];',
  });
  const { rows, read } = gradeClass(
    { "in/=1+1 <img>_5_assignsubmission_file/lights-out.ts": source },
    "in",
  );
  const report = JSON.parse(gradeText(source, ["--format", "json"]).stdout);
  expect(Object.entries(rows[0])).toEqual([
    ...Object.entries({
      id: "5",
      name: "'=1+1 <img>",
      status: "graded",
      score: `${report.score}`,
      max_score: "100",
      late: "",
    }),
    ...report.functions.map(({ name, score }) => [name, `${score}`]),
    ...Object.entries({ checks_score: `${report.score}`, adjustment: "", reason: "" }),
  ]);
  expect(read("feedback/5.html")).toContain("&lt;script>x");
  expect(read("index.html")).toMatch(/1 student<\/strong> in <code>toggleOneLight/);
  expect(read("index.html") + read("feedback/5.html")).not.toMatch(/<img|<script/);
});

test("a killed run resumes, and only a changed file is regraded", async () => {
  const ids = [...Array(12).keys()];
  const cwd = folderWith(
    Object.fromEntries(ids.map((id) => [`in/s${id}/lights-out.ts`, `${UNCHECKED}// ${id}`])),
  );
  const saved = () =>
    existsSync(path.join(cwd, "out/saved")) ? readdirSync(path.join(cwd, "out/saved")) : [];
  const child = spawn(process.execPath, [BIN, "grade-class", "lights-out", "in", "--out", "out"], {
    cwd,
    env: ENV,
  });
  const exit = once(child, "exit");
  while (saved().length < 3 && child.exitCode === null) await setTimeout(10);
  child.kill("SIGKILL");
  await exit;
  const finished = saved().length;
  expect(finished).toBeLessThan(12);
  expect(gradeAgain(cwd, "in").said).toContain(`Graded 12, ${finished} of them from saved results`);

  writeFileSync(path.join(cwd, "out/saved", saved()[0]), "{ half");
  expect(gradeAgain(cwd, "in").said).toContain("11 of them from saved");
  writeFileSync(path.join(cwd, "in/s0/lights-out.ts"), reference());
  appendFileSync(path.join(cwd, "out/grades.csv"), "my note");
  const { said, rows, read } = gradeAgain(cwd, "in");
  expect([said, rows[0].score]).toEqual([expect.stringContaining("11 of them from saved"), "100"]);
  expect(read("grades.csv.bak")).toContain("my note");
});

describe("a run that fails exits 2, and leaves the last results", () => {
  let first;
  const results = () => [
    readdirSync(path.join(first.cwd, "out")),
    ...["grades.csv", "index.html", "feedback/a.html"].map(first.read),
  ];
  let before;
  const start = (env) =>
    spawn(process.execPath, [BIN, "grade-class", "lights-out", "in", "--out", "out"], {
      cwd: first.cwd,
      env: { ...ENV, ...env },
    });

  beforeAll(() => {
    first = gradeClass({ "in/a/lights-out.ts": UNCHECKED }, "in");
    before = results();
    writeFileSync(path.join(first.cwd, "in/a/lights-out.ts"), "let let");
  });
  beforeEach(() => rmSync(path.join(first.cwd, "out/saved"), { recursive: true }));

  test("when a worker dies", async () => {
    writeFileSync(path.join(first.cwd, "out/saved"), "");
    writeFileSync(path.join(first.cwd, "die.cjs"), "if (process.send) process.exit(9);");
    const child = start({ NODE_OPTIONS: "--require ./die.cjs" });
    const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect([status, results()]).toEqual([2, before]);
    expect(said.join("")).toContain("Grading stopped at a");
  });

  test("when saved cannot be written", () => {
    writeFileSync(path.join(first.cwd, "out/saved"), "");
    expect([gradeAgain(first.cwd, "in").status, results()]).toEqual([2, before]);
  });
});

test("a submission that kills its worker costs only that student", () => {
  const cwd = folderWith({
    "in/a/lights-out.ts": `${UNCHECKED} // fatal`,
    "in/b/lights-out.ts": reference(),
    "die.cjs": `if (process.send)
      process.prependListener("message", (task) => JSON.stringify(task).includes("// fatal") && process.exit(9));`,
  });
  const env = { NODE_OPTIONS: "--require ./die.cjs" };
  const { stdout } = gridbook(["grade-class", "lights-out", "in", "--out", "out"], { cwd, env });
  expect(stdout).toMatch(/Could not grade[^]*stopped twice/);
  expect(textOf(cwd, "out/grades.csv")).toMatch(/^b,.*\b100\b/m);
});

test("a run whose reader leaves, as head does, still writes its results", async () => {
  const cwd = folderWith({ "in/a/lights-out.ts": UNCHECKED });
  const args = [BIN, "grade-class", "lights-out", "in", "--out", "out"];
  const child = spawn(process.execPath, args, { cwd, env: ENV });
  child.stdout.destroy();
  const [status] = await once(child, "exit");
  expect(status).toBe(0);
  expect(textOf(cwd, "out/grades.csv")).toContain("a,a,graded,93");
});

test("a second run into a folder is refused, and the first one finishes", async () => {
  const cwd = folderWith({
    "in/a/lights-out.ts": UNCHECKED,
    // The first run's worker waits until the test lets it go.
    "hold.cjs": `const pause = new Int32Array(new SharedArrayBuffer(4));
      while (process.send && !require("fs").existsSync("go")) Atomics.wait(pause, 0, 0, 100);`,
  });
  const args = [BIN, "grade-class", "lights-out", "in", "--out", "out"];
  const env = { ...ENV, NODE_OPTIONS: "--require ./hold.cjs" };
  const first = spawn(process.execPath, args, { cwd, env });
  const exit = once(first, "exit");
  await once(first.stdout, "data");
  const second = gradeAgain(cwd, "in");
  writeFileSync(path.join(cwd, "go"), "");
  expect(second).toMatchObject({
    status: 2,
    said: expect.stringContaining("Another run is writing to out"),
  });
  expect(await exit).toEqual([0, null]);
  expect(textOf(cwd, "out/grades.csv")).toContain("a,a,graded,93");
}, 60_000);

test("--output does not write through a hard link", () => {
  const cwd = folderWith({ "mine.ts": UNCHECKED });
  linkSync(path.join(cwd, "mine.ts"), path.join(cwd, "r.txt"));
  const { status } = gridbook("grade lights-out --file mine.ts --output r.txt".split(" "), { cwd });
  expect([status, textOf(cwd, "mine.ts")]).toEqual([2, UNCHECKED]);
});
