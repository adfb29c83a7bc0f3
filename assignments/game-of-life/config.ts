import { Random } from "@gridbook/kit";

/** The game's settings. Grading always uses the assignment's own copy. */
export const Config = {
  /** How many rows the world in `main` has. */
  WORLD_ROWS: 10,
  /** How many columns the world in `main` has. */
  WORLD_COLUMNS: 10,
  /** What is printed for a live cell. */
  ALIVE: "@",
  /** What is printed for a dead cell. */
  DEAD: ".",
  /** How likely each cell of a random world is to be alive. */
  CHANCE_ALIVE: 0.25,
  /** Random numbers, seeded so that every run draws the same ones. */
  RNG: new Random(123),
};
