import { print, println, Scanner } from "@gridbook/kit";
import { readFile } from "node:fs/promises";
import { Field } from "./field";

/**
 * Makes a field from a level's file. The level "easy" is in `levels/easy.txt`.
 *
 * @returns A promise of the field, or of `undefined` if there is no such file.
 */
export async function loadLevel(name: string): Promise<Field | undefined> {
  throw new Error("Not written yet");
}

/** Asks for a level, and plays it until it is won or lost. */
export async function main(): Promise<void> {
  throw new Error("Not written yet");
}
