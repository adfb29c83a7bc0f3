import { isSolvable } from "../cases";
import { cross, pack, picture, PLACES, pressAll, solve, unpack } from "../demo/model";
import { printBoard, toggleLights } from "./solution";

test("a press in the model is a press in the reference", () => {
  for (const place of PLACES) {
    const board = unpack(0x5a31);
    toggleLights(board, ...place);
    expect(pack(board)).toBe(0x5a31 ^ cross(...place));
  }
});

test("the model's picture is what the reference prints", () => {
  const write = jest.spyOn(process.stdout, "write").mockReturnValue(true);
  printBoard(unpack(0x5a31));
  const printed = write.mock.calls.flat().join("");
  write.mockRestore();
  expect(printed).toBe(`${picture(0x5a31).join("\n")}\n`);
});

test("the solver is optimal on all 65,536 boards", () => {
  // A breadth-first search from the dark board knows the true distances.
  const distances = new Map([[0, 0]]);
  for (const [lights, distance] of distances) {
    for (const next of PLACES.map((place) => lights ^ cross(...place)))
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  const counts = Array(8).fill(0);
  const wrong = [];
  for (let lights = 0; lights < 65_536; lights++) {
    const presses = solve(lights);
    if (presses?.length !== distances.get(lights) || (presses && pressAll(presses) !== lights))
      wrong.push(lights);
    if (presses) counts[presses.length]++;
  }
  expect(wrong).toEqual([]);
  expect(counts).toEqual([1, 16, 120, 560, 1387, 1440, 540, 32]);
});

test("the checks' rule for a solvable board agrees with the solver on all 65,536", () => {
  const wrong = [];
  for (let lights = 0; lights < 65_536; lights++) {
    if (isSolvable(unpack(lights)) !== (solve(lights) !== undefined)) wrong.push(lights);
  }
  expect(wrong).toEqual([]);
});
