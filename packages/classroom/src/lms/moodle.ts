// Moodle's download, "Name_id_assignsubmission_file", and its grading worksheet. The id is a
// participant's or a group's. The two are numbered apart, so only the name can say which it is.
import { userError } from "@gridbook/common";
import type { Sheet } from "../gradebook/sheet";
import { groupBy } from "../group-by";
import { isSameName } from "../names";
import { pathOf, type Book, type Lms, type Parcel, type Person, type Wanted } from "./lms";
import { fitsSeveral, indexBy, peopleIn } from "./people";

const NAME =
  /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext)(?:_?\/|_)(?<file>.*)$/;
/** "Participant 12", in any language. */
const IDENTIFIER = /^(\D*)(\d+)\s*$/;

export const moodle: Lms = {
  name: "Moodle",
  ids: "own",
  readNames: async () => (entry) => {
    const { name, id, file } = NAME.exec(pathOf(entry))?.groups ?? {};
    return name ? [{ id: id ?? name, name, file }] : [];
  },
  readBook,
  upload: { place: 'Moodle, with "Upload multiple feedback files in a zip"', parcelFor },
};

function parcelFor(origin: string): Parcel | undefined {
  const { name, id } = NAME.exec(origin)?.groups ?? {};
  // Moodle finds the id by counting underscores.
  const folder =
    id && `${name.replaceAll("_", " ").replace(/^[.~]+/, "")}_${id}_assignsubmission_file_`;
  return folder ? { name: `${folder}/feedback.html`, form: "page" } : undefined;
}

/** Moodle shows a comment as HTML. The class tells these lines from the instructor's own. */
const REASON = /<p class="gridbook">.*?<\/p>/g;
const reasonOf = (text: string): string =>
  `<p class="gridbook">${text.replace(/[&<>\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</p>`;

/** A group's name as it is in a file's name. No looser, or "Team 1.1" would be "Team 11". */
const asFileName = (name = ""): string =>
  name
    .normalize()
    .replace(/[&<>"`|':\\/]/g, "")
    .replace(/[_\s]+/g, " ")
    .trim();

/** The columns are the identifier, the name, others such as the group, the grade and its maximum. */
function readBook(sheet: Sheet, { named }: Wanted): Omit<Book, "lms"> | undefined {
  const { header, body } = sheet;
  const isEnglish = sheet.at("Identifier") >= 0;
  const identifier = Math.max(0, sheet.at("Identifier"));
  const partsOf = (cells: string[]): string[] => IDENTIFIER.exec(cells[identifier]) ?? [];
  const participant = (body[0] && partsOf(body[0])[1]) ?? "";
  const isTranslated = participant && body.every((cells) => partsOf(cells)[1] === participant);
  if (!isEnglish && !isTranslated) return undefined;

  const column = gradeColumn(sheet, named ?? (isEnglish ? "Grade" : undefined));
  const maximum = isEnglish ? sheet.at("Maximum grade") : column + 1;
  const nameColumn = isEnglish ? sheet.at("Full name") : 1;
  const between = [...header.keys()].slice(2, column);
  const groupColumns = isEnglish ? [sheet.at("Group")] : between;
  const people = peopleIn(body, (cells) => ({
    id: partsOf(cells)[2] ?? "",
    name: cells[nameColumn]?.trim() ?? "",
    schoolIds: isEnglish
      ? ["Email address", "ID number", "Username"].map((name) => cells[sheet.at(name)] ?? "")
      : between.map((at) => cells[at] ?? "").filter((cell) => cell.includes("@")),
  }));
  const withId = indexBy(people, ({ id }) => [id]);

  /** Blind marking puts "Participant" for the name, and older releases put "Group-" before it. */
  function isNameOf({ name: own, rows: [cells] }: Person, name: string): boolean {
    const isOwn = (text: string): boolean => isSameName(text, own) || isSameName(text, participant);
    const isOwnGroup = (text: string): boolean =>
      groupColumns.some((at) => at < 0 || asFileName(cells[at]) === asFileName(text));
    return (
      isOwn(name) ||
      [...name.matchAll(/-/g)].some(
        ({ index }) => isOwnGroup(name.slice(0, index)) && isOwn(name.slice(index + 1)),
      )
    );
  }

  const groups = groupColumns.flatMap((at) => [
    ...groupBy(people, ({ rows }) => rows[0][at] ?? ""),
  ]);
  /** The members of each group that would have this name in a download. */
  const groupsNamed = (name: string): Person[][] =>
    groups
      .filter(([cell]) => cell.trim() && asFileName(cell) === asFileName(name))
      .map(([, members]) => members);

  return {
    people,
    column,
    notes: [],
    explain(cells, reasons) {
      const at = sheet.at("Feedback comments");
      if (at >= 0)
        cells[at] = (cells[at] ?? "").replace(REASON, "") + reasons.map(reasonOf).join("");
    },
    // Moodle does not group thousands, and one more zero makes plain that 10,000 is ten.
    maximumOf: (cells) => cells[maximum]?.replace(/^\d+[.,]000$/, "$&0"),
    whose({ id, name }) {
      const [group, otherGroup] = groupsNamed(name);
      const found = withId(id).filter((person) => isNameOf(person, name));
      if (otherGroup) return `More than one group in the worksheet could be "${name}".`;
      if (found.length > 1) return fitsSeveral(found);
      if (group && found[0] && !group.includes(found[0]))
        return `"${name}" could be a group, or participant ${id}.`;
      if (group || found[0] || withId(id).length === 0) return group ?? found;
      return `Participant ${id} has another name, and no group is named "${name}". Export this assignment's worksheet again, with its groups.`;
    },
  };
}

function gradeColumn(sheet: Sheet, named?: string): number {
  const { header, body } = sheet;
  // In any language, the grade is empty or a number, and the maximum after it never varies.
  const likely = [...header.keys()].filter((at) =>
    body.every(
      (cells) =>
        /^[\d.,\s]*$/.test(cells[at] ?? "") &&
        /^[1-9][\d.,]*$/.test(cells[at + 1] ?? "") &&
        cells[at + 1] === body[0][at + 1],
    ),
  );
  const column = named !== undefined ? sheet.at(named) : likely.length === 1 ? likely[0] : -1;
  if (column >= 0) return column;
  throw userError`${sheet.name} has no column ${named ? `"${named}"` : "that is clearly the grade"}. Name the grade column with --column: ${header.map((name) => `"${name}"`).join(", ")}.`;
}
