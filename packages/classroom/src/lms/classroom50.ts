// What `gh teacher download` writes: a clone named "classroom-assignment-username" for each student
// or group, and scores.csv, which has a row for each submission of each student.
import { groupBy, userError } from "@gridbook/common";
import { decodeText } from "@gridbook/common/decode";
import { parse } from "csv-parse/sync";
import type { DownloadEntry } from "../download/entries";
import { isEarlier, type Timing } from "../late/timing";
import type { Lms, Owner } from "./lms";
import { timestampIn } from "./times";

const SCORES = "scores.csv";
const MAX_SCORES_BYTES = 100e6;
const GROUP = /^(.+-)group-\d+$/;

type ScoreRow = Partial<Record<string, string>>;

export const classroom50: Lms = {
  name: "Classroom 50",
  ids: "school",
  async readNames(entries) {
    const scores = entries.find(({ path, size }) => path === SCORES && size <= MAX_SCORES_BYTES);
    const rows = scores ? await readScores(scores) : [];
    const byLogin = groupBy(rows, ({ username = "" }) => username.toLowerCase());
    byLogin.delete("");
    const inFolders = entries.filter(({ kind, path }) => kind === "folder" || path.includes("/"));
    const folders = new Set(inFolders.map(({ path }) => path.split("/")[0]));
    const prefix = prefixOf([...folders], [...byLogin.keys()]);
    if (rows.length === 0 || prefix === undefined) return () => [];

    const students = [...byLogin].map(([login, own]) => studentOf(prefix, login, own, folders));
    const byRepository = groupBy(students, ({ team }) => team);
    return (entry) => {
      // Through this file, a student with no repository still gets a row.
      if (entry === scores) return students;
      const [folder, ...rest] = entry.path.split("/");
      if (!folders.has(folder) || !folder.startsWith(prefix)) return [];
      const owners = byRepository.get(folder) ?? [{ id: folder, name: "" }];
      return owners.map((owner) => ({ ...owner, file: rest.join("/") }));
    };
  },
};

/** Empty for a scores.csv that is not Classroom 50's. */
async function readScores(entry: DownloadEntry): Promise<ScoreRow[]> {
  const text = decodeText(await entry.read());
  if (!/^.*username.*datetime/.test(text)) return [];
  try {
    return parse(text, { columns: true, delimiter: [",", ";"], skip_empty_lines: true });
  } catch (error) {
    throw userError`${SCORES} cannot be read: ${(error as Error).message}. Run gh teacher download again.`;
  }
}

/** "cs1-lights-out-". A username may have hyphens too, so it is the one that most folders fit. */
function prefixOf(folders: string[], logins: string[]): string | undefined {
  const prefixes = folders.flatMap((folder) => {
    const owners = logins.filter((login) => folder.endsWith(`-${login}`));
    return GROUP.exec(folder)?.[1] ?? owners.map((login) => folder.slice(0, -login.length));
  });
  const counted = [...groupBy(prefixes, (prefix) => prefix)];
  counted.sort(([a, withA], [b, withB]) => withB.length - withA.length || a.length - b.length);
  return counted.at(0)?.[0];
}

/** The id is the name of the student's own repository, even if they worked in a teammate's. */
function studentOf(prefix: string, login: string, rows: ScoreRow[], folders: Set<string>): Owner {
  const timingIn = ({ datetime = "" }: ScoreRow): Timing => timestampIn(datetime);
  const latest = rows.reduce((a, b) => (isEarlier(timingIn(a), timingIn(b)) ? b : a));
  const { first_name = "", last_name = "", email, late, review_url = "" } = latest;
  const id = prefix + login;
  const reviewed = review_url
    .split("/")
    .find((part) => part.startsWith(prefix) && folders.has(part));
  return {
    id,
    login,
    name: `${first_name} ${last_name}`.trim(),
    email: email || undefined,
    file: "",
    team: reviewed ?? id,
    isLate: late ? late.toLowerCase() === "true" : undefined,
    ...timingIn(latest),
  };
}
