// Looks for a trait of the input that all the failing cases have, and most passing ones lack:
// "Every failing case is in the last row."
import { code, type Message, say, textOf, type Words } from "@gridbook/common";
import type { Call, Case } from "@gridbook/grader/front-end";

/** With fewer cases than these, they could be alike by chance. */
const MIN_FAILING = 3;
const MIN_PASSING_WITHOUT_TRAIT = 5;
/** Of the cases that have the trait, no more than this share may pass. */
const MAX_PASSING_SHARE = 0.5;
/** Of the cases that pass, no more than one in so many may have the trait. */
const RARITY_AMONG_PASSING = 3;

/** Descriptions, each with whether it is true of the input. */
type Traits = [holds: boolean, description: string][];

const thoseThatHold = (traits: Traits): string[] =>
  traits.filter(([holds]) => holds).map(([, description]) => description);

function cellTraits(grid: unknown[][], row: number, column: number): Traits {
  const rows = grid.length;
  const columns = grid[0].length;
  const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
  const edges: Traits = [
    [isInside && row === 0, "in the first row"],
    [isInside && row === rows - 1, "in the last row"],
    [isInside && column === 0, "in the first column"],
    [isInside && column === columns - 1, "in the last column"],
  ];
  return [
    ...edges,
    [edges.some(([holds]) => holds), "on an edge of the grid"],
    [!isInside, "outside the grid"],
    [row !== column, "at a place whose row and column differ"],
  ];
}

const hasRows = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && Array.isArray(value[0]);

function valueTraits(value: unknown): Traits {
  if (typeof value === "boolean") return [[true, `is ${value}`]];
  if (typeof value === "number")
    return [
      [true, `is ${value}`],
      [value < 0, "is negative"],
      [Number.isFinite(value) && !Number.isInteger(value), "is not a whole number"],
    ];
  if (typeof value === "string")
    return [
      [value === "", "is empty"],
      [/\p{Lu}/u.test(value), "has a capital letter"],
      [/\s/.test(value), "has white space in it"],
      [/\d/.test(value), "has a digit"],
      [/\p{P}/u.test(value), "has punctuation"],
    ];
  if (hasRows(value)) {
    const rows = value.length;
    const columns = value[0].length;
    return [
      [rows > columns, "has more rows than columns"],
      [rows < columns, "has more columns than rows"],
      [rows !== columns, "is not square"],
    ];
  }
  if (Array.isArray(value))
    return [
      [value.length === 0, "is empty"],
      [new Set(value).size < value.length, "has an item twice"],
    ];
  return [];
}

/** Each trait of a call's arguments, as the sentence that the student would read. */
function traitsOf(call: Call): Words[] {
  return call.before.flatMap((value, index) => {
    // Two numbers after a grid are taken for a cell of it.
    const [row, column] = call.before.slice(index + 1);
    const isCell = hasRows(value) && typeof row === "number" && typeof column === "number";
    const ofCell = isCell ? thoseThatHold(cellTraits(value, row, column)) : [];
    const ofValue = thoseThatHold(valueTraits(value));
    return [
      ...ofCell.map((where) => say`Every failing case is ${where}.`),
      ...ofValue.map((what) => say`In every failing case, ${code(call.paramAt(index))} ${what}.`),
    ];
  });
}

const traitTextsOf = (call: Call): string[] => traitsOf(call).map((words) => textOf(words));

/** `shown` is the call in the report. It may have been shrunk, and so be none of the cases. */
export function contrastOf(cases: Case[], shown?: Call): Message | undefined {
  if (!shown) return undefined;
  const isOfSameUnit = (call?: Call): call is Call =>
    call?.callee.unit.name === shown.callee.unit.name;
  const failingCalls = new Set(cases.filter(({ failure }) => failure).map(({ call }) => call));
  const failing = [...failingCalls];
  if (failing.length < MIN_FAILING || !failing.every(isOfSameUnit)) return undefined;
  const passing = [...new Set(cases.map(({ call }) => call))]
    .filter(isOfSameUnit)
    .filter((call) => !failingCalls.has(call));

  const failingTraits = failing.map(traitTextsOf);
  const passingTraits = passing.map(traitTextsOf);
  const rarest = traitsOf(shown)
    .filter((words) => failingTraits.every((traits) => traits.includes(textOf(words))))
    .map((words) => ({
      words,
      passes: passingTraits.filter((traits) => traits.includes(textOf(words))).length,
    }))
    .sort((a, b) => a.passes - b.passes)
    .at(0);
  if (!rarest) return undefined;

  const { words, passes } = rarest;
  const isTelling =
    passing.length - passes >= MIN_PASSING_WITHOUT_TRAIT &&
    passes <= MAX_PASSING_SHARE * (passes + failing.length) &&
    passes <= passing.length / RARITY_AMONG_PASSING;
  return isTelling ? { kind: "contrast", words } : undefined;
}
