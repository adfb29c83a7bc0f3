// A Canvas gradebook export.
import { UserError } from "@gridbook/sandbox";
import type { Adapter, Person } from "./lms";
import { bare, type Sheet } from "./sheet";

const TOTALS = /(current|final|override) (score|points|grade)$/i;

export const canvas: Adapter = (sheet, { title, total, named }) => {
  if (sheet.at("ID") < 0 || sheet.at("Section") < 0) return undefined;
  const people = sheet.body.flatMap((cells) => {
    const id = cells[sheet.at("ID")]?.trim();
    return id ? [{ id, name: cells[0].trim(), cells }] : [];
  });
  const pointsRow = sheet.body.find(([first]) => bare(first) === "pointspossible");
  const notes: string[] = [];
  const existing = findColumn(sheet, people, title, named);
  const column = existing ?? sheet.header.push(title) - 1;
  if (existing === undefined) {
    notes.push(
      `The gradebook has no column for ${title}, so one was added, and Canvas will offer to create that assignment. To use an existing one, name it with --column.`,
    );
    if (pointsRow) pointsRow[column] = sheet.format(total);
  }
  if (!pointsRow) notes.push(`It has no "Points Possible" row, so the scores are out of ${total}.`);
  return {
    name: "Canvas",
    ids: "canvas",
    people,
    column,
    notes,
    maximumOf: () => pointsRow?.[column],
  };
};

function findColumn(
  sheet: Sheet,
  people: Person[],
  title: string,
  named?: string,
): number | undefined {
  const wanted = named ?? title;
  const assignments = sheet.header.filter(
    (name, at) => at > sheet.at("Section") && !TOTALS.test(name),
  );
  const exact = assignments.filter((name) =>
    [name, name.replace(/ \(\d+\)\s*$/, "")].some((each) => bare(each) === bare(wanted)),
  );
  const matches =
    exact.length > 0 ? exact : assignments.filter((name) => bare(name).includes(bare(wanted)));
  const column = sheet.header.indexOf(matches[0]);
  const isGuess = exact.length === 0 && named === undefined;
  if (matches.length === 1 && isGuess && people.some(({ cells }) => /\d/.test(cells[column] ?? "")))
    throw new UserError(
      `The nearest column in ${sheet.name} is "${matches[0]}", and it has grades already. If it is the right one, add --column "${matches[0]}".`,
    );
  if (matches.length === 1) return column;
  if (matches.length > 1 || named !== undefined)
    throw new UserError(
      `${sheet.name} has ${matches.length > 1 ? "several columns" : "no column"} for "${wanted}". Choose one with --column: ${(matches.length > 1 ? matches : assignments).map((name) => `"${name}"`).join(", ")}.`,
    );
  return undefined;
}
