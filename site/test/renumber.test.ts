import { renumbered } from "../src/notebook/renumber";

test("line numbers follow their lines, and the student's own text stays as it is", () => {
  const result = (two, three) => ({
    message: `It stopped on line ${two}, with "line 2". Lines 1 and ${three} print \`line 3\`.`,
    excerpt: { line: three, firstLine: three - 2, lines: ["line 2"] },
    clues: [{ text: `Line ${two} ran 2 times.`, line: two }],
    printed: { text: "line 2" },
  });
  expect(renumbered(result(2, 3), "a\nb\nc\n", "a\nnew\nb\nnew\nc\n")).toEqual(result(3, 5));
});
