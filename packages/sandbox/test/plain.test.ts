import fc from "fast-check";
import { Interpreter } from "../src/host/interpreter";
import { thrownBy, withFile } from "./fixture";
import { portray } from "./portray";

/** Changes some arrays, mostly in ways that leave them plain. */
function edit(recipe, board) {
  const pool = [board, ...board];
  const values = [0, -1, 2 ** 31, 0.1, -1e300, true, false, null, undefined, "", "é\0", "\ud800€"];
  const odd = [-0, NaN, 1n, {}, "ab".repeat(400) + recipe.repeat(9), "c".repeat(6000)];
  for (const [step, a, b] of JSON.parse(recipe)) {
    const array = pool[a % pool.length];
    const other = pool[b % pool.length];
    const plain = [
      () => Reflect.set(array, Math.min(b % 4, array.length), values[a % values.length]),
      () => Reflect.set(array, array.length, other),
      () => Reflect.set(array, 0, pool[pool.push([values[b % values.length]]) - 1]),
      () => Reflect.set(array, "length", Math.min(array.length, b % 3)),
    ];
    const rare = [
      () => Reflect.set(array, 0, odd[b % odd.length]),
      () => Reflect.set(array, "length", array.length + 1),
      () => Reflect.set(array, array.length + 1, 1),
      () => Reflect.deleteProperty(array, 0),
      () => Reflect.set(array, -1, true),
      () => Reflect.setPrototypeOf(array, null),
      () => Object.preventExtensions(array),
    ];
    (step < 24 ? plain[step % 4] : rare[step - 24])();
  }
  return pool.at(-1);
}

const FILE = `
  export ${edit}
  let kept;
  export function keep(board) { kept = board[1]; }
  export function flipKept() { kept[0] = !kept[0]; }
  export function spoil(board) { board[0][0] = true; throw new RangeError("no"); }
  export function spin(board) { board[0][0] = true; for (;;); }
  let stored;
  export const store = (callback) => void (stored = callback);
  export function callStored(board) { board[0][0] = true; stored(board); return board[1][1]; }
`;

const newBoard = () => [
  [false, false],
  [false, false],
];

test("whatever is done to arrays comes back as it would in Node, mostly by the short way", async () => {
  const longWay = jest.spyOn(Interpreter.prototype, "invoke");
  const recipes = fc
    .array(fc.tuple(fc.nat(30), fc.nat(99), fc.nat(99)), { maxLength: 6 })
    .map((steps) => JSON.stringify(steps));
  const after = (change, recipe) => {
    const board = newBoard();
    const rows = [...board];
    return portray([change(recipe, board), board, rows]);
  };
  for (const recipe of fc.sample(recipes, { seed: 1, numRuns: 500, unbiased: true }))
    await withFile(FILE, (file) => expect(after(file.edit, recipe)).toBe(after(edit, recipe)));
  const concluded = longWay.mock.calls.filter(([method]) => method === "conclude").length;
  longWay.mockRestore();
  expect(concluded).toBeGreaterThan(100);
  expect(concluded).toBeLessThan(300);
});

test("a row that student code keeps stays the test's own row", () =>
  withFile(FILE, ({ keep, flipKept }) => {
    const board = newBoard();
    keep(board);
    flipKept();
    expect(board[1]).toEqual([true, false]);
  }));

test.each(["spoil", "spin"])("what %s changed before it stopped is seen", (name) =>
  withFile(FILE, (file) => {
    const board = newBoard();
    thrownBy(() => file[name](board));
    expect(board[0]).toEqual([true, false]);
  }),
);

test("a callback in the middle gets the test's own arrays, and can change them", () =>
  withFile(FILE, ({ store, callStored }) => {
    const board = newBoard();
    const seen = [];
    store((given) => {
      seen.push(given === board, board[0][0]);
      board[1][1] = "changed";
    });
    expect(callStored(board)).toBe("changed");
    expect(seen).toEqual([true, true]);
  }));
