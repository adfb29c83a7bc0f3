import { allGrids, grids } from "@gridbook/grader";
import { sample } from "fast-check";
import { Field } from "../demo/model";
import * as reference from "./solution";

test("the model steps as the reference does", () => {
  const random = sample(grids({ rows: [1, 14], cols: [1, 14] }), { seed: 1, numRuns: 200 });
  for (const world of [...allGrids(8), ...random]) {
    const next = reference.createNewWorld(world.length, world[0].length);
    reference.nextGeneration(world, next);
    expect(Field.of(world).step().toGrid()).toEqual(next);
  }
});

const drawn = (world) => world.map((row) => row.map((cell) => (cell ? "@" : ".")).join(""));

test.each([
  ["Glider", reference.initializeGlider, "...../.@.../..@@./.@@../....."],
  ["Beacon", reference.initializeBeacon, "...../.@@../.@.../....@/...@@"],
  ["Boat", reference.initializeBoat, "...../.@@../.@.@./..@../....."],
  ["R-pentomino", reference.initializeRpentomino, "...../..@@./.@@../..@../....."],
])("%s is drawn as in the original assignment", (name, initialize, picture) => {
  const world = reference.createNewWorld(5, 5);
  initialize(world);
  expect(drawn(world).join("/")).toBe(picture);
  expect(new Field(5, 5).stamp(name).toGrid()).toEqual(world);
});

test("the first random world is the one that Java makes", () => {
  const world = reference.createNewWorld(10, 10);
  reference.initializeRandomWorld(world);
  expect(drawn(world).slice(0, 2)).toEqual([".......@..", ".@.@@@...."]);
  expect(Field.of(world).population()).toBe(25);
});
