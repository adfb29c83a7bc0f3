import { refuseLeaksIn } from "@gridbook/course/leaks";
import { stubOf } from "@gridbook/course/starter";
import { ASSIGNMENTS, folderWith, reference } from "../helpers";

const body = /^ {2}if \(isOnBoard\(row, col\)\) \{[^]*?^ {2}\}/m.exec(reference())[0];
const highlighted = reference()
  .replace(/</g, "&#x3C;")
  .replace(/\b[a-z]\w+/gi, (word) =>
    word === "x3C" ? word : `<span style="color:red">${word}</span>`,
  );

test.each([
  ["the file", reference()],
  ["one short body", body],
  ["highlighted code", highlighted],
  ["a JSON string", JSON.stringify(reference("game-of-life"))],
])("%s is found", (_, text) => {
  expect(() => refuseLeaksIn(folderWith({ "deep/page.html": text }), ASSIGNMENTS)).toThrow(
    /page.html holds code from .*solution.ts/,
  );
});

test("a starter file is no leak", () => {
  expect(() =>
    refuseLeaksIn(folderWith({ "a.ts": stubOf(reference()) }), ASSIGNMENTS),
  ).not.toThrow();
});

test("a given class is no leak, unless the starter file has been worked in", () => {
  const dice =
    "export class Dice { roll() { return 1 + Math.floor(Math.random() * this.sides); } }";
  const solution = `${dice}\nexport class Cup { shake() { return 1; } }`;
  const search = (starter) => () =>
    refuseLeaksIn(
      folderWith({ "page.html": dice }),
      folderWith({ "cup/staff/solution.ts": solution, "cup/cup.ts": starter }),
    );
  expect(search(stubOf(solution, ["Cup"]))).not.toThrow();
  expect(search(solution)).toThrow("holds code from");
});
