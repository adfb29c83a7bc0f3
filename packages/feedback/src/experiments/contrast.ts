// What the failing cases have in common, and the passing ones lack.
import { code, type Message, say, textOf, type Words } from "@gridbook/common";
import type { Call, Case } from "@gridbook/grader/front-end";

/** With fewer, anything may be alike by chance. */
const [MIN_FAILING, MIN_PASSING] = [3, 5];
/** A trait sets the failing cases apart if no more than this share of those that have it pass. */
const MAX_PASSING = 0.5;

type Traits = [holds: unknown, words: Words][];

function placeTraits(rows: number, columns: number, row: number, column: number): Traits {
  const isOn = row >= 0 && row < rows && column >= 0 && column < columns;
  const edges: [boolean, string][] = [
    [row === 0, "in the first row"],
    [row === rows - 1, "in the last row"],
    [column === 0, "in the first column"],
    [column === columns - 1, "in the last column"],
  ];
  const places: [boolean, string][] = [
    ...edges.map(([is, where]): [boolean, string] => [isOn && is, where]),
    [isOn && edges.some(([is]) => is), "on an edge of the grid"],
    [!isOn, "outside the grid"],
    [row !== column, "at a place whose row and column differ"],
  ];
  return places.map(([holds, where]) => [holds, say`Every failing case is ${where}.`]);
}

function traitsOf(call: Call): Words[] {
  const all = call.before.flatMap((value, index): Traits => {
    const has = (holds: unknown, what: string): Traits[number] => [
      holds,
      say`In every failing case, ${code(call.paramAt(index))} ${what}.`,
    ];
    if (typeof value === "boolean") return [has(true, `is ${value}`)];
    if (typeof value === "number")
      return [
        has(true, `is ${value}`),
        has(value < 0, "is negative"),
        has(value % 1, "is not a whole number"),
      ];
    if (typeof value === "string")
      return [
        has(value === "", "is empty"),
        has(/\p{Lu}/u.test(value), "has a capital letter"),
        has(/\s/.test(value), "has white space in it"),
        has(/\d/.test(value), "has a digit"),
        has(/\p{P}/u.test(value), "has punctuation"),
      ];
    if (!Array.isArray(value)) return [];
    if (!Array.isArray(value[0]))
      return [
        has(value.length === 0, "is empty"),
        has(new Set(value).size < value.length, "has an item twice"),
      ];
    const [rows, columns] = [value.length, value[0].length];
    const [row, column] = call.before.slice(index + 1);
    return [
      ...(typeof row === "number" && typeof column === "number"
        ? placeTraits(rows, columns, row, column)
        : []),
      has(rows > columns, "has more rows than columns"),
      has(rows < columns, "has more columns than rows"),
      has(rows !== columns, "is not square"),
    ];
  });
  return all.flatMap(([holds, words]) => (holds ? [words] : []));
}

/** `shown` is the call of the failure that is shown, which may be smaller than any of the cases. */
export function contrastOf(cases: Case[], shown?: Call): Message | undefined {
  const isAlike = (call?: Call): call is Call => call?.callee.unit.name === shown?.callee.unit.name;
  const failing = new Set(cases.filter(({ failure }) => failure).map(({ call }) => call));
  if (!shown || failing.size < MIN_FAILING || ![...failing].every(isAlike)) return undefined;
  const passing = new Set(
    cases.map(({ call }) => call).filter((call) => isAlike(call) && !failing.has(call)),
  );
  const [bad, good] = [failing, passing].map((calls) =>
    [...calls].map((call) => traitsOf(call!).map((words) => textOf(words))),
  );
  const [best] = traitsOf(shown)
    .filter((words) => bad.every((traits) => traits.includes(textOf(words))))
    .map((words) => ({
      words,
      passes: good.filter((traits) => traits.includes(textOf(words))).length,
    }))
    .sort((a, b) => a.passes - b.passes);
  const isTelling =
    best &&
    good.length - best.passes >= MIN_PASSING &&
    best.passes <= MAX_PASSING * (best.passes + bad.length) &&
    best.passes <= good.length / 3;
  return isTelling ? { kind: "contrast", words: best.words } : undefined;
}
