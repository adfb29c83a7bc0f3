// Formats the arguments of console.log as Node does, with `%s` and the other placeholders.
import { inspect } from "./inspect";

export { inspect };
export { table } from "./table";

const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));

const numeric =
  (read: (text: string) => number) =>
  (value: unknown): string =>
    inspect(typeof value === "symbol" ? NaN : read(value as string));

/** Whether a class of the student's, or the object itself, says how it is written. */
function writesItself(value: object | null): boolean {
  let owner = value;
  while (owner && !Object.hasOwn(owner, "toString")) owner = Object.getPrototypeOf(owner);
  return !!owner && Reflect.get(globalThis, owner.constructor?.name)?.prototype !== owner;
}

const MARKS: Record<string, (value: unknown) => string> = {
  s: (value) =>
    typeof value === "string" || (Object(value) === value && writesItself(value as object))
      ? String(value)
      : inspect(value, 0),
  d: (value) => (typeof value === "bigint" ? inspect(value) : numeric(Number)(value)),
  i: (value) => (typeof value === "bigint" ? inspect(value) : numeric(parseInt)(value)),
  f: numeric(parseFloat),
  j: (value) => `${JSON.stringify(value)}`,
  o: (value) => inspect(value, 4, { showsLength: true }),
  O: (value) => inspect(value),
  c: () => "",
};

/** The arguments of console.log as one text. */
export function format(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%([sdifjoOc%])/g, (whole, mark: string) => {
    if (mark === "%") return mark;
    return rest.length === 0 ? whole : MARKS[mark](rest.shift());
  });
  return [filled, ...rest.map(plain)].join(" ");
}
