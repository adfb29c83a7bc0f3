import {
  allGrids,
  defineAssignment,
  filled,
  grids,
  says,
  typed,
  type Grid,
  type Trial,
} from "@gridbook/grader";

function expectCount(t: Trial, grid: Grid): void {
  const expected = JSON.stringify(grid).split("true").length - 1;
  t.call(grid).returns(expected).keeps("grid");
}

export default defineAssignment({
  slug: "__slug__",
  title: "__title__",
  summary: "Count the lit cells of a grid.",
  functions: [
    {
      name: "countLit",
      params: ["grid"],
      checks: [
        {
          title: "counts in every small grid",
          points: 40,
          run: (t) => allGrids(4).forEach((grid) => expectCount(t, grid)),
        },
        {
          title: "counts in larger grids",
          points: 30,
          run(t): void {
            t.forAll(grids({ rows: [1, 9], cols: [1, 9] }), 20, (grid) => expectCount(t, grid));
          },
        },
      ],
      hints: [
        {
          id: "first-row-only",
          text: "Only the first row is counted. Does a loop visit the others?",
          when: (t) => t.call(filled(2, 5, true)).returned === 5,
        },
      ],
    },
    {
      name: "main",
      params: ["args"],
      prints: true,
      checks: [
        {
          title: "reports on the line that is typed",
          points: 30,
          run(t): void {
            t.converse([typed("@.@"), says("Lit: 2")]);
            t.converse([typed("...."), says("Lit: 0")]);
          },
        },
      ],
    },
  ],
});
