import { gradeText, reference, variant } from "../helpers";

const report = (body, ...flags) =>
  gradeText(variant({ isSolution: body }), ["--only", "isSolution", ...flags]).stdout;
const widest = (text) => Math.max(...text.split("\n").map((line) => line.length));

const OFF_THE_EDGE = `
  for (let r = 0; r <= board.length; r++) {
    console.log("\\x1b[31m" + "long ".repeat(30));
    if (board[r][0]) return false;
  }
  return true;`;

test("--trace marks the key step, after the clue, and keeps what was printed as text", () => {
  const text = report(OFF_THE_EDGE, "--trace");
  expect(text).toMatch(/\n {2}Clue {3}[^]*\n {2}Trace {2}isSolution\(board\)/);
  const table = text.slice(text.indexOf("  Trace"));
  expect(table.match(/^>.*/gm)).toEqual([
    expect.stringMatching(/if \(board\[r\]\[0\]\).*read board\[4\]/),
  ]);
  expect(table).toContain("r = 4");
  expect(table).toContain("\\u001b[31m");
  expect(table).not.toContain("\x1b");
  expect(widest(table)).toBeLessThanOrEqual(80);
});

test("--trace says what changed in an object, and what a recursion returns on its way back", () => {
  const body = `const tally = { size: 0 };
    function depth(n) {
      tally.size++;
      return n && 1 + depth(n - 1);
    }
    return depth(2) < 0;`;
  expect(report(body, "--trace")).toMatch(
    /depth ×2\n[^]*tally\.size = 2[^]*back in isSolution > depth\n[^]*returned 2[^]*returned false/,
  );
});

test("an endless run is folded", () => {
  const text = report("let turns = 0;\nwhile (turns >= 0) {\nturns++;\n}", "--trace");
  expect(text).toMatch(/[\d,]+ steps are left out[^]*It was still running/);
  expect(text.split("\n").length).toBeLessThan(80);
});

test("the report offers --trace only where there is a call to trace", () => {
  expect(report(OFF_THE_EDGE)).toContain("--trace");
  expect(report("return (;")).not.toContain("--trace");
  expect(gradeText(reference(), ["--trace"]).stdout).toMatch(/^(?![^]*trace)[^]*100\/100/i);
});

test("--trace does not spoil a report that a program reads", () => {
  const { status, stdout, stderr } = gradeText(reference(), ["--trace", "--format", "json"]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("--trace is part of the text report");
});
