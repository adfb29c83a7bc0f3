/** Stands for a value that cannot leave the sandbox, such as a function or a promise. */
export class Opaque {
  constructor(readonly text: string) {}
}

export const PROMISE = "a Promise";
const MAX_ITEMS = 100;

/** A value as a beginner would write it. Also formats `console.log` inside the sandbox. */
export function show(value: unknown, parents: readonly unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Opaque) return value.text;
  if (parents.includes(value)) return "[Circular]";
  if (parents.length > 3) return "…";
  const inner = (item: unknown): string => show(item, [...parents, value]);
  if (value instanceof Set || value instanceof Map) return inner([...value]);
  if (!Array.isArray(value)) {
    const entries = Object.entries(value).slice(0, MAX_ITEMS);
    return `{${entries.map(([key, item]) => `${key}: ${inner(item)}`).join(", ")}}`;
  }
  const items = Array.from(value.slice(0, MAX_ITEMS), inner);
  if (value.length > MAX_ITEMS) items.push("…");
  return `[${items.join(", ")}]`;
}
