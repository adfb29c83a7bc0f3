import { exactly, says, typed, type Expected } from "@gridbook/grader";
import { Field, type PatternName } from "./model";

const CHOICES = ["Glider", "Beacon", "Boat", "R-pentomino", "Random"];

export const WELCOME = says("Welcome to the Game of Life");
export const MENU = [
  "Select a pattern of life for the world",
  ...CHOICES.map((name, index) => `${index + 1} - ${name}`),
  "9 - Exit",
  "Choice:",
].map((text) => says(text));
export const OPTIONS = [
  "Options",
  "(Enter): show next generation",
  "end(Enter): end this simulation",
  "Choice:",
].map((text) => says(text));

export function rowsOf(field: Field): Expected[] {
  return field.toGrid().map((cells) => exactly(cells.map((cell) => ".@"[Number(cell)]).join("")));
}

export function census(count: number): Expected {
  const special = ["No cells are alive.", "1 cell is alive."][count];
  const plain = `${count} cells are alive.`;
  return says(special ?? plain, plain);
}

export function shown(name: string, field: Field, generation: number): Expected[] {
  return [says(`${name} generation: ${generation}`), ...rowsOf(field), census(field.population())];
}

/** From the menu through some generations, up to the word that ends the simulation. */
export function simulation(name: string, steps: number, last = "end", start?: Field): Expected[] {
  let field = start ?? new Field(10, 10).stamp(name as PatternName);
  const lines = [...MENU, typed(`${CHOICES.indexOf(name) + 1}`)];
  for (let generation = 0; generation <= steps; generation++) {
    lines.push(
      ...shown(name, field, generation),
      ...OPTIONS,
      typed(generation < steps ? "" : last),
    );
    field = field.step();
  }
  return lines;
}

export function refusal(text: string): Expected[] {
  return [...MENU, typed(text), says("Invalid input")];
}

/** A whole run of the program, with `parts` between the welcome and the choice of 9. */
export function visit(...parts: Expected[][]): Expected[] {
  return [WELCOME, ...parts.flat(), ...MENU, typed("9"), says("End of Game of Life.")];
}
