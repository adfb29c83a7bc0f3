// Writes transcripts as text, and reads them back as the lines that toPrint expects.
import {
  ANYTHING,
  exactly,
  restart,
  says,
  typed,
  type Expected,
  type Grid,
  type Setup,
} from "@gridbook/grader";
import { expect } from "@jest/globals";
import { main } from "./game-of-life";
import { Field, type PatternName } from "./model";

const CHOICES = ["Glider", "Beacon", "Boat", "R-pentomino", "Random"];
/** The lines for 0 and 1 live cells. "0 cells are alive." and "1 cells are alive." pass too. */
const FEW_ALIVE = ["No cells are alive.", "1 cell is alive."];

export const MENU = [
  "Select a pattern of life for the world",
  ...CHOICES.map((name, index) => `${index + 1} - ${name}`),
  "9 - Exit",
].join("\n");

export const OPTIONS = `Options
  (Enter): show next generation
  end(Enter): end this simulation`;

/** Rows must match exactly. Plain text in toPrint would be as strict about sentences too. */
export function transcript(text: string): Expected[] {
  return text.split("\n").flatMap((indented) => {
    const line = indented.trim();
    if (line === "") return [];
    if (line === ANYTHING.text) return ANYTHING;
    if (/^[@.]+$/.test(line)) return exactly(line);
    if (line.startsWith("Choice:")) return [says("Choice:"), typed(line.replace(/^Choice: ?/, ""))];
    const count = FEW_ALIVE.indexOf(line);
    return count < 0 ? says(line) : says(line, `${count} cells are alive.`);
  });
}

/** Runs `main` in a fresh program, types the transcript's input and expects its output. */
export function expectDialogue(text: string, setup?: Setup): void {
  restart(setup);
  expect(() => main([])).toPrint(transcript(text));
}

export function headingAndRows(name: string, world: Grid, generation: number): string {
  const rows = world.map((cells) => cells.map((cell) => ".@"[Number(cell)]).join(""));
  return [`${name} generation: ${generation}`, ...rows].join("\n");
}

export function shown(name: string, world: Grid, generation: number): string {
  const count = Field.of(world).population();
  return `${headingAndRows(name, world, generation)}
    ${FEW_ALIVE[count] ?? `${count} cells are alive.`}`;
}

/** From the menu through some generations, up to the word that ends the simulation. */
export function simulation(
  name: string,
  { steps, endWith = "end", start }: { steps: number; endWith?: string; start?: Grid },
): string {
  let field = start ? Field.of(start) : new Field(10, 10).stamp(name as PatternName);
  const lines = [MENU, `Choice: ${CHOICES.indexOf(name) + 1}`];
  for (let generation = 0; generation <= steps; generation++) {
    const answer = generation < steps ? "" : endWith;
    lines.push(shown(name, field.toGrid(), generation), OPTIONS, `Choice: ${answer}`);
    field = field.step();
  }
  return lines.join("\n");
}

export function refusal(text: string): string {
  return [MENU, `Choice: ${text}`, "Invalid input"].join("\n");
}

/** A whole run of the program, with `parts` between the welcome and the choice of 9. */
export function visit(...parts: string[]): string {
  return ["Welcome to the Game of Life", ...parts, MENU, "Choice: 9", "End of Game of Life."].join(
    "\n",
  );
}
