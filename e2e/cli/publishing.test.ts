// What leaves the course for students: the package, and a handout's part on GitHub.
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { run } from "../helpers";
import { newCourse } from "./course-helpers";

const assignment = (slug) => ({
  [`assignments/${slug}/staff/solution.ts`]: "export function one(): number { return 1; }",
  [`assignments/${slug}/${slug}.test.ts`]: `import { one } from "./${slug}";
test("is one (3 points)", () => expect(one()).toBe(1));
test("is positive", () => expect(one()).toBeGreaterThan(0));`,
});
const { cwd, sh } = newCourse({
  ...assignment("now"),
  ...assignment("later"),
  "assignments/course.yaml": "assignments:\n  later:\n    release: 2999-01-01\n",
});

test("the package has an assignment only once it is released", () => {
  const packed = () => {
    run(process.execPath, ["dist/check-package.mjs"], { cwd });
    return run("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd }).stdout;
  };
  // It is not the checkout, and has nothing to bundle.
  writeFileSync(path.join(cwd, "scripts/prepare.js"), "");
  sh("stub");
  const early = packed();
  expect([/assignments.now/.test(early), /assignments.later/.test(early)]).toEqual([true, false]);
  rmSync(path.join(cwd, "assignments/course.yaml"));
  expect(packed()).toMatch(/assignments.later/);
});
