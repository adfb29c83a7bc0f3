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
