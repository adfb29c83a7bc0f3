// Canvas's download, "name_user_attachment_file", and its gradebook export. An id is always a
// person's: a group's work bears the group's name, and one member's id.
import { clip, userError } from "@gridbook/common";
import { isCode } from "../download/file-names";
import type { Sheet } from "../gradebook/sheet";
import { bare, idKey, isSameName } from "../names";
import type { Book, Lms, Owner, Parcel, Person, Wanted } from "./lms";
import { fitsSeveral, indexBy, peopleIn } from "./people";

const ANONYMOUS = /^(LATE_)?(anon_[A-Za-z0-9]+)_(?:\d+_(.+)|(?:text|link)\.html)$/;
const TEXT_ENTRY = /^(.*?)_(LATE_)?(\d+)_(?:text|link)\.html$/;
const UPLOAD = /(?=_(LATE_)?(\d+)_\d+_(.+))/g;
const ASSIGNMENT_ID = / \(\d+\)\s*$/;
const MAX_NOTE = 255;
const TOTALS = /(current|final|override) (score|points|grade)$/i;

export const canvas: Lms = {
  name: "Canvas",
  ids: "own",
  async readNames(entries, book) {
    const withId = indexBy(book?.lms === canvas ? book.people : [], ({ id }) => [id]);
    const sure = entries.map(({ path }) => readingsOf(path)).filter(({ length }) => length === 1);
    const plainlyNamed = new Set(sure.map(([{ name, id }]) => `${name}_${id}`));
    const isConfirmed = ({ id, name }: Owner): boolean =>
      plainlyNamed.has(`${name}_${id}`) || withId(id).some((each) => isSameName(each.name, name));

    return ({ kind, path }) => {
      const readings = kind === "folder" ? [] : readingsOf(path);
      if (readings.length < 2) return readings;
      // An id's being in the gradebook proves nothing, since attachments are numbered too.
      const confirmed = readings.filter(isConfirmed);
      if (confirmed.length === 1) return confirmed;
      const id = readings.map((each) => each.id).join(" or ");
      const doubt = `The name ${path} could mean user ${id}.`;
      return [{ ...readings.at(-1)!, name: readings[0].name, id, doubt }];
    };
  },
  readBook,
  upload: { place: 'Canvas, with "Re-Upload Submissions"', parcelFor },
};

/** Canvas shows it under the name of the student's own file, so it must be of that kind. */
function parcelFor(origin: string): Parcel | undefined {
  if (!readingsOf(origin)[0]?.file) return undefined;
  // Canvas takes a last part that starts with "link" for a web address, and drops the file.
  const name = origin.replace(/_(link[^_]*)$/, "_my-$1");
  if (/\.zip$/i.test(name)) return { name, form: "zip" };
  return isCode(name) ? { name, form: "code" } : undefined;
}

/** A name may end in "_1", and a file may start with "1_", so there can be several. */
function readingsOf(path: string): Owner[] {
  if (path.includes("/")) return [];
  const [, lateAnon, anon, file = ""] = ANONYMOUS.exec(path) ?? [];
  if (anon) return [{ id: anon, name: "", file, isLate: Boolean(lateAnon) }];
  const [, name, late, id] = TEXT_ENTRY.exec(path) ?? [];
  if (id) return [{ id, name, file: "", isLate: Boolean(late) }];
  return [...path.matchAll(UPLOAD)].flatMap(({ index, 1: late, 2: id, 3: file }) => {
    const name = path.slice(0, index);
    // Names are in lower case, so this is the mark.
    return name.includes("_LATE") ? [] : { id, name, file, isLate: Boolean(late) };
  });
}

/** The columns are the name, the id, the school's ids, the section, and then the assignments. */
function readBook(sheet: Sheet, wanted: Wanted): Omit<Book, "lms"> | undefined {
  const { header, body } = sheet;
  const isEnglish = sheet.at("Section") >= 0;
  const section = isEnglish
    ? sheet.at("Section")
    : header.findIndex((name) => ASSIGNMENT_ID.test(name)) - 1;
  const isNumbered = (_: string, at: number): boolean =>
    at > 0 &&
    body.some((cells) => cells[at]?.trim()) &&
    body.every((cells) => /^\d*$/.test(idKey(cells[at] ?? "")));
  const idColumn = sheet.at("ID") >= 0 || isEnglish ? sheet.at("ID") : header.findIndex(isNumbered);
  if (idColumn < 0 || section <= idColumn) return undefined;

  const people = peopleIn(body, (cells) => ({
    id: cells[idColumn]?.trim() ?? "",
    name: cells
      .slice(0, idColumn)
      .flatMap((cell) => cell.trim() || [])
      .join(", "),
    schoolIds: cells.slice(idColumn + 1, section),
  }));
  const pointsRow =
    body.find((cells) => cells.some((cell) => bare(cell) === "pointspossible")) ??
    body
      .slice(0, body.indexOf(people[0]?.rows[0]))
      .find((cells) => cells.slice(section + 1).some((cell) => sheet.number(cell) > 0));

  const { title, total } = wanted;
  const notes: string[] = [];
  const assignments = header
    .slice(section + 1)
    .filter((name) => ASSIGNMENT_ID.test(name) || !TOTALS.test(name));
  const existing = findColumn(sheet, assignments, people, wanted);
  const column = existing ?? header.push(title) - 1;
  if (existing === undefined) {
    notes.push(
      `The gradebook has no column for ${title}, so one was added, and Canvas will offer to create that assignment. To use an existing one, name it with --column.`,
    );
    if (pointsRow) pointsRow[column] = sheet.format(total);
  }
  const maximum = pointsRow?.[column]?.trim() || undefined;
  if (!maximum) notes.push(`It gives no "Points Possible", so the scores are out of ${total}.`);

  const withId = indexBy(people, ({ id }) => [id]);
  const withName = indexBy(people, ({ name }) => [bare(name)]);
  return {
    people,
    column,
    notes,
    maximumOf: () => maximum,
    explain(cells, reasons) {
      const at = sheet.at("Notes");
      if (at >= 0) cells[at] = withNote(cells[at] ?? "", title, reasons);
    },
    whose({ id, name }) {
      const [found, namesakes] = [withId(id), withName(bare(name))];
      if (found.length > 1) return fitsSeveral(found);
      if (found.length === 1 && namesakes.length > 0 && !namesakes.includes(found[0]))
        return `The file has the name of ${namesakes[0].name}, but the id of ${found[0].name}.`;
      return found;
    },
  };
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

function findColumn(
  sheet: Sheet,
  assignments: string[],
  people: Person[],
  { title, named }: Wanted,
): number | undefined {
  const wanted = named ?? title;
  const exact = assignments.filter((name) =>
    [name, name.replace(ASSIGNMENT_ID, "")].some((each) => bare(each) === bare(wanted)),
  );
  const matches =
    exact.length > 0 ? exact : assignments.filter((name) => bare(name).includes(bare(wanted)));
  const column = sheet.header.indexOf(matches[0]);
  const isGuess = exact.length === 0 && named === undefined;
  const hasGrades = people.some(({ rows }) => /\d/.test(rows[0][column] ?? ""));
  if (matches.length === 1 && isGuess && hasGrades)
    throw userError`The nearest column in ${sheet.name} is "${matches[0]}", and it has grades already. If it is the right one, add --column "${matches[0]}".`;
  if (matches.length === 1) return column;
  if (matches.length > 1 || named !== undefined)
    throw userError`${sheet.name} has ${matches.length > 1 ? "several columns" : "no column"} for "${wanted}". Choose one with --column: ${(matches.length > 1 ? matches : assignments).map((name) => `"${name}"`).join(", ")}.`;
  return undefined;
}
