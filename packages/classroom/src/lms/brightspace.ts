// A Brightspace download: "7-99 - Ann Lee - Sep 4, 2026 935 PM", then a file or a folder's files.
// Some sites have "7-99 - username_Ann Lee_Sep 4, 2026 935 PM_file".
import { pathOf, type Lms } from "./lms";

const WITH_UNDERSCORES =
  /^(\d+-\d+ - )(?:[^/]*_)??([^/_]+)_([^/_]*\d{4}[^/_]*\s\d{3,4}(?:\s?[AP]M)?)(?:_|(?=\/))\/?/;
const NAME =
  /^(?<id>\d+-\d+) - (?<name>[^/]+?) ?- (?<when>(?<day>(?:(?! - )[^/])*?\d{4}(?:(?! - )[^/])*?)\s(?<hour>\d\d?)[:_.h]?(?<minute>\d\d)(?:\s?(?<half>[^\d\s/-][^\d/-]{0,5}?))?)(?:\/| - )(?<file>.*)$/;
/** `Date.parse` guesses at any other date, and takes 04.09.2026 for April. */
const CLEAR_DAY =
  /^\d{4}-\d\d-\d\d$|\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\b/i;

export const brightspace: Lms = {
  name: "Brightspace",
  ids: "own",
  readNames: async () => (entry) => {
    const path = pathOf(entry);
    const parts = (NAME.exec(path) ?? NAME.exec(path.replace(WITH_UNDERSCORES, "$1$2 - $3/")))
      ?.groups;
    if (!parts) return [];
    const { id, name, when, day, hour, minute, half = "", file } = parts;
    const time = CLEAR_DAY.test(day) ? Date.parse(`${day} ${hour}:${minute} ${half}`) : Number.NaN;
    // Attempts in no known order are looked at together, so their files need telling apart.
    return [{ id, name, time, file: file && Number.isNaN(time) ? `${when}/${file}` : file }];
  },
};
