import { withholdInputs } from "../src/assignment/public-titles";

test.each([
  ["test('it\\'s long (2 points)', f)", ["it's long (2 points)"], undefined],
  [
    'test.each(["zebra"])("takes %s (2 points)", f)',
    ["takes zebra (2 points)"],
    "takes … (case 1)",
  ],
  ['test.each([f("zebra")])("%s", f)', ["zebra"], "… (case 1)"],
  ["it.each`word\n${1}`('takes $word', f)", ["takes zebra"], "takes … (case 1)"],
  ["for (const w of all) test(`takes ${w}`, f)", ["takes zebra"], "takes … (case 1)"],
  ['test("takes " + word, f)', ["takes zebra"], "takes … (case 1)"],
  [
    'describe.each(all)("on %s", () => it("works", f))',
    ["on zebra", "works"],
    "on … works (case 1)",
  ],
])("%s", (source, names, publicTitle) => {
  const check = { names, title: names.join(" ").replace(" (2 points)", ""), isHidden: true };
  withholdInputs({ functions: [{ checks: [check] }] }, source);
  expect(check.publicTitle).toBe(publicTitle);
});
