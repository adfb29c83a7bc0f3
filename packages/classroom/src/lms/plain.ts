// A folder, a zip or one file for each student, named by the student's id.
import { groupBy } from "@gridbook/common";
import type { DownloadEntry } from "../download/entries";
import type { Lms, Owner } from "./lms";

const HANDED_IN = /^(.+?)(\.(ts|js|md|txt|java|pdf|docx|zip|rar|7z|tar|t?gz))+$/i;
const INSTRUCTORS_NOTE = /^(readme|notes)([-_ ][^.]*)?\.(md|txt|pdf|docx)$/i;
/** A date, and any time after it. */
const WHEN =
  /(20\d\d[- .]\d\d[- .]\d\d|(\p{L}{3,9}\.? \d\d?,|\d\d?\.? \p{L}{3,9}\.?) 20\d\d)([- T.:h]+\d{1,6})*( ?[AP]M)?/u;

function ownersOf({ path, kind }: DownloadEntry): Owner[] {
  const [first, ...rest] = path.split("/");
  if (rest.length > 0 || kind !== "file") return [{ id: first, name: first, file: rest.join("/") }];
  const id = HANDED_IN.exec(first)?.[1];
  return id && !INSTRUCTORS_NOTE.test(first) ? [{ id, name: id, file: first }] : [];
}

export const plain: Lms = {
  name: "a folder per student",
  ids: "unknown",
  async readNames(entries) {
    // This is how the attempts in a download from an unknown LMS would look.
    const timeless = (id: string): string => id.replaceAll("_", " ").replace(WHEN, "\0");
    const dated = entries.flatMap(ownersOf).filter(({ id }) => timeless(id).includes("\0"));
    const alike = groupBy(new Set(dated.map(({ id }) => id)), timeless);
    return (entry) =>
      ownersOf(entry).map((owner) => {
        const other = alike.get(timeless(owner.id))?.find((id) => id !== owner.id);
        const doubt =
          other && `Only a date tells it from ${other}, so they may be one student's attempts.`;
        return { ...owner, doubt };
      });
  },
};
