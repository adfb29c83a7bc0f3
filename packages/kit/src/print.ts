// Printing, as with Java's System.out.print and println.
import { noteOnPrint } from "./arguments";

/** Writes a value and stays on the same line. */
export function print(...values: [value: unknown]): void {
  if (values.length > 1) allowOnlyForEach("print", values);
  process.stdout.write(String(values[0]));
}

/** Writes a value, then starts a new line. With no value, only starts the line. */
export function println(...values: [value?: unknown]): void {
  if (values.length > 1) allowOnlyForEach("println", values);
  // The count, not the value, decides: a beginner needs to see a stray `undefined`.
  process.stdout.write(values.length === 0 ? "\n" : `${String(values[0])}\n`);
}

/** `lines.forEach(println)` passes a key and the collection too, which nobody means to print. */
function allowOnlyForEach(name: string, values: unknown[]): void {
  const [value, key, all] = values;
  const isItem =
    all instanceof Map || all instanceof Set
      ? all.has(key)
      : typeof all === "object" && Object.is((all as unknown[] | null)?.[key as number], value);
  if (values.length !== 3 || !isItem) process.stderr.write(noteOnPrint(name));
}
