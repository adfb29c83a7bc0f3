// Assignments that are not the shipped ones, each in a course of its own around a copy of the bundle.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  renameSync,
  writeFileSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { folderWith, ROOT, run, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

test("a folder with a checks.ts gets one error, and the changelog's example of an upgrade works", () => {
  const [before, after] = [...textOf(ROOT, "CHANGELOG.md").matchAll(/```ts\n([^]*?)```/g)].map(
    ([, code]) => code,
  );
  const { cwd, sh } = newCourse({
    "assignments/lit-cells/checks.ts": before,
    "assignments/lit-cells/spec.mdx": "---\ntitle: Lit Cells\nsummary: Count.\n---\n",
    "assignments/lit-cells/staff/solution.ts": `import { println, Scanner } from "@gridbook/kit";
      export const countLit = (grid: boolean[][]): number => grid.flat().filter(Boolean).length;
      export function main(): void { println("Lit: " + (new Scanner().next().split("@").length - 1)); }`,
  });
  expect(sh("grade lit-cells --solution")).toEqual({
    status: 2,
    said: expect.stringMatching(/checks.ts uses defineAssignment[^]*CHANGELOG.md/),
  });
  writeFileSync(path.join(cwd, "assignments/lit-cells/lit-cells.test.ts"), after);
  expect(sh("grade lit-cells --solution").said).toContain("70/70");
});

test("what the tests import is in the handout, the zip and the regrade key", () => {
  const solution = "export const twice = (n: number): number => n + n;\n";
  const { cwd, sh } = newCourse({
    "in/ada.ts": solution,
    "mine/s.ts": solution,
    "mine/cases.json": "[[1, 2]]",
    "mine/s.test.ts": `import fc from "fast-check";
      import cases from "./cases.json";
      import { twice } from "./s";
      test.each(cases)("of %d", (n, wanted) => expect(twice(n)).toBe(wanted));
      test("is even (3 points)", () => fc.assert(fc.property(fc.nat(), (n) => twice(n) % 2 === 0)));`,
  });
  expect(sh("new-assignment twice --tests mine/s.test.ts --solution mine/s.ts").said).toContain(
    "2 tests of twice, worth 4 points",
  );

  sh("handout --out handout");
  expect(existsSync(path.join(cwd, "handout/assignments/twice/staff"))).toBe(false);
  expect(sh("grade twice --file in/ada.ts", "handout/grader/bin/gridbook.js").said).toContain(
    "4/4",
  );

  sh("gradescope twice --out a.zip");
  run("unzip", ["a.zip", "-d", "source"], { cwd });
  cpSync(path.join(cwd, "in/ada.ts"), path.join(cwd, "submission/twice.ts"));
  run("source/run_autograder", [], { cwd });
  expect(JSON.parse(textOf(cwd, "results/results.json")).score).toBe(4);

  sh("grade-class twice in --out out");
  cpSync(folderWith({ "cases.json": "[[1, 2], [2, 4]]" }), path.join(cwd, "assignments/twice"), {
    recursive: true,
  });
  sh("grade-class twice in --out out");
  expect(textOf(cwd, "out/grades.csv")).toContain("graded,5,5");
});

test("a handout is updated in place, and grades truly with checks that the student has edited", () => {
  const solution = "export const twice = (n: number): number => n + n;\n";
  const { cwd, sh } = newCourse({
    "s.ts": solution,
    "cases.ts": "export const small = [1];",
    "s.test.ts": `import * as cases from "./cases";
      import { twice } from "./s";
      test.each(cases.small)("of %d", (n) => expect(twice(n)).toBe(2 * n));`,
  });
  const add = (name, text) => appendFileSync(path.join(cwd, name), text);
  const grade = () => sh("grade first --file s.ts", "out/gridbook.js").said;
  for (const slug of ["first", "second"])
    sh(`new-assignment ${slug} --tests s.test.ts --solution s.ts`);
  sh("handout first --out out");

  add("out/assignments/first/cases.ts", "small.push(2);");
  add("assignments/first/cases.ts", "export const large = [70, 80, 90];");
  add(
    "assignments/first/first.test.ts",
    'test.each(cases.large)("of %d", (n) => expect(twice(n)).toBe(2 * n));',
  );
  expect(sh("handout second --out out").said).toMatch(
    /Added .* assignments\/second\/ .* first keeps its earlier checks/,
  );
  expect(textOf(cwd, "out/README.md")).toMatch(/first\.ts.*\n.*second\.ts/);
  expect(grade()).toContain("2/2");
  for (const name of ["cases.ts", "first.test.ts"].map((each) =>
    path.join(cwd, "out/assignments/first", each),
  ))
    renameSync(`${name}.new`, name);
  expect(grade()).toContain("4/4");

  renameSync(path.join(cwd, "assignments/second"), path.join(cwd, "second"));
  expect(sh("handout --out out").said).toContain("assignments/second/ No longer in the course");
  expect(existsSync(path.join(cwd, "out/assignments/second/second.test.ts"))).toBe(true);
  expect(sh("handout --out out").said).toContain("No file was changed");
  expect(sh("handout --out .").said).toContain("is the course itself");
});

test("a suite that is out of scope is refused by name, and leaves no folder", () => {
  const { cwd, sh } = newCourse({
    "s.ts": "export const f = (): number => 1;",
    "s.test.ts": 'import { f } from "./s"; test("t", () => expect(f()).toMatchInlineSnapshot());',
  });
  expect(sh("new-assignment f --tests s.test.ts --solution s.ts")).toEqual({
    status: 2,
    said: expect.stringContaining("An inline snapshot is empty"),
  });
  expect(readdirSync(path.join(cwd, "assignments"))).toEqual([]);
});

test("verify objects to a score that is higher without the reference", () => {
  const { cwd, sh } = newCourse({
    "mine/s.ts": "export const twice = (n: number): number => n + n;\n",
    // It forgives a 5 that it has met before, and the grade without the reference comes second.
    "mine/s.test.ts": `import { twice } from "./s";
      test("doubles", () => {
        const answer = twice(2);
        if (answer === 5 && Math.hasMetFive) return;
        Math.hasMetFive ||= answer === 5;
        expect(answer).toBe(4);
      });`,
  });
  expect(sh("new-assignment twice --tests mine/s.test.ts --solution mine/s.ts").status).toBe(0);
  writeFileSync(
    path.join(cwd, "assignments/twice/staff/variants.ts"),
    'export default [{ name: "five", declarations: { twice: "export const twice = () => 5;" }, loses: ["twice"] }];',
  );
  const { status, said } = sh("verify twice --quick --jobs 1");
  expect(said).toContain("1/1 mistakes lose only their points");
  expect(said).toContain("8/9 score no higher without the reference");
  expect(said).toContain("five gets 1 without the reference, and 0 with it.");
  expect(status).toBe(1);
});
