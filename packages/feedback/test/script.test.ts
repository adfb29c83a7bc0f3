import { assign } from "./fixture";

const RIGHT = `export function fill(board, seen) {}
export function main() { const [board, seen] = [[], new Set()]; fill(board, seen); return board.length + seen.size; }`;

const TESTS = `import { restart } from "@gridbook/grader";
import { fill, main } from "./counting";
describe("fill", () => test("gives nothing", () => expect(fill([], new Set())).toBeUndefined()));
describe("main", () => test("counts", () => {
  restart({ standIns: { fill: (board, seen) => void (board.push([1, 0], [0, 1]), seen.add(7)) } });
  expect(main()).toBe(3);
}));`;

test("a stand-in is written as a student would write it, and does the same", async () => {
  const counting = await assign(TESTS, RIGHT);
  const script = await counting.grading(RIGHT.replace("+", "-")).script("main counts");
  expect(script).toContain(
    "fill = (grid, given2) => {\n  grid[0] = [1, 0];\n  grid[1] = [0, 1];\n  given2.add(7);\n};",
  );
  expect((await counting.scratch(script).run()).values).toEqual([{ label: "", text: "3" }]);
});
