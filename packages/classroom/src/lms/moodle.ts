// Moodle's download, "Name_id_assignsubmission_file", and its grading worksheet.
import type { Sheet } from "../gradebook/sheet";
import { pathOf, type Book, type Lms, type Parcel, type Person, type Wanted } from "./lms";
import { type Columns, columnsOf } from "./moodle-columns";
import { ownerFinder } from "./moodle-owners";
import { readStatus, type Statuses, timingFrom } from "./moodle-status";
import { peopleIn } from "./people";

const NAME =
  /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext)(?:_?\/|_)(?<file>.*)$/;
/** "Participant 12", in any language. */
const IDENTIFIER = /^(?<word>\D*)(?<id>\d+)\s*$/;
const NO = /^(no|nein|non|nee|não|nej|nei|нет|いいえ|否)$/i;

const OVERWRITE_BOX =
  '"Allow updating records that have been modified more recently in Moodle than in the spreadsheet"';
const FRESH_WORKSHEET =
  "It then also overwrites any grade that was changed there since the download, so use a fresh worksheet.";
const ADVICE = {
  regrade: `If you have imported these grades before, tick ${OVERWRITE_BOX} when you upload. Otherwise Moodle skips the rows that were graded since this worksheet was downloaded. ${FRESH_WORKSHEET}`,
  zero: "Some versions of Moodle do not import a grade of 0. Look for the zeros on its confirmation page.",
};
const TRANSLATED_TIMES = `When you upload, tick ${OVERWRITE_BOX}. Moodle reads back only English dates, and otherwise skips each row that has the time of a grade. ${FRESH_WORKSHEET}`;

export const moodle: Lms = {
  name: "Moodle",
  ids: "own",
  hasTimesInBook: true,
  readNames: async () => (entry) => {
    const { name, id, file } = NAME.exec(pathOf(entry))?.groups ?? {};
    return name ? [{ id: id ?? name, name, file }] : [];
  },
  readBook,
  upload: {
    place: 'Moodle, with "Upload feedback files in a zip"',
    order: `Do that after you import the grades. If it goes first, Moodle skips them all, unless you tick ${OVERWRITE_BOX}.`,
    parcelFor,
  },
};

function parcelFor(origin: string): Parcel | undefined {
  const { name, id } = NAME.exec(origin)?.groups ?? {};
  if (!id) return undefined;
  // Moodle finds the id by counting underscores.
  const plainName = name.replaceAll("_", " ").replace(/^[.~]+/, "");
  return { name: `${plainName}_${id}_assignsubmission_file_/feedback.html`, form: "page" };
}

function readBook(sheet: Sheet, { named }: Wanted): Omit<Book, "lms"> | undefined {
  const isEnglish = sheet.at("Identifier") >= 0;
  const identifier = Math.max(0, sheet.at("Identifier"));
  const words = sheet.body.map((cells) => IDENTIFIER.exec(cells[identifier])?.groups?.word);
  const participant = words[0] ?? "";
  const isTranslated = participant && words.every((word) => word === participant);
  if (!isEnglish && !isTranslated) return undefined;

  const columns = columnsOf(sheet, isEnglish, named);
  const all = sheet.body.map((cells) => readStatus(cells[columns.status]));
  const statuses = {
    isKnownLanguage: isEnglish || all.some(({ isSubmitted, isDraft }) => isSubmitted || isDraft),
    hasDueDate: all.some(({ showsDueDate }) => showsDueDate),
  };
  const people = peopleIn(sheet.body, (cells) => personIn(cells, identifier, columns, statuses));
  return {
    people,
    column: columns.grade,
    notes: notesOn(sheet, columns, isEnglish, statuses),
    // Comments are exported as plain text and imported as HTML, which loses links and "<boolean>".
    leftOut: columns.comments,
    isCapped: true,
    advice: ADVICE,
    // Moodle does not group thousands, and one more zero makes plain that 10,000 is ten.
    maximumOf: (cells) => cells[columns.maximum]?.replace(/^\d+[.,]000$/, "$&0"),
    whose: ownerFinder(people, columns.groups, participant),
  };
}

function personIn(
  cells: string[],
  identifier: number,
  columns: Columns,
  statuses: Statuses,
): Omit<Person, "rows"> {
  const cell = (at: number): string => cells[at]?.trim() ?? "";
  const status = readStatus(cells[columns.status]);
  return {
    id: IDENTIFIER.exec(cell(identifier))?.groups?.id ?? "",
    name: cell(columns.name < 0 ? identifier : columns.name),
    schoolIds: columns.schoolIds.map(cell),
    isLocked: columns.canBeChanged.some((at) => NO.test(cell(at))),
    isDraft: status.isDraft,
    timing: timingFrom(status, cell(columns.submissionTime), statuses),
  };
}

function notesOn(sheet: Sheet, columns: Columns, isEnglish: boolean, statuses: Statuses): string[] {
  const hasAny = (at: number, form: RegExp): boolean =>
    sheet.body.some((cells) => form.test(cells[at] ?? ""));
  const notes: string[] = [];
  if (!isEnglish && hasAny(columns.gradeTime, /\d/)) notes.push(TRANSLATED_TIMES);
  if (sheet.at("Marking workflow state") >= 0)
    notes.push(
      'The assignment has a marking workflow, so students see no grade until you set their state to "Released".',
    );
  if (!statuses.isKnownLanguage)
    notes.push(
      "Drafts, reopened attempts and overrides are not marked, since a status is read only in English, German, French or Spanish.",
    );
  if (hasAny(columns.comments, /\[Gridbook: /))
    notes.push(
      'Some comments in Moodle have a "[Gridbook: …]" from an earlier run. Runs leave comments alone, so correct one there if its adjustment changes.',
    );
  return notes;
}
