/** Writes a value and stays on the same line. */
export function print(value: unknown): void {
  process.stdout.write(String(value));
}

/** Writes a value, then starts a new line. With no value, only starts the line. */
export function println(...value: [value?: unknown]): void {
  // The count, not the value, decides: a beginner needs to see a stray `undefined`.
  process.stdout.write(value.length === 0 ? "\n" : `${String(value[0])}\n`);
}
