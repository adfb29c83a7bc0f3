import { loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import { updateSnapshots } from "@gridbook/course/snapshots";
import { published } from "@gridbook/feedback/report";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, ROOT, run, textOf } from "../helpers";

const RIGHT = `class Bill { constructor(cents) { this.cents = cents; } }
function bill(items) { if (!items) throw new Error("No \`items\`"); return new Bill(items.length * 90); }
function receipt(items) { return items.map((item) => item + ": \\\\ 90").join("\\n"); }
function tally(items) { return { count: items.length, first: [items[0]] }; }
module.exports = { bill, receipt, tally };
`;
const JEST_TESTS = `const { bill, receipt, tally } = require("./shop");
describe("bill", () => {
  test("adds up", () => { expect(bill(["tea"])).toMatchSnapshot(); expect(bill([])).toMatchSnapshot("empty"); });
  test("refuses", () => expect(() => bill()).toThrowErrorMatchingSnapshot());
});
describe("receipt", () => test("lists", () => expect(receipt(["tea", "bun"])).toMatchSnapshot()));
describe("tally", () => {
  test("counts", () => expect(tally(["tea"])).toMatchSnapshot());
  test("counts in line", () => expect(tally(["a", "b"]).first).toMatchInlineSnapshot(\`
    [
      "a",
    ]
  \`));
});
`;
const SNAPSHOTS = "__snapshots__/shop.test.js.snap";

function shop(tests, more = {}) {
  const files = {
    "shop.test.js": tests,
    "shop.js": RIGHT,
    "staff/solution.js": RIGHT,
    "spec.mdx": "---\ntitle: Shop\nsummary: A shop.\n---\n",
    ...more,
  };
  const entries = Object.entries(files).map(([name, text]) => [`shop/${name}`, text]);
  return path.join(folderWith(Object.fromEntries(entries)), "shop");
}

async function failuresOf(place, source) {
  const folder = readAssignmentFolder(place);
  const report = published(await gradeDirectly({ folder, source, file: "shop.js", seed: 1 }));
  return report.functions.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));
}

test("the recorded file is the one that Jest writes, and wrong answers fail against it", async () => {
  const folder = shop(JEST_TESTS, { "jest.config.json": "{}" });
  const jest = path.join(ROOT, "node_modules", "jest", "bin", "jest.js");
  expect(run(process.execPath, [jest, "--ci=false"], { cwd: folder }).status).toBe(0);
  const fromJest = textOf(folder, SNAPSHOTS);
  rmSync(path.join(folder, SNAPSHOTS));
  await expect(loadAssignment(readAssignmentFolder(folder))).rejects.toThrow(
    /no snapshot "bill adds up 1".*--update/,
  );

  await updateSnapshots(readAssignmentFolder(folder));
  expect(textOf(folder, SNAPSHOTS)).toBe(fromJest);
  expect(await failuresOf(folder, RIGHT)).toEqual([]);
  const [count] = await failuresOf(folder, RIGHT.replace("count: items.length", "count: 7"));
  expect(count.message).toBe("result.count is 7, and should be 1.");
  for (const edit of [
    ["* 90", "* 9"],
    ["No `items`", "None"],
    ["items[0]", "items.at(-1)"],
    ['join("\\n")', "join()"],
  ])
    expect([edit, (await failuresOf(folder, RIGHT.replace(...edit))).length]).toEqual([edit, 1]);
});

test("a recorded value is the reference's, whatever the student's code gives", async () => {
  const tests = (from, name) => `const { recorded } = require("@gridbook/grader");
    const { tally } = require("${from}/shop");
    describe("tally", () => {
      const answers = recorded("tallies", () => [tally(["${name}"])]);
      test("counts ${name}", () => expect(tally(["${name}"])).toEqual(answers[0]));
    });`;
  const folder = shop(tests(".", "tea"), { "staff/hidden.test.js": tests("..", "secret") });
  expect((await updateSnapshots(readAssignmentFolder(folder))).map(({ count }) => count)).toEqual([
    1, 1,
  ]);
  expect(JSON.stringify(await loadAssignment(readAssignmentFolder(folder)))).not.toContain(
    "secret",
  );
  expect(await failuresOf(folder, RIGHT)).toEqual([]);
  expect(await failuresOf(folder, RIGHT.replace("count: items.length", "count: 7"))).toHaveLength(
    2,
  );

  writeFileSync(
    path.join(folder, "shop.test.js"),
    `${tests(".", "tea")} test("late", () => void recorded("late", () => 1));`,
  );
  await expect(updateSnapshots(readAssignmentFolder(folder))).rejects.toThrow(
    "recorded cannot be inside a test",
  );
});
