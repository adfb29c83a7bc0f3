import { commented } from "../src/returning/commented";

const remarked = (source) => {
  const syntaxErrors = [2, 3, 4].map((line) => ({
    words: [`on ${line}`],
    at: { file: "a.ts", line },
  }));
  const functions = [{ name: "a", status: "passed", checks: [{ status: "passed" }] }];
  const report = { title: "T", score: 0, maxScore: 1, functions, notes: [], syntaxErrors };
  return commented(
    { files: { "a.ts": source }, row: { score: 0, adjustments: [] }, report, total: 1 },
    () => "",
  ).match(/on \d/g);
};

test.each(["// don`t", 'a = "`";', "a = /`/;"])("no remark is lost after %s", (line) =>
  expect(remarked(`${line}\nb;\nc;\nd;`)).toEqual(["on 2", "on 3", "on 4"]),
);

test("no remark is put inside a template", () =>
  expect(remarked("a;\nb = `x\ny\nz`;")).toEqual(["on 4"]));
