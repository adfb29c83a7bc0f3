import { checksOf, failureOf, grade, inc } from "./fixture";

const board = (size) => `Array.from({ length: ${size} }, () => Array(${size}).fill(false))`;

test.each([4, 10])("boards of %i rows are shown whole, a row to a line", async (size) => {
  const body = `console.log("before", ${board(size)}); return 0;`;
  const row = `  [ ${Array(size).fill(false).join(", ")} ]`;
  expect(failureOf(await grade(inc(body))).printed).toBe(
    `before [\n${Array(size).fill(row).join(",\n")}\n]`,
  );
});

test("a print that starts in view is not cut", async () => {
  const body = `console.log("a\\nb"); console.log(${board(10)}); console.log("c"); return 0;`;
  expect(failureOf(await grade(inc(body))).printed).toMatch(/false \]\n\]\n\(1 more line\)$/);
});

test("a pass has the first call that printed, from the cache too", async () => {
  for (let run = 0; run < 2; run++) {
    const report = await grade(inc('if (n === 7) console.log("n is", n); return n + 1;'));
    expect(report.score).toBe(100);
    expect(report.functions[0].checks.map(({ printed }) => printed)).toEqual([
      undefined,
      { call: "inc(7)", text: "n is 7" },
    ]);
  }
});

test("the kit's prints, and output that is compared, are left out of a pass", async () => {
  const report = await grade({
    ...inc('println("Try again"); return n + 1;'),
    main: 'export function main() { console.log("Number:"); console.log(" " + inc(new Scanner().nextInt())); }',
  });
  expect([report.score, checksOf(report).filter(({ printed }) => printed)]).toEqual([100, []]);
});
