import { print, println, Scanner } from "@gridbook/kit";
import { readFile } from "node:fs/promises";
import { Field } from "./field";

/**
 * Makes a field from a level's file. The level "easy" is in `levels/easy.txt`.
 *
 * @returns A promise of the field, or of `undefined` if there is no such file.
 */
export async function loadLevel(name: string): Promise<Field | undefined> {
  try {
    return new Field(await readFile(`${__dirname}/levels/${name}.txt`, "utf8"));
  } catch {
    return undefined;
  }
}

/** Asks for a level, and plays it until it is won or lost. */
export async function main(): Promise<void> {
  const input = new Scanner();
  print("Level: ");
  let field = await loadLevel(input.next());
  while (field === undefined) {
    println("There is no such level.");
    print("Level: ");
    field = await loadLevel(input.next());
  }
  println(field.toString());
  while (field.status() === "playing") {
    print("Row and column: ");
    field.reveal(input.nextInt(), input.nextInt());
    println(field.toString());
  }
  println(field.status() === "won" ? "You cleared the field." : "You hit a mine.");
}
