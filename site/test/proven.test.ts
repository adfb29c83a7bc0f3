import { functionOf, Storage, visit } from "./browser";

test("a cell is proven from a Run that passes until its next edit", async () => {
  const { cells, isProven, run } = visit(new Storage());
  const [helpers, cell] = cells;
  cell.code.write(functionOf(cell.about.name, "return 1;"));
  expect(isProven(cell.code)).toBe(false);
  await run(cell);
  expect([cell.code, cell.scratch, helpers.code].map(isProven)).toEqual([true, false, true]);
  cell.code.write(functionOf(cell.about.name, "return 2;"));
  expect([cell.code, helpers.code].map(isProven)).toEqual([false, false]);
});
