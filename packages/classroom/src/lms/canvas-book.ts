// Canvas's gradebook export. Its columns are the name, the id, the school's ids, the section, and
// then the assignments.
import { clip, userError } from "@gridbook/common";
import type { Sheet } from "../gradebook/sheet";
import { bare, idKey } from "../names";
import type { Book, Person, Wanted } from "./lms";
import { fitsSeveral, indexBy, peopleIn } from "./people";

const ASSIGNMENT_ID = / \(\d+\)\s*$/;
const MAX_NOTE = 255;
const PASS_OR_FAIL = /^((in)?complete|pass|fail)$/i;
const TOTALS = /(current|final|override) (score|points|grade)$/i;
const MAY_BE_PASS_OR_FAIL =
  "The grades that were there are all full marks or 0. If the assignment is complete/incomplete, Canvas will take any score above 0 for complete, so set it to Points first.";

export function readBook(sheet: Sheet, wanted: Wanted): Omit<Book, "lms"> | undefined {
  const { idColumn, section } = layoutOf(sheet);
  if (idColumn < 0 || section <= idColumn) return undefined;
  const people = peopleIn(sheet.body, (cells) => ({
    id: cells[idColumn]?.trim() ?? "",
    name: nameIn(cells.slice(0, idColumn)),
    schoolIds: cells.slice(idColumn + 1, section),
  }));
  const pointsRow = pointsRowOf(sheet, section, people);

  const { title, total } = wanted;
  const notes: string[] = [];
  let column = findColumn(sheet, section, people, wanted);
  if (column === undefined) {
    column = sheet.header.length;
    sheet.header.push(title);
    if (pointsRow) pointsRow[column] = sheet.format(total);
    notes.push(
      `The gradebook has no column for ${title}, so one was added, and Canvas will offer to create that assignment. To use an existing one, name it with --column.`,
    );
  }
  const maximum = pointsRow?.[column]?.trim() || undefined;
  if (!maximum) notes.push(`It gives no "Points Possible", so the scores are out of ${total}.`);

  return {
    people,
    column,
    notes,
    maximumOf: () => maximum,
    hasPolicies: true,
    comments: commentsOf(sheet, title),
    advice: { partial: checkForPoints(sheet, people, column, maximum) },
    whose: ownerFinder(people),
  };
}

/** By name in English, and otherwise by what the columns hold. */
function layoutOf(sheet: Sheet): { idColumn: number; section: number } {
  const { header, body } = sheet;
  if (sheet.at("Section") >= 0) return { idColumn: sheet.at("ID"), section: sheet.at("Section") };
  const isNumbered = (at: number): boolean =>
    body.some((cells) => cells[at]?.trim()) &&
    body.every((cells) => /^\d*$/.test(idKey(cells[at] ?? "")));
  const named = sheet.at("ID");
  return {
    idColumn: named >= 0 ? named : header.findIndex((_, at) => at > 0 && isNumbered(at)),
    section: header.findIndex((name) => ASSIGNMENT_ID.test(name)) - 1,
  };
}

function nameIn(cells: string[]): string {
  const parts = cells.map((cell) => cell.trim());
  return parts.filter(Boolean).join(", ");
}

/** In another language, it is the row of numbers above the first student. */
function pointsRowOf(sheet: Sheet, section: number, people: Person[]): string[] | undefined {
  const { body } = sheet;
  const named = body.find((cells) => cells.some((cell) => bare(cell) === "pointspossible"));
  if (named) return named;
  const above = body.slice(0, body.indexOf(people[0]?.rows[0]));
  return above.find((cells) => cells.slice(section + 1).some((cell) => sheet.number(cell) > 0));
}

/** Throws for a complete/incomplete assignment, and gives advice for one that may be that. */
function checkForPoints(
  sheet: Sheet,
  people: Person[],
  column: number,
  maximum?: string,
): string | undefined {
  const grades = people.flatMap(({ rows }) => rows[0][column]?.trim() || []);
  const verdict = grades.find((cell) => PASS_OR_FAIL.test(cell));
  if (verdict)
    throw userError`In ${sheet.name}, "${sheet.header[column]}" is a complete/incomplete assignment: it has the grade "${verdict}". Canvas would keep no score there. Set its "Display Grade as" to Points and export again, or leave out --gradebook.`;
  // Canvas itself exports such an assignment's grades as no points or all of them.
  const numbers = new Set(grades.map((cell) => sheet.number(cell)).filter((each) => each > 0));
  return numbers.size === 1 && numbers.has(sheet.number(maximum)) ? MAY_BE_PASS_OR_FAIL : undefined;
}

function ownerFinder(people: Person[]): Book["whose"] {
  const withId = indexBy(people, ({ id }) => [id]);
  const withName = indexBy(people, ({ name }) => [bare(name)]);
  return ({ id, name }) => {
    const found = withId(id);
    const namesakes = withName(bare(name));
    if (found.length > 1) return fitsSeveral(found);
    if (found.length === 1 && namesakes.length > 0 && !namesakes.includes(found[0]))
      return `The file has the name of ${namesakes[0].name}, but the id of ${found[0].name}.`;
    return found;
  };
}

function commentsOf(sheet: Sheet, title: string): Book["comments"] {
  const column = sheet.at("Notes");
  if (column < 0) return undefined;
  return { column, withReasons: (cell, reasons) => withNote(cell, title, reasons) };
}

/** A student has one note for all assignments, so each has its own part of it, in brackets. */
function withNote(note: string, title: string, reasons: string[]): string {
  const plain = (text: string): string => text.replace(/[[\]\s]+/g, " ").trim();
  const lead = `[${plain(title)}: `;
  const rest = note.replace(/ ?\[[^\]]*\]/g, (part) => (part.trim().startsWith(lead) ? "" : part));
  const room = MAX_NOTE - rest.length - lead.length - 2;
  if (reasons.length === 0 || room < 10) return rest;
  return `${rest} ${lead}${clip(plain(reasons.join("; ")), room)}]`.trimStart();
}

/** Undefined if the gradebook has no column for the assignment yet. */
function findColumn(
  sheet: Sheet,
  section: number,
  people: Person[],
  { title, named }: Wanted,
): number | undefined {
  const wanted = named ?? title;
  const assignments = sheet.header
    .slice(section + 1)
    .filter((name) => ASSIGNMENT_ID.test(name) || !TOTALS.test(name));
  const exact = assignments.filter((name) =>
    [name, name.replace(ASSIGNMENT_ID, "")].some((each) => bare(each) === bare(wanted)),
  );
  const matches =
    exact.length > 0 ? exact : assignments.filter((name) => bare(name).includes(bare(wanted)));
  const refusal = (problem: string, choices: string[]): Error =>
    userError`${sheet.name} has ${problem} for "${wanted}". Choose one with --column: ${choices.map((name) => `"${name}"`).join(", ")}.`;
  if (matches.length > 1) throw refusal("several columns", matches);
  if (matches.length === 0 && named !== undefined) throw refusal("no column", assignments);
  if (matches.length === 0) return undefined;

  const column = sheet.header.indexOf(matches[0]);
  const isGuess = exact.length === 0 && named === undefined;
  if (isGuess && people.some(({ rows }) => /\d/.test(rows[0][column] ?? "")))
    throw userError`The nearest column in ${sheet.name} is "${matches[0]}", and it has grades already. If it is the right one, add --column "${matches[0]}".`;
  return column;
}
