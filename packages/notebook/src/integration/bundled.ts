// Loads the bundled model by Node's own require, which Vite leaves alone.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type * as Model from "../model";

export const bundled = (name: string): string =>
  fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

export const { CourseReader }: typeof Model = createRequire(import.meta.url)(bundled("model.cjs"));

/** Astro prints an error's stack, which would bury a message that says what to do. */
export function withoutStack(error: unknown): unknown {
  if (error instanceof Error && error.name === "UserError") error.stack = "";
  return error;
}
