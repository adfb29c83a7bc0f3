// What the program should print for any lines that are typed, and the kinds of line to type.
import { exactly, says, typed, type Expected, type Grid } from "@gridbook/grader";
import fc from "fast-check";
import { Field, type PatternName } from "./demo/model";

const CHOICES = ["Glider", "Beacon", "Boat", "R-pentomino", "Random"];
const FEW_ALIVE = ["No cells are alive.", "1 cell is alive."];

const MENU = [
  "Select a pattern of life for the world",
  ...CHOICES.map((name, index) => `${index + 1} - ${name}`),
  "9 - Exit",
  "Choice:",
].map((line) => says(line));

const OPTIONS = [
  "Options",
  "(Enter): show next generation",
  "end(Enter): end this simulation",
  "Choice:",
].map((line) => says(line));

export function headingAndRows(name: string, world: Grid, generation: number): Expected[] {
  const rows = world.map((cells) => exactly(cells.map((cell) => ".@"[Number(cell)]).join("")));
  return [says(`${name} generation: ${generation}`), ...rows];
}

export function shown(name: string, world: Grid, generation: number): Expected[] {
  const count = Field.of(world).population();
  const plain = `${count} cells are alive.`;
  return [...headingAndRows(name, world, generation), says(FEW_ALIVE[count] ?? plain, plain)];
}

/** A whole run in which `lines` are typed, and then what it takes to exit. Random gives `random`. */
export function visit(lines: string[], random?: Grid): Expected[] {
  const dialogue = [says("Welcome to the Game of Life")];
  const waiting = [...lines];
  for (
    let choice = waiting.shift();
    choice !== undefined && choice !== "9";
    choice = waiting.shift()
  ) {
    // An empty line at the menu is not graded, so it is not typed.
    if (choice === "") continue;
    dialogue.push(...MENU, typed(choice));
    const name = CHOICES.find((_, index) => choice === `${index + 1}`);
    if (!name) {
      dialogue.push(says("Invalid input"));
      continue;
    }
    let field =
      name === "Random" ? Field.of(random!) : new Field(10, 10).stamp(name as PatternName);
    for (let generation = 0, answer = ""; answer === ""; generation++, field = field.step()) {
      answer = waiting.shift() ?? "end";
      dialogue.push(...shown(name, field.toGrid(), generation), ...OPTIONS, typed(answer));
    }
  }
  return [...dialogue, ...MENU, typed("9"), says("End of Game of Life.")];
}

type Kind = fc.Arbitrary<string>;

export const anyOf = (...lines: string[]): Kind => fc.constantFrom(...lines);
const joined = (...parts: Kind[]): Kind => fc.tuple(...parts).map((drawn) => drawn.join(""));

export const ENTER = anyOf("");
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
