// A three-function assignment, so that these tests depend on no real one.
import { defineAssignment, exactly, grids, says, typed } from "../src";
import { Grading } from "../src/front-end";
import { createEngine } from "@gridbook/sandbox/node";

export const assignment = defineAssignment({
  slug: "counting",
  title: "Counting",
  summary: "Counts up.",
  constants: { STEP: 1 },
  functions: [
    {
      name: "inc",
      params: ["n"],
      checks: [
        { title: "adds one to 0", points: 10, run: (t) => t.call(0).returns(1) },
        { title: "adds one to 7", points: 20, run: (t) => t.call(7).returns(8) },
      ],
    },
    {
      name: "count",
      params: ["grid"],
      checks: [
        {
          title: "counts",
          points: 30,
          run: (t) =>
            t.forAll(grids({ rows: [1, 9], cols: [1, 9] }), 20, (grid) =>
              t.call(grid).returns(grid.flat().filter(Boolean).length).keeps("grid"),
            ),
        },
      ],
    },
    {
      name: "main",
      params: ["args"],
      prints: true,
      checks: [
        {
          title: "talks",
          points: 40,
          run: (t) => t.converse([says("Number:"), typed("7"), exactly(" 8")]),
        },
      ],
    },
  ],
});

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

const engine = createEngine();

export function gradeSource(source, job = {}) {
  const base = { assignment, source, seed: 1, modules: {}, reference: sourceWith() };
  return new Grading(engine, { ...base, ...job }).report("mine.ts");
}

export const grade = (parts, job) => gradeSource(sourceWith(parts), job);
export const scores = (report) => report.functions.map(({ score }) => score);
export const failureOf = (report, index = 0) =>
  report.functions[index].checks.find(({ failure }) => failure).failure;
