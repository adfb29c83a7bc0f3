// A Moodle grading worksheet.
import { UserError } from "@gridbook/sandbox";
import type { Adapter } from "./lms";
import { bare } from "./sheet";

const letters = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^a-z]/g, "");

export const moodle: Adapter = (sheet, { named = "Grade" }) => {
  const { header, body } = sheet;
  const identifier = sheet.at("Identifier");
  // A worksheet in another language shows itself by a first column such as "Teilnehmer/in 12".
  const isTranslated = body.length > 0 && body.every(([first]) => /^\D{6,}\d+$/.test(first));
  if (identifier < 0 && !isTranslated) return undefined;

  const people = body.flatMap((cells) => {
    const id = /\d+(?=\s*$)/.exec(cells[Math.max(0, identifier)])?.[0];
    return id ? [{ id, name: cells[sheet.at("Full name")]?.trim() ?? "", cells }] : [];
  });
  const column = sheet.at(named);
  if (column < 0)
    throw new UserError(
      `${sheet.name} has no column "${named}". Name the grade column with --column: ${header.map((name) => `"${name}"`).join(", ")}.`,
    );
  // In a worksheet in another language, the maximum follows the grade.
  const maximum = identifier >= 0 ? sheet.at("Maximum grade") : column + 1;

  return {
    name: "Moodle",
    ids: "moodle",
    people,
    column,
    notes: [],
    maximumOf: ({ cells }) => cells[maximum],
    membersOf({ name }, match) {
      // A group's id looks just like a participant's, so the name must agree too.
      if (match && (!match.name || letters(match.name) === letters(name))) return [match];
      return people.filter(
        ({ cells }) => bare(name) && bare(cells[sheet.at("Group")] ?? "") === bare(name),
      );
    },
  };
};
