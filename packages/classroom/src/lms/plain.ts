// A folder, a zip or one file for each student, named by the student's id.
import type { Lms } from "./lms";

const HANDED_IN = /^(.+?)(\.(ts|js|txt|java|pdf|docx|zip|rar|7z|tar|t?gz))+$/i;
const INSTRUCTORS_NOTE = /^(readme|notes)([-_ ][^.]*)?\.(txt|pdf|docx)$/i;

export const plain: Lms = {
  name: "a folder per student",
  ids: "unknown",
  readNames: async () => (entry) => {
    const [first, ...rest] = entry.path.split("/");
    if (rest.length > 0 || entry.kind !== "file")
      return [{ id: first, name: first, file: rest.join("/") }];
    const id = HANDED_IN.exec(first)?.[1];
    return id && !INSTRUCTORS_NOTE.test(first) ? [{ id, name: id, file: first }] : [];
  },
};
