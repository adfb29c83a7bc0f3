// Small assignments, so that these tests depend on no real one.
import { createEngine } from "@gridbook/sandbox/node";
import { transform } from "sucrase";
import { Grading, measure, Scratch, STUDENT } from "../src/front-end";

const engine = createEngine();

/** Measures a test file, which imports "./counting", and gives the means to grade by it. */
export async function assign(tests, reference, isReleased = false) {
  const { code } = transform(tests, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  const entry = "./counting.test.ts";
  const files = { [entry]: { code, imports: { "./counting": STUDENT } } };
  const sources = { slug: "counting", modules: {}, suite: { entry, files, isReleased } };
  const rubric = await measure(engine, sources, reference, { title: "Counting", summary: "Up." });
  const assignment = { ...sources, ...rubric };
  return {
    checks: rubric.functions.flatMap(({ checks }) => checks),
    assignment,
    grading: (source = reference) => new Grading(engine, { assignment, source, seed: 1 }),
    scratch: (code, source = reference) =>
      new Scratch(engine, { assignment, source: `${source}\n`, seed: 1 }, code),
    grade: (source = reference, job = {}) =>
      new Grading(engine, { assignment, source, seed: 1, reference, ...job }).report("mine.ts"),
  };
}

/** The same for the source of a released checks.ts's `functions`. */
export const assignReleased = (functions, reference) =>
  assign(
    `import { defineSuite } from "@gridbook/cli/suite";
     import { defineAssignment, exactly, grids, says, typed } from "@gridbook/grader";
     defineSuite(defineAssignment({ slug: "counting", title: "C", summary: "", functions: ${functions} }));`,
    reference,
    true,
  );

const TESTS = `
  import { exactly, forAll, grids, says, typed } from "@gridbook/grader";
  import { count, inc, main } from "./counting";

  describe("inc", () => {
    test("adds one to 0 (10 points)", () => expect(inc(0)).toBe(1));
    test("adds one to 7 (20 points)", () => expect(inc(7)).toBe(8));
  });
  describe("count", () => {
    test("counts (30 points)", () =>
      forAll(grids({ rows: [1, 9], cols: [1, 9] }), (grid) => {
        const before = grid.map((row) => [...row]);
        expect(count(grid)).toBe(before.flat().filter(Boolean).length);
        expect(grid).toEqual(before);
      }, 20));
  });
  describe("main", () => {
    test("talks (40 points)", () =>
      expect(() => main([])).toPrint([says("Number:"), typed("7"), exactly(" 8")]));
  });`;

const RIGHT = {
  top: 'import { print, println, Scanner } from "@gridbook/kit"; export const STEP = 1;',
  inc: "export function inc(n: number) { return n + STEP; /* SECRET */ }",
  count:
    "export function count(grid) { return grid.flat().reduce((n, on) => (on ? inc(n) : n), 0); }",
  main: 'export function main(args) { print("Number: "); println(" " + inc(new Scanner().nextInt())); }',
  end: "",
};

/** The right answer, one part to a line, with some parts replaced. */
export const sourceWith = (parts = {}) => Object.values({ ...RIGHT, ...parts }).join("\n");
export const inc = (body) => ({ inc: `export function inc(n) { ${body} }` });

let counting;

export async function gradeSource(source, job) {
  counting ??= await assign(TESTS, sourceWith());
  return counting.grade(source, job);
}

export const checksOf = (report) => report.functions.flatMap(({ checks }) => checks);
export const statuses = (report) => checksOf(report).map(({ status }) => status);
export const grade = (parts, job) => gradeSource(sourceWith(parts), job);
export const scores = (report) => report.functions.map(({ score }) => score);
export const failureOf = (report, index = 0) =>
  report.functions[index].checks.find(({ failure }) => failure).failure;
