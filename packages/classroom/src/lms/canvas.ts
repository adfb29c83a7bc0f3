// Canvas's download, "name_user_attachment_file". An id is always a person's: a group's work bears
// the group's name, and one member's id. If its members are graded one by one, each has an entry,
// with the same attachment.
import { isCode } from "../download/file-names";
import { isSameName } from "../names";
import { readBook } from "./canvas-book";
import type { Lms, Owner, Parcel } from "./lms";
import { indexBy } from "./people";

const ANONYMOUS =
  /^(?<late>LATE_)?(?<id>anon_[A-Za-z0-9]+)_(?:(?<team>\d+_(?<file>.+))|(?:text|link)\.html)$/;
const TEXT_ENTRY = /^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_(?:text|link)\.html$/;
/** It matches at each place where the name could end. */
const UPLOAD = /(?=_(?<late>LATE_)?(?<id>\d+)_(?<team>\d+_(?<file>.+)))/g;

export const canvas: Lms = {
  name: "Canvas",
  ids: "own",
  async readNames(entries, book) {
    const withId = indexBy(book?.lms === canvas ? book.people : [], ({ id }) => [id]);
    const sure = entries.map(({ path }) => readingsOf(path)).filter(({ length }) => length === 1);
    const plainlyNamed = new Set(sure.map(([{ name, id }]) => `${name}_${id}`));
    // An id's being in the gradebook proves nothing, since attachments are numbered too.
    const isConfirmed = ({ id, name }: Owner): boolean =>
      plainlyNamed.has(`${name}_${id}`) || withId(id).some((each) => isSameName(each.name, name));

    return ({ kind, path }) => {
      const readings = kind === "folder" ? [] : readingsOf(path);
      if (readings.length < 2) return readings;
      const confirmed = readings.filter(isConfirmed);
      return confirmed.length === 1 ? confirmed : [inDoubt(path, readings)];
    };
  },
  readBook,
  upload: { place: 'Canvas, with "Re-Upload Submissions"', parcelFor },
};

function inDoubt(path: string, readings: Owner[]): Owner {
  const id = readings.map((each) => each.id).join(" or ");
  const doubt = `The name ${path} could mean user ${id}.`;
  return { ...readings[readings.length - 1], name: readings[0].name, id, doubt };
}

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
  const anonymous = ANONYMOUS.exec(path)?.groups;
  if (anonymous) return [uploadOf("", anonymous)];
  const text = TEXT_ENTRY.exec(path)?.groups;
  if (text) return [{ id: text.id, name: text.name, file: "", isLate: Boolean(text.late) }];
  const uploads = [...path.matchAll(UPLOAD)].map(({ index, groups = {} }) =>
    uploadOf(path.slice(0, index), groups),
  );
  // Names are in lower case, so this is the mark.
  return uploads.filter(({ name }) => !name.includes("_LATE"));
}

function uploadOf(name: string, { late, id, team, file = "" }: Record<string, string>): Owner {
  return { id, name, file, isLate: Boolean(late), team, mayBeGroup: true };
}
