// A small course with a rubric, for the tests of marking in a terminal and in a browser.
import { parse } from "csv-parse/sync";
import { cpSync } from "node:fs";
import { folderWith, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

export const RIGHT = `export function sum(list: number[]): number {
  let total = 0;
  for (const n of list) total += n;
  return total;
}
`;

export const RUBRIC = `timeZone: UTC
assignments:
  sum:
    due: 2027-02-14
    rubric:
      Style: 6
      Good names: 4
`;

export function markedCourse(files, yaml = RUBRIC) {
  const { cwd, sh } = newCourse({
    "assignments/course.yaml": yaml,
    "assignments/sum/staff/solution.ts": RIGHT,
    "assignments/sum/sum.test.ts": `import { sum } from "./sum";
test("of none (4 points)", () => expect(sum([])).toBe(0));
test("of two (6 points)", () => expect(sum([2, 3])).toBe(5));`,
    ...files,
  });
  const read = (name) => textOf(cwd, name);
  return {
    cwd,
    sh,
    read,
    add: (more) => cpSync(folderWith(more), cwd, { recursive: true }),
    grade: (flags = "") => sh(`grade-class sum in --out out ${flags}`.trim()),
    grades: (...columns) =>
      parse(read("out/grades.csv"), { columns: true, bom: true }).map((row) =>
        columns.map((name) => row[name]).join(" "),
      ),
  };
}
