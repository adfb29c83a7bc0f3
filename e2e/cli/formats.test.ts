import { marked } from "marked";
import { existsSync } from "node:fs";
import { SaxesParser } from "saxes";
import { gradeText, textOf, variant } from "../helpers";
import { newCourse } from "./course-helpers";

const NASTY = '</failure>]]> <b a="&">\\x1b[31m\\0\\ud800 \\n```\\n# Heading';
const source = variant({ isSolution: `console.log('${NASTY}'); throw new Error('${NASTY}');` });
const print = (format) => gradeText(source, ["--format", format]).stdout;

test("JUnit is well formed, and student text stays text", () => {
  const tags = [];
  const texts = [];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.on("text", (text) => texts.push(text));
  parser.write(print("junit")).close();
  expect(tags[0].attributes).toMatchObject({ tests: "20", failures: "2", errors: "0", time: "0" });
  expect(tags.filter(({ name }) => name === "failure")).toHaveLength(2);
  expect(texts.join("")).toContain('</failure>]]> <b a="&">\\u001b[31m\\u0000\\ud800');
});

test("Markdown keeps student text inside its fences", () => {
  const html = marked.parse(print("markdown"));
  expect(html).toContain("<h2>Lights Out: 90/100</h2>");
  expect(html).toContain("&lt;b a=");
  expect(html).not.toMatch(/<b |<h1/);
});

test("a test's title stays one line of text", () => {
  const { cwd, sh } = newCourse({
    "assignments/one/staff/solution.ts": "export function one(): number { return 1; }",
    "assignments/one/one.test.ts": `import { one } from "./one";
test("<img src=x>\\n# *a* | \\u0001", () => expect(one()).toBe(1));`,
    "two.ts": "export function one() { return 2; }",
  });
  const saved = (format) => (
    sh(`grade one --file two.ts --format ${format} --output report`),
    textOf(cwd, "report")
  );
  expect(marked.parse(saved("markdown"))).toContain("&lt;img src=x&gt; # *a* | \\u0001</h3>");
  expect(saved("junit")).toMatch(/<testcase name="&lt;img src=x(>|&gt;) # \*a\* \| \\u0001"/);
});

(existsSync("/dev/full") ? test : test.skip)("a full disk is called that", () => {
  const { status, stderr } = gradeText(source, ["--output", "/dev/full"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/The\s+disk\s+is\s+full/)]);
});

test("--types adds the compiler's complaints, and costs nothing", () => {
  const notes = (text) => {
    const { stdout } = gradeText(text, ["--types", "--format", "json"], { slug: "game-of-life" });
    expect(JSON.parse(stdout).score).toBe(100);
    return JSON.parse(stdout).notes;
  };
  const right = variant({}, "game-of-life");
  expect(notes(`${right}console.log(1);`)).toEqual(["The type checker has no complaints."]);
  expect(notes(`const size: string = Config.WORLD_ROWS;\n${right}`)[0]).toBe(
    "Types, line 1: A number is given where a string is needed.",
  );
});
