import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { BIN, ENV, folderWith, gradeText, reference, UNCHECKED, variant } from "../helpers";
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

test.each([
  [{ "out/grades.csv": "id\n" }, "would overwrite"],
  [
    { "out/run.json": '{"version":1,"assignment":"game-of-life","written":{}}' },
    "holds the grades for game-of-life",
  ],
  [{ "out/run.json": '{"version":2}' }, "from a later Gridbook"],
])("someone else's output folder is refused (%#)", (files, message) => {
  expect(gradeClass({ ...files, "in/a.ts": UNCHECKED }, "in")).toMatchObject({
    status: 2,
    said: expect.stringContaining(message),
  });
});

describe("--gradebook", () => {
  const CANVAS = {
    "in/doe_11_1_lights-out.ts": UNCHECKED,
    "in/roe_12_2_essay.pdf": "%PDF",
    "in/poe_14_3_lights-out.ts": UNCHECKED,
    "in/guest_99_4_lights-out.ts": UNCHECKED,
  };
  const fill = (files, book, ...flags) =>
    gradeClass({ ...files, "book.csv": book }, "in", "--gradebook", "book.csv", ...flags);

  test("fills in a Canvas export that was saved through Excel", () => {
    const book = (
      score,
    ) => `\ufeffStudent;ID;SIS Login ID;Section;Quiz (1);HW 2: Lights Out (7);Current Score
    Points Possible;;;;5,00;10,00;(read only)
Doé, J;11;jd;A;4,50;${score};90
Roe, R;12;rr;A;;7,50;80
Moe, M;13;mm;A;;;
Poe, P;14;pp;A;;EX;
`;
    const { read, said, brief } = fill(
      CANVAS,
      book("").replaceAll("\n", "\r\n"),
      "--column",
      "HW 2",
    );
    expect(read("gradebook.csv")).toBe(book("9,3"));
    expect(said).toContain("Not in the gradebook, so enter these by hand (1) - guest (99)");
    expect(brief).toContainEqual(["13", "Moe, M", "", ""]);
  });

  test("matches folders by login, and adds a missing column", () => {
    const { read } = fill(
      { "in/JD/lights-out.ts": UNCHECKED },
      'Student,ID,SIS Login ID,Section\n"Doe, J",11,jd,A\n',
    );
    expect(read("gradebook.csv")).toBe(
      'Student,ID,SIS Login ID,Section,Lights Out\n"Doe, J",11,jd,A,93\n',
    );
  });

  test("finds the points after a sort, and an id that lost its zeros", () => {
    const book = (score) => `Student,ID,SIS User ID,SIS Login ID,Section,Lights Out (7)
A,1,,,,
B,2,,,,
Doe,3,11,,,${score}
Points Possible,,,,,10
`;
    expect(fill({ "in/0011/lights-out.ts": UNCHECKED }, book("")).read("gradebook.csv")).toBe(
      book("9.3"),
    );
  });

  test("gives a Moodle group's grade to its members, not to whoever has its id", () => {
    const book = (a, b) => `Identifier,Full name,Group,Grade,Maximum Grade
Participant 2,Ann,Team B,${b},100
Participant 3,Bo,Team A,${a},100
Participant 4,Cy,Team A,${a},100
`;
    const files = {
      "in/Team A_2_assignsubmission_file/lights-out.ts": reference(),
      "in/Team B_3_assignsubmission_file/lights-out.ts": UNCHECKED,
    };
    expect(fill(files, book("", "")).read("gradebook.csv")).toBe(book(100, 93));
  });

  test("fills in a Moodle worksheet in Windows-1252", () => {
    const book = (score) => `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 21,José,${score},50.00,-
Participant 22,Ann,40.00,50.00,-
`;
    const { read } = fill(
      { "in/José_21_assignsubmission_file/lights-out.ts": UNCHECKED },
      Buffer.from(book(""), "latin1"),
    );
    expect(read("gradebook.csv")).toBe(book("46.5"));
  });

  test.each([
    ["Student,ID,Section,Lights Out A (1),Lights Out B (2)\n", "Choose one with --column"],
    ["Student,ID,Section,Lights Out Quiz (1)\nDoe,11,A,3\n", "it has grades already"],
    ["name,mark\na,1\n", "neither a Canvas gradebook export"],
    ["PK\x03\x04", "Save it as CSV"],
  ])("refuses %j before any grading", (book, message) => {
    const { status, said, cwd } = fill(CANVAS, book);
    expect([status, said]).toEqual([2, expect.stringContaining(message)]);
    expect([
      existsSync(path.join(cwd, "out")),
      readFileSync(path.join(cwd, "book.csv"), "utf8"),
    ]).toEqual([false, book]);
  });
});
