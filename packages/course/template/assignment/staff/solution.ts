import { println, Scanner } from "@gridbook/kit";

/**
 * Counts the lit cells of a grid, without changing it.
 *
 * @param grid - A rectangle of any size, where `true` means lit.
 * @returns How many of its cells are lit.
 */
export function countLit(grid: boolean[][]): number {
  let count = 0;
  for (const cells of grid) {
    for (const isLit of cells) {
      if (isLit) {
        count++;
      }
    }
  }
  return count;
}

/**
 * Reads one line of `@` and `.`, and prints how many are lit, as in `Lit: 2`.
 *
 * @param args - Not used.
 */
export function main(args: string[]): void {
  const line = new Scanner().nextLine();
  const cells = [...line].map((symbol) => symbol === "@");
  println(`Lit: ${countLit([cells])}`);
}
