// Moodle's download, "Name_id_assignsubmission_file", and its grading worksheet. The id is a
// participant's or a group's. The two are numbered apart, so only the name can say which it is.
import { groupBy, userError } from "@gridbook/common";
import type { Sheet } from "../gradebook/sheet";
import { isSameName, isSamePerson } from "../names";
import { pathOf, type Book, type Lms, type Parcel, type Person, type Wanted } from "./lms";
import { withReasons } from "./moodle-comments";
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

/** Moodle's words in English and German. A refusal is read in a few more languages. */
const SCALE = /^(scale|skala)$/i;
const NO = /^(no|nein|non|nee|não|nej|nei|нет|いいえ|否)$/i;
const SUBMITTED = /^(submitted|zur bewertung abgegeben)/i;
const DRAFT = /^(draft|entwurf)/i;
const LATE = /\d \p{L}+ (late|zu spät)(?!\p{L})/iu;
/** A time in any language, or the mark for none. */
const TIME = /^-$|\d{4}.*\d[:.h]\d\d/;

const ADVICE = {
  regrade:
    'If you have imported these grades before, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet" when you upload. Otherwise Moodle skips the rows that were graded since this worksheet was downloaded. It then also overwrites what was changed there since, so use a fresh worksheet.',
  zero: "Some versions of Moodle do not import a grade of 0. Look for the zeros on its confirmation page.",
};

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

  const scale = header.find((name) => SCALE.test(name.trim()));
  if (scale)
    throw userError`${sheet.name} has a column "${scale}", so the assignment is graded by a scale, and Moodle would drop every score. Set its grade type to Point and download the worksheet again, or leave out --gradebook.`;
  const column = gradeColumn(sheet, named ?? (isEnglish ? "Grade" : undefined));
  const maximum = isEnglish ? sheet.at("Maximum grade") : column + 1;
  const nameColumn = isEnglish ? sheet.at("Full name") : 1;
  const between = [...header.keys()].slice(2, column);
  const groupColumns = isEnglish ? [sheet.at("Group")] : between;
  // A marking workflow's column may come between the maximum and this one.
  const lockColumns = isEnglish ? [sheet.at("Grade can be changed")] : [column + 2, column + 3];
  const status = sheet.at("Status");
  const statusOf = (cells: string[]): string => (cells[status] ?? "").replace(/\s+/g, " ").trim();
  const knowsStatus = isEnglish || body.some((cells) => SUBMITTED.test(statusOf(cells)));
  const people = peopleIn(body, (cells) => ({
    isLocked: lockColumns.some((at) => NO.test(cells[at]?.trim() ?? "")),
    isDraft: DRAFT.test(statusOf(cells)),
    isLate: knowsStatus && statusOf(cells) ? LATE.test(statusOf(cells)) : undefined,
    id: partsOf(cells)[2] ?? "",
    name: cells[nameColumn]?.trim() ?? "",
    schoolIds: isEnglish
      ? ["Email address", "ID number", "Username"].map((name) => cells[sheet.at(name)] ?? "")
      : between.map((at) => cells[at] ?? "").filter((cell) => cell.includes("@")),
  }));
  const withId = indexBy(people, ({ id }) => [id]);

  /** Blind marking puts "Participant" for the name, and older releases put "Group-" before it. */
  function isNameOf({ name: own, rows: [cells] }: Person, name: string): boolean {
    const isOwn = (text: string): boolean =>
      isSamePerson(text, own) || isSameName(text, participant);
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
  /** Each group, under the name that it would have in a download. */
  const groupsNamed = groupBy(
    groups.filter(([cell]) => cell.trim()),
    ([cell]) => asFileName(cell),
  );
  const comments = isEnglish ? sheet.at("Feedback comments") : lastAfterTimes(sheet);

  return {
    people,
    column,
    notes: knowsStatus
      ? []
      : [
          "Drafts and late work are not marked, since only an English or German worksheet's status is read.",
        ],
    comments: comments < 0 ? undefined : { column: comments, withReasons },
    isCapped: true,
    advice: ADVICE,
    // Moodle does not group thousands, and one more zero makes plain that 10,000 is ten.
    maximumOf: (cells) => cells[maximum]?.replace(/^\d+[.,]000$/, "$&0"),
    whose({ id, name }) {
      const [[, group] = [], otherGroup] = groupsNamed.get(asFileName(name)) ?? [];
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

/** In any language the comments, if there are any, come last, right after the time of the grade. */
function lastAfterTimes({ header, body }: Sheet): number {
  const isTimes = (at: number): boolean =>
    body.every((cells) => TIME.test(cells[at]?.trim() ?? ""));
  return isTimes(header.length - 2) && !isTimes(header.length - 1) ? header.length - 1 : -1;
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
  throw userError`${sheet.name} has no column ${named ? `"${named}"` : "that is clearly the grade"}. Name the grade column with --column: ${header.map((name) => `"${name}"`).join(", ")}. If the assignment is graded by a scale, set its grade type to Point first, since Moodle would drop every score.`;
}
