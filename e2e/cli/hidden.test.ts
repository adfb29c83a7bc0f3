// A marker is planted in a hidden check's input and expected value, and sought in all that a student gets.
import { unzipSync } from "fflate";
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { folderWith, run, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

const MARKER = /zebra/i;
const SOLUTION = `export function shout(text: string): string { return text.toUpperCase(); }
export function greet(name: string): string { return "HI " + shout(name); }\n`;
/** Right for short words only. It prints what it is given, and throws it too. */
const SHORT = SOLUTION.replace(
  "return text",
  "console.log(text); if (text.length > 4) throw new Error(text); return text",
);
const SHARED = `const wordsOf = (text) => text.split(" ").filter((word) => word.length > 0).map((word) => word.trim().normalize("NFC"));`;
const HIDDEN = `import { greet, shout } from "../loud";
${SHARED}
describe("shout", () => {
  test("takes a long word (5 points)", () => expect(shout("zebra")).toBe("ZEBRA"));
  test("takes a piece of one (2 points)", () => expect(wordsOf("zebra").map((word) => shout(word.slice(0, 1)))).toEqual(["Z"]));
});
describe("greet", () => test.each(["zebra"])("takes the name %s (3 points)", (name) => expect(greet(name)).toBe("HI ZEBRA")));`;

const { cwd, sh } = newCourse({
  "assignments/loud/staff/solution.ts": SOLUTION,
  "assignments/loud/staff/hidden.test.ts": HIDDEN,
  "assignments/loud/loud.test.ts": `import { greet, shout } from "./loud";
${SHARED}
describe("shout", () => test("shouts (10 points)", () => expect(shout("a")).toBe("A")));
describe("greet", () => test("greets (10 points)", () => expect(greet("al")).toBe("HI AL")));`,
  "short.ts": SHORT,
  "canvas/ann_1_9_loud.ts": SHORT,
  "moodle/Ann_1_assignsubmission_file/loud.ts": SHORT,
});

const allIn = (...parts) => {
  const folder = path.join(cwd, ...parts);
  const files = readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
  return files
    .filter((file) => statSync(file).isFile())
    .map((file) => textOf(file))
    .join("\n");
};
const zipped = (...parts) =>
  Object.values(unzipSync(readFileSync(path.join(cwd, ...parts))))
    .map((bytes) => Buffer.from(bytes).toString())
    .join("\n");

test("the instructor's grade counts them in full, and one mistake still costs once", () => {
  const { said } = sh("grade loud --file short.ts --trace");
  expect(said).toMatch(
    /shout 12\/17.*greet 13\/13 given a working shout.*\(hidden\).*zebra.*Score 25\/30/,
  );
});

test("a handout says only how many points are held back", () => {
  expect(sh("handout --out handout").status).toBe(0);
  expect(allIn("handout/assignments")).not.toMatch(/zebra|long word/i);
  expect(sh("grade loud --file short.ts", "handout/gridbook.js").said).toMatch(
    /Score 20\/20.*10 more points are held back.*Every check here passes/,
  );
});

test.each(["canvas", "moodle"])(
  "feedback for %s has their titles and verdicts, and no more",
  (lms) => {
    sh(`grade-class loud ${lms} --out ${lms}-out`);
    expect(textOf(cwd, `${lms}-out/grades.csv`)).toContain("graded,25,30");
    for (const received of [allIn(`${lms}-out/feedback`), zipped(`${lms}-out/return.zip`)]) {
      expect(received).toMatch(/takes a long word[^]*takes a piece of one/);
      expect(received).not.toMatch(MARKER);
    }
    expect(textOf(cwd, `${lms}-out/index.html`)).toMatch(MARKER);
    sh(`grade-class loud ${lms} --out ${lms}-out --show-hidden`);
    expect(zipped(`${lms}-out/return.zip`)).toMatch(MARKER);
  },
);

test.each([
  ["", false],
  [" --show-hidden", true],
])("Gradescope%s counts them, and holds them until grades are published", (flag, isShown) => {
  sh(`gradescope loud --out a.zip${flag}`);
  const root = folderWith({ "submission/loud.ts": SHORT });
  run("unzip", [path.join(cwd, "a.zip"), "-d", "source"], { cwd: root });
  copyFileSync(path.join(root, "source/run_autograder"), path.join(root, "run_autograder"));
  run("./run_autograder", [], { cwd: root, env: { NODE_PATH: "" } });
  const text = textOf(root, "results/results.json");
  const { score, output, tests } = JSON.parse(text);
  expect([score, MARKER.test(text)]).toEqual([25, isShown]);
  expect(output).toMatch(/earned 20 of 20.\n10 more points/);
  expect(tests.filter(({ visibility }) => visibility === "after_published")).toHaveLength(3);
});

test("a mended hidden check regrades the class, and one that tests nothing is refused", () => {
  const file = path.join(cwd, "assignments/loud/staff/hidden.test.ts");
  writeFileSync(
    file,
    HIDDEN.replace("(5 points)", "(1 point)").replace("(2 points)", "(6 points)"),
  );
  expect(sh("grade-class loud canvas --out canvas-out").said).toContain(
    "ann (1): 25 → 29, because the checks changed.",
  );
  writeFileSync(
    file,
    'import { shout } from "./solution"; describe("shout", () => test("x", () => expect(shout("a")).toBe("A")));',
  );
  expect(sh("grade loud --solution")).toMatchObject({
    status: 2,
    said: expect.stringContaining("never imports the student's file"),
  });
});

test("a grade that a run gave is replaced when full marks change, and a misplaced file is refused", () => {
  const file = path.join(cwd, "assignments/loud/staff/hidden.test.ts");
  const grade = () => sh("grade-class loud canvas --out rescaled --gradebook book.csv").said;
  writeFileSync(
    path.join(cwd, "book.csv"),
    "Student,ID,Section,Loud (1)\nPoints Possible,,,100\nAnn,1,A,\n",
  );
  writeFileSync(file, HIDDEN);
  grade();
  copyFileSync(path.join(cwd, "rescaled/gradebook.csv"), path.join(cwd, "book.csv"));
  const misnamed = path.join(path.dirname(file), "hidden.tests.ts");
  renameSync(file, misnamed);
  expect(grade()).toContain("hidden.tests.ts is not read as hidden checks");
  rmSync(misnamed);
  expect(grade()).toMatch(/full marks went from 30 to 20.*Ann: 83.33 → 100/);
});
