// Small assignments, so that these tests depend on no real one.
import { measure } from "@gridbook/grader/front-end";
import { LIMITS } from "@gridbook/sandbox";
import { createEngine } from "@gridbook/sandbox/node";
import { lowered, withAskedMarked } from "@gridbook/source";
import { transform } from "sucrase";
import { Grading, Playground, Scratch } from "../src";
import { published } from "../src/report/summary";

export const engine = createEngine();

/** Runs `work` with every clock sped up, so that the last resort takes a second, not twenty. */
export async function withFastClock(work) {
  const SPEED = 20;
  const { host } = engine;
  const { cpuMs, within } = host;
  const now = performance.now.bind(performance);
  const spies = [
    jest.spyOn(performance, "now").mockImplementation(() => now() * SPEED),
    jest.spyOn(host, "cpuMs").mockImplementation(() => cpuMs() * SPEED),
    jest.spyOn(host, "within").mockImplementation((ms, run) => within(ms / SPEED, run)),
  ];
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/**
 * For a block of tests about what happens at a limit, wherever that lies. sandbox.test.ts runs into the
 * real ones.
 */
export function useTenthOfLimits() {
  let limits;
  beforeAll(() => {
    const names = ["steps", "spareFuel", "reserveSteps"];
    limits = names.map((name) => jest.replaceProperty(LIMITS, name, LIMITS[name] / 10));
  });
  afterAll(() => limits.forEach((limit) => limit.restore()));
}

/** Measures a test file, which imports the reference's files, and gives the means to grade by it. */
export async function assignFiles(tests, reference, given = {}) {
  const plain = transform(tests, { transforms: ["typescript"], disableESTransforms: true }).code;
  const { code } = transform(withAskedMarked(plain, "module"), {
    transforms: ["typescript", "imports", "jest"],
    disableESTransforms: true,
  });
  const entry = "./counting.test.ts";
  const files = Object.keys(reference);
  const paths = [...files.map((file) => `./${file}`), ...Object.keys(given.modules ?? {})];
  const imports = Object.fromEntries(paths.map((path) => [path.slice(0, -3), path]));
  const suite = { tests: [entry], files: { [entry]: { code: lowered(code), imports } } };
  const sources = { slug: "counting", files, modules: {}, suite, ...given };
  const measures = await measure(engine, sources, reference, { title: "Counting", summary: "Up." });
  const assignment = { ...sources, ...measures };
  const grading = (submission, job) =>
    new Grading(engine, { assignment, submission, seed: 1, ...job });
  return { assignment, grading };
}

const one = (text) => ({ "counting.ts": text });

/** The same for one file, "./counting". Its `grade` gives the report as JSON has it. */
export async function assign(tests, reference) {
  const { assignment, grading } = await assignFiles(tests, one(reference));
  return {
    checks: assignment.functions.flatMap(({ checks }) => checks),
    assignment,
    grading: (source = reference) => grading(one(source)),
    playground: (source = reference) =>
      new Playground(engine, { assignment, submission: one(source), seed: 1 }),
    scratch: (code, source = reference) =>
      new Scratch(engine, { assignment, submission: one(`${source}\n`), seed: 1 }, code),
    grade: async (source = reference, job = {}) =>
      published(
        await grading(one(source), { reference: one(reference), ...job }).report("mine.ts"),
      ),
  };
}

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
