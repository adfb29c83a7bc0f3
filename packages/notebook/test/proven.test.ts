import { functionOf, Storage, visit } from "./browser";

test("a cell is proven from a Run that passes until its next edit", async () => {
  const { store, runner } = visit(new Storage());
  const isProven = (text) => store.isProven(text);
  const [helpers, cell] = store.cells;
  cell.code.write(functionOf(cell.about.name, "return 1;"));
  expect(isProven(cell.code)).toBe(false);
  await runner.run(cell);
  expect([cell.code, cell.scratch, helpers.code].map(isProven)).toEqual([true, false, true]);
  cell.code.write(functionOf(cell.about.name, "return 2;"));
  expect([cell.code, helpers.code].map(isProven)).toEqual([false, false]);
});
