// A Brightspace download: "7-99 - Ann Lee - Sep 4, 2026 935 PM", then a file or a folder's files.
// Some sites have "7-99 - username_Ann Lee_Sep 4, 2026 935 PM_file".
import { pathOf, type Lms, type Owner } from "./lms";
import { localTimeIn } from "./times";

const WITH_UNDERSCORES =
  /^(\d+-\d+ - )(?:[^/]*_)??([^/_]+)_([^/_]*\d{4}[^/_]*\s\d{3,4}(?:\s?[AP]M)?)(?:_|(?=\/))\/?/;
const NAME =
  /^(?<id>\d+-\d+) - (?<name>[^/]+?) ?- (?<when>(?<day>(?:(?! - )[^/])*?\d{4}(?:(?! - )[^/])*?)\s(?<hour>\d\d?)[:_.h]?(?<minute>\d\d)(?:\s?(?<half>[^\d\s/-][^\d/-]{0,5}?))?)(?:\/| - )(?<file>.*)$/;

export const brightspace: Lms = {
  name: "Brightspace",
  ids: "own",
  readNames: async () => (entry) => ownersOf(pathOf(entry)),
  localTimeInName: (path) => ownersOf(path).at(0)?.time,
};

function ownersOf(path: string): Owner[] {
  const match = NAME.exec(path) ?? NAME.exec(path.replace(WITH_UNDERSCORES, "$1$2 - $3/"));
  if (!match?.groups) return [];
  const { id, name, when, day, hour, minute, half = "", file } = match.groups;
  const time = localTimeIn(`${day} ${hour}:${minute} ${half}`);
  if (time !== undefined) return [{ id, name, file, time, isLocalTime: true }];
  // Attempts in no known order are looked at together, so their files need telling apart.
  return [{ id, name, file: file && `${when}/${file}`, time: Number.NaN }];
}
