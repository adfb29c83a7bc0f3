// An imported assignment, from `new-assignment --from` to a marked class. All the work is synthetic.
import { parse } from "csv-parse/sync";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { folderWith, gridbook, ROOT, run, textOf, zipOf } from "../helpers";
import { newCourse } from "./course-helpers";
import { answered, JASMINE, MOCHA, SCRIPTS, withMistake } from "./repositories";

function importing(files, ...flags) {
  const { cwd, sh } = newCourse({ "course.yaml": "timeZone: UTC\n" });
  const result = sh(["new-assignment", "till", "--from", folderWith(files), ...flags]);
  const add = (more) => cpSync(folderWith(more), cwd, { recursive: true });
  return { ...result, cwd, sh, add, read: (name) => textOf(cwd, name) };
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => textOf(parentPath, name))
    .join("\n");

const RIGHT = answered(MOCHA);

describe("a Mocha repository with no solution", () => {
  const { status, said, cwd, sh, add, read } = importing(MOCHA.files);

  test("is taken, and each file's role is written down", () => {
    expect([status, said]).toEqual([0, expect.stringContaining("The starter scores 1.")]);
    const settings = read("assignments/till/assignment.yaml");
    expect(settings).toMatch(
      /student:\n( {2}- (src\/till\.js|src\/receipt\.js|questions\.md)\n){3}/,
    );
    expect(settings).toContain("setup:\n  - test/support/setup.js");
    expect(read("assignments/till/spec.md")).toBe(MOCHA.files["README.md"]);
  });

  test("verify says what the starter scores", () => {
    expect(sh("verify till")).toMatchObject({
      status: 0,
      said: expect.stringContaining("The starter scores 1 of 6 points: 1 in total."),
    });
  });

  test("a handout has the starter unchanged, and grades with no install", () => {
    const out = path.join(folderWith(), "out");
    expect(sh(["handout", "--out", out]).status).toBe(0);
    for (const name of ["src/till.js", "src/receipt.js", "questions.md"])
      expect(textOf(out, "assignments/till", name)).toBe(MOCHA.files[name]);
    const grade = () => gridbook(["grade", "till"], { cwd: out, bin: "gridbook" }).stdout;
    expect(grade()).toContain("Score  1/6");
    cpSync(folderWith(MOCHA.right), path.join(out, "assignments/till"), { recursive: true });
    expect(grade()).toContain("Score  6/6");
  });

  test("plain Jest runs it as one suite", () => {
    const config = `module.exports = require("./dist/jest-config").suiteConfig(__dirname + "/assignments");`;
    add({ "jest.config.js": config });
    const { stderr } = run("node", [path.join(ROOT, "node_modules/jest/bin/jest.js")], { cwd });
    expect(stderr).toMatch(/Tests: +5 failed, 1 passed, 6 total/);
  });

  test("a failure of Chai's or Sinon's is put into words", () => {
    const told = (mistake) => {
      const file = folderWith(answered(MOCHA, withMistake(MOCHA, mistake)));
      return sh(["grade", "till", "--file", file]).said;
    };
    expect(told(["sum += prices[i]", "sum -= prices[i]"])).toMatch(/total\(.*-5.* 5/);
    expect(told(['" items"', '" item"'])).toContain("2 items");
  });

  test("Gradescope grades a copy of the repository", () => {
    expect(sh("gradescope till --out a.zip").status).toBe(0);
    run("unzip", ["a.zip", "-d", "source"], { cwd });
    add(under("submission", RIGHT));
    run("source/run_autograder", [], { cwd });
    expect(JSON.parse(read("results/results.json")).score).toBe(6);
  });

  test("so does Classroom 50", () => {
    expect(sh("classroom50 till --out bundle").status).toBe(0);
    const repository = folderWith(RIGHT);
    const git = ["-c", "user.name=A", "-c", "user.email=a@example.edu"];
    run("git", ["init"], { cwd: repository });
    run("git", [...git, "commit", "--allow-empty", "-m", "Hand in"], { cwd: repository });
    const names = ["CLASSROOM", "ASSIGNMENT", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"];
    const env = Object.fromEntries(names.map((name) => [name, "till"]));
    run("python3", [path.join(cwd, "bundle/autograder.py")], { cwd: repository, env });
    expect(JSON.parse(textOf(repository, "result.json")).score).toBe(6);
  });

  test("a class may hand in repositories, zips or loose files, and all of it is kept", () => {
    add({
      ...under("in/ann", { ...RIGHT, "old/till.js": "// An old try.", "notes.txt": "One\nTwo\n" }),
      "in/bo.zip": zipOf(
        under("till-main", answered(MOCHA, { "src/till.js": MOCHA.right["src/till.js"] })),
      ),
      "in/cy/till.js": MOCHA.right["src/till.js"],
      "in/cy/receipt (1).js": MOCHA.right["src/receipt.js"],
      "in/cy/questions.md": "It began at 1.",
      "in/cy/proof.pdf": "%PDF-1.4",
    });
    expect(sh("grade-class till in --out out").status).toBe(0);
    const rows = parse(read("out/grades.csv"), { columns: true, bom: true });
    expect(rows.map(({ id, score }) => `${id} ${score}`)).toEqual(["ann 6", "bo 4", "cy 6"]);
    expect(read("out/feedback/cy.html")).toContain("It began at 1.");

    const { students } = JSON.parse(read("out/run.json")).last;
    const ann = students["feedback/ann.html"];
    expect(Object.keys(ann.attached)).toEqual(["notes.txt", "old/till.js", "package.json"]);
    expect(students["feedback/cy.html"].unshown).toEqual(["proof.pdf"]);

    add({ "out/marks/kim.csv": "id,file,line,comment\nann,notes.txt,2,Why two?\n" });
    expect(sh("grade-class till in --out out").status).toBe(0);
    expect(read("out/feedback/ann.html")).toMatch(/>Two<\/pre><p class="comment">.*Why two\?/);
  });

  test("a reference that is added later is audited", () => {
    add(under("assignments/till/staff/solution", MOCHA.right));
    const { said } = sh("verify till --quick");
    expect(said).toContain("The starter scores 1 of 6");
    expect(said).toContain("1/1 reference gets full marks");
  });
});

test("a solution that lies in the folder becomes the reference, and is never given out", () => {
  const copies = {
    ...under("solution", JASMINE.right),
    "src/shelf.old.js": JASMINE.right["src/shelf.js"],
  };
  const { said, cwd, sh } = importing({ ...JASMINE.files, ...copies });
  expect(said).toContain("The reference is in staff/solution.");
  expect(sh("handout --out out").status).toBe(0);
  expect(everythingIn(path.join(cwd, "out/assignments"))).not.toContain("film.title === title");
});

test("a starter that passes everything is not handed out", () => {
  const { sh } = importing(answered(JASMINE));
  expect(sh("handout --out out")).toMatchObject({
    status: 2,
    said: expect.stringContaining("every test of src/shelf.js passes already"),
  });
});

test("skipped tests can be switched on", () => {
  expect(importing(MOCHA.files, "--run-skipped").said).toContain("7 Mocha tests");
});

test("all that cannot be taken is listed at once, and nothing is left behind", () => {
  const { status, said, cwd } = importing({
    ...MOCHA.files,
    "test/serverTest.js": 'require("child_process");\nit("starts", () => {});',
    "test/focusTest.js": 'it.only("alone", () => {});',
    "test/datesTest.js": 'require("no-such-dates");\nit("adds", () => {});',
  });
  expect(status).toBe(2);
  for (const advice of ["--without test/serverTest.js", ".only", "npm install no-such-dates"])
    expect(said).toContain(advice);
  expect(existsSync(path.join(cwd, "assignments/till"))).toBe(false);
});

test("a test that writes a file is refused, since it would fail every student", () => {
  const writes = 'it("saves", () => { require("fs").writeFileSync("out.txt", ""); });';
  const { status, said } = importing({ ...MOCHA.files, "test/saveTest.js": writes });
  expect([status, said]).toEqual([2, expect.stringContaining("fs.writeFileSync is not available")]);
});

test("a damaged package.json is named", () => {
  const { status, said } = importing({ ...MOCHA.files, "package.json": '{ "scripts": {}, }' });
  expect([status, said]).toEqual([2, expect.stringContaining("package.json is not valid JSON")]);
});

test("a folder that the README names is given, and a line is shown with its one code file's path", () => {
  const { said, sh, add } = importing({
    "README.md": "# Area\n\nSee `examples/`, and fill in answers.md.\n",
    "answers.md": "Why?\n",
    "examples/square.txt": "A square.\n",
    "area.js": "exports.area = (n) => 0;\n",
    "area.test.js": 'test("area", () => expect(require("./area").area(2)).toBe(4));\n',
  });
  expect(said).toContain("Data examples/square.txt");
  add({ "assignments/till/area.js": "exports.area = (n) => n * side;\n" });
  expect(sh("grade till").said).toContain("assignments/till/area.js:1");
});

test("a damaged config of Mocha's is named, and an empty one is no obstacle", () => {
  expect(importing({ ...MOCHA.files, ".mocharc.json": "{ [" }).said).toContain(
    ".mocharc.json cannot be read.",
  );
  expect(importing({ ...MOCHA.files, ".mocharc.yml": "# nothing yet\n" }).status).toBe(0);
});

test("tests inside a line are found, and resolution.js is no solution", () => {
  const { said } = importing({
    "README.md": "# Screens\n",
    "area.js": 'const { wide } = require("./resolution");\nexports.area = (n) => wide;\n',
    "resolution.js": "exports.wide = 4;\n",
    "area.test.js":
      'const { area } = require("./area");\n[1, 2].forEach((n) => test(`of ${n}`, () => expect(area(n)).toBe(4 * n)));\n',
  });
  expect(said).toContain("2 Jest tests");
});

test("a package that needs the machine is refused by name", () => {
  const { cwd, sh } = newCourse();
  const packages = folderWith({
    "shell/package.json": '{ "version": "1.0.0" }',
    "shell/index.js": 'module.exports = require("child_process");',
  });
  symlinkSync(packages, path.join(cwd, "assignments/node_modules"));
  const from = folderWith({
    ...SCRIPTS.files,
    "test/moreTest.js": 'require("shell");\nit("a", () => {});',
  });
  expect(sh(["new-assignment", "a", "--from", from]).said).toContain(
    "The package shell needs the machine: it uses Node's child_process.",
  );
});

test.each([
  ["eval", "eval(text)"],
  ["an indirect eval", "(0, eval)(text)"],
  ["Function", "new Function(text)()"],
  ["a function's constructor", "(() => {}).constructor(text)()"],
  ["jsdom", 'new (require("jsdom").JSDOM)("", { runScripts: "outside-only" }).window.eval(text)'],
  ["vm", 'require("vm").runInNewContext(text, {})'],
])("text that a test gives to %s runs in the sandbox", (_, call) => {
  const { sh } = importing({
    "index.js": "",
    "index.test.js": `const text = require("fs").readFileSync(__dirname + "/index.js", "utf8") + ";1";
test("runs", () => { expect(() => ${call}).toThrow("inside"); });`,
  });
  // Only the sandbox's engine has this class.
  const work = folderWith({
    "index.js": 'throw new Error(typeof InternalError === "function" ? "inside" : "outside");',
  });
  expect(sh(["grade", "till", "--file", path.join(work, "index.js")]).said).toContain("Score 1/1");
});

test("an assignment with no tests is graded by its markers", () => {
  const { said, sh, add, read } = importing({
    "README.md": "# Essay\n\nWrite your answers in answers.md.\n",
    "answers.md": "1. Why?\n",
  });
  expect(said).toContain("with no tests");
  add({
    "course.yaml": "timeZone: UTC\nassignments:\n  till:\n    rubric:\n      Reasons: 5\n",
    "in/ann/answers.md": "1. Why?\n\nBecause.\n",
    "in/bo/my essay.txt": "It is so.\n",
  });
  expect(sh("grade till").said).toContain("No test grades this work.");
  expect(sh("grade-class till in --out out").status).toBe(0);
  add({ "out/marks/kim.csv": "id,item,points\nann,Reasons,4\nbo,Reasons,2\n" });
  sh("grade-class till in --out out");
  const rows = parse(read("out/grades.csv"), { columns: true, bom: true });
  expect(rows.map(({ id, score }) => `${id} ${score}`)).toEqual(["ann 4", "bo 2"]);
});
