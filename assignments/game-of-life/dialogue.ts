// The pieces from which the tests put a dialogue together, and the kinds of line to type.
import { exactly, says, typed, type Expected } from "@gridbook/grader";
import fc from "fast-check";
import { GENERATIONS } from "./recorded";

const MENU = [
  "Select a pattern of life for the world",
  "1 - Glider",
  "2 - Beacon",
  "3 - Boat",
  "4 - R-pentomino",
  "5 - Random",
  "9 - Exit",
  "Choice:",
].map((line) => says(line));

const OPTIONS = [
  "Options",
  "(Enter): show next generation",
  "end(Enter): end this simulation",
  "Choice:",
].map((line) => says(line));

/** The plain wordings, which pass too. */
const ALSO_ACCEPTED: Record<string, string[]> = {
  "No cells are alive.": ["0 cells are alive."],
  "1 cell is alive.": ["1 cells are alive."],
};

/** The recorded lines of one world: a heading, the rows and a count. */
export function shown(lines: string[]): Expected[] {
  const rows = lines.slice(1, -1);
  const count = lines[lines.length - 1];
  return [says(lines[0]), ...rows.map(exactly), says(count, ...(ALSO_ACCEPTED[count] ?? []))];
}

/** From one menu up to the next. */
export type Scene = Expected[];

/** A pattern is chosen, Enter is pressed `steps` times, and then `ending` is typed. */
export function simulation(choice: string, steps: number, ending: string): Scene {
  const answers = [...Array<string>(steps).fill(""), ending];
  const generations = answers.flatMap((answer, generation) => [
    ...shown(GENERATIONS[choice][generation]),
    ...OPTIONS,
    typed(answer),
  ]);
  return [...MENU, typed(choice), ...generations];
}

const refusal = (line: string): Scene => [...MENU, typed(line), says("Invalid input")];

/** A whole run of the program. */
export function visit(scenes: Scene[]): Expected[] {
  const exit = [...MENU, typed("9"), says("End of Game of Life.")];
  return [says("Welcome to the Game of Life"), ...scenes.flat(), ...exit];
}

type Kind = fc.Arbitrary<string>;

export const anyOf = (...lines: string[]): Kind => fc.constantFrom(...lines);
const joined = (...parts: Kind[]): Kind => fc.tuple(...parts).map((drawn) => drawn.join(""));

export const simulations = (choices: Kind, steps: number, endings: Kind): fc.Arbitrary<Scene> =>
  fc.tuple(choices, endings).map(([choice, ending]) => simulation(choice, steps, ending));

export const refusals = (lines: Kind): fc.Arbitrary<Scene> => lines.map(refusal);

export const PATTERN = anyOf("1", "2", "3", "4");
export const WORD = anyOf("x", "stop", "help", "next", "menu");

/** What the menu must refuse. Each kind is one that some way of reading a choice lets through. */
export const NOT_ON_MENU: Kind[] = [
  ...["0", "6", "7", "8", "10", "99", "-1", "end", "exit", "q", "Glider"].map((line) =>
    anyOf(line),
  ),
  joined(PATTERN, PATTERN),
  joined(PATTERN, anyOf("9")),
  joined(anyOf("-"), anyOf("2", "3", "4", "9")),
  joined(PATTERN, anyOf("x", "a", "!")),
  joined(anyOf("9"), anyOf("x", "a", "!")),
  joined(anyOf("x", "#"), PATTERN),
  joined(PATTERN, anyOf(".5")),
  // Too big for nextInt.
  joined(PATTERN, anyOf("0000000000")),
];
