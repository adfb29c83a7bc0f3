import { textOf } from "@gridbook/common";
import { assign, useTenthOfLimits } from "./fixture";

const sourceWith = (body) => `import { println, Scanner } from "@gridbook/kit";
const next = (n) => n + 1;
export function climb(n) {
  let i = 0;
  ${body}
  return n;
}
export function main() {
  const input = new Scanner();
  for (let n = input.nextInt(); n > 0; n = input.nextInt()) {
    for (let i = 0; i < n; i++) next(i);
    println(climb(n));
  }
}`;

const TESTS = `import { exactly, typed } from "@gridbook/grader";
import { climb, main } from "./counting";
test("climb", () => expect(climb(1)).toBe(1));
test("main", () => expect(() => main()).toPrint([typed("1"), exactly("1"), typed("0")]));`;

useTenthOfLimits();

let counting;
beforeAll(async () => (counting = await assign(TESTS, sourceWith(""))));

const play = async (body, lines) =>
  (await counting.playground(sourceWith(body)).play(lines)).problem;

test.each([
  "while (n > 1) i++;",
  "while (n > 1) next(i);",
  "const all = []; while (n > 1) all.push([1]);",
  "while (n > 1) println(i);",
])(
  "%s is placed, in the terminal and in a scratch cell",
  async (body) => {
    const words = "In `climb`: The loop on line 5 was still going";
    expect(await play(body, ["1", "2"])).toMatch(words);
    const { problem } = await counting.scratch("climb(2)", sourceWith(body)).run();
    expect([textOf(problem), problem.at.line]).toEqual([expect.stringContaining(words), 5]);
  },
  30_000,
);

test("a long loop that did finish is not blamed", async () =>
  expect(await play("while (n > 1) i++;", ["50000"])).toMatch(
    /\nIt was stopped in `climb`, which starts on line 3\.$/,
  ));
