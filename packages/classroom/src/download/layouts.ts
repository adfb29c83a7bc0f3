// How each kind of download names its files. These follow published descriptions.
import { UserError } from "@gridbook/sandbox";
import { parse } from "yaml";
import type { Entry } from "./entries";

/** Whose an entry is. */
export interface Owner {
  id: string;
  name: string;
  email?: string;
  /** The entry's path as the student named it. Empty for one that is not the student's own. */
  file: string;
  /** When the attempt was made, in milliseconds. */
  time?: number;
  isLate?: boolean;
}

/** Whose ids a download uses: an LMS's own, or the school's, such as logins and emails. */
export type IdKind = "canvas" | "moodle" | "school" | "unknown";

export interface Layout {
  /** For display only. */
  name: string;
  ids: IdKind;
  /** Returns a function that gives an entry's owners: none, one, or a group. */
  prepare: (entries: Entry[]) => Promise<(entry: Entry) => Owner[]>;
}

function byPattern(
  name: string,
  ids: IdKind,
  pattern: RegExp,
  owner: (parts: Record<string, string>) => Owner,
): Layout {
  return {
    name,
    ids,
    prepare: async () => (entry) => {
      const parts = pattern.exec(entry.kind === "folder" ? `${entry.path}/` : entry.path)?.groups;
      return parts ? [owner(parts)] : [];
    },
  };
}

const canvas = byPattern(
  "Canvas",
  "canvas",
  /^(?:(?<lateAnon>LATE_)?(?<anon>anon_[A-Za-z0-9]+)|(?<name>[^/]*?)_(?<late>LATE_)?(?<id>\d+))_(?:\d+_(?<file>[^/]+)|(?:text|link)\.html)$/,
  ({ anon, lateAnon, name, late, id, file = "" }) => ({
    id: id ?? anon,
    name: name ?? "",
    file,
    isLate: Boolean(late ?? lateAnon),
  }),
);

const moodle = byPattern(
  "Moodle",
  "moodle",
  /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext)(?:_?\/|_)(?<file>.*)$/,
  ({ name, id, file }) => ({ id: id ?? name, name, file }),
);

const brightspace = byPattern(
  "Brightspace",
  "school",
  /^(?<id>\d+-\d+) - (?<name>[^/]+?) ?- (?<day>(?:[A-Za-z]{3,9}\.? \d\d?|\d\d? [A-Za-z]{3,9}\.?),? \d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)\s?(?<half>[AP]M)(?:\/| - )(?<file>.*)$/,
  ({ id, name, day, hour, minute, half, file }) => ({
    id,
    name,
    file,
    time: Date.parse(`${day} ${hour}:${minute} ${half}`),
  }),
);

const ATTEMPT =
  /^(?<prefix>[^/]+?_[^/]+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/;
const MAX_RECEIPT_BYTES = 1e6;

const blackboard: Layout = {
  name: "Blackboard",
  ids: "school",
  async prepare(entries) {
    // Both the title and the username may hold "_", so only the receipt can tell them apart.
    const people = new Map<string, Pick<Owner, "id" | "name">>();
    const prefixes = new Set<string>();
    for (const entry of entries) {
      const parts = ATTEMPT.exec(entry.path)?.groups;
      if (parts) prefixes.add(parts.prefix);
      if (!parts || parts.file || entry.size > MAX_RECEIPT_BYTES) continue;
      const receipt = await entry.read().then(String, () => "");
      const [, name, id] = /^\W*Name: *(.*) \((.+)\)\s*$/m.exec(receipt) ?? [];
      if (id && parts.prefix.endsWith(id)) people.set(parts.prefix, { id, name });
    }
    let [title = ""] = prefixes;
    for (const prefix of prefixes) while (!prefix.startsWith(title)) title = title.slice(0, -1);

    return (entry) => {
      const { prefix, day, clock, file = "" } = ATTEMPT.exec(entry.path)?.groups ?? {};
      if (!prefix) return [];
      const person = people.get(prefix) ?? {
        id: prefix.slice(title.lastIndexOf("_") + 1),
        name: "",
      };
      return [{ ...person, file, time: Date.parse(`${day}T${clock.replaceAll("-", ":")}`) }];
    };
  },
};

const METADATA = "submission_metadata.yml";
const MAX_METADATA_BYTES = 100e6;

type Metadata = Record<
  string,
  { ":submitters"?: Record<string, string>[]; ":created_at"?: string } | undefined
>;

const gradescope: Layout = {
  name: "Gradescope",
  ids: "school",
  async prepare(entries) {
    const file = entries.find((entry) => entry.path === METADATA);
    if (!file) return () => [];
    const metadata = await readMetadata(file);
    const ownersOf = (folder: string, inside: string): Owner[] => {
      const { ":submitters": submitters, ":created_at": created = "" } = metadata[folder] ?? {};
      return (Array.isArray(submitters) && submitters.length > 0 ? submitters : [{}]).map(
        (person) => ({
          id: person[":sid"] || person[":email"] || folder,
          name: person[":name"] ?? "",
          email: person[":email"],
          file: inside,
          time: Date.parse(created) || undefined,
        }),
      );
    };
    return (entry) => {
      // Through this file, a student whose folder is missing still gets a row.
      if (entry === file) return Object.keys(metadata).flatMap((folder) => ownersOf(folder, ""));
      const [folder, ...rest] = entry.path.split("/");
      return /^submission_\d+$/.test(folder) ? ownersOf(folder, rest.join("/")) : [];
    };
  },
};

async function readMetadata(file: Entry): Promise<Metadata> {
  if (file.size > MAX_METADATA_BYTES)
    throw new UserError(`${METADATA} is larger than 100 MB. Export fewer students at a time.`);
  try {
    // The failsafe schema keeps an id such as 00123 as text.
    return (
      parse(String(await file.read()), {
        schema: "failsafe",
        logLevel: "error",
        uniqueKeys: false,
        maxAliasCount: -1,
      }) ?? {}
    );
  } catch (error) {
    throw new UserError(
      `${METADATA} cannot be read: ${(error as Error).message.split("\n")[0]} Export the submissions again.`,
    );
  }
}

export const LMS_LAYOUTS = [gradescope, moodle, brightspace, blackboard, canvas];

/** A folder, a zip or one file for each student, named by the student's id. */
export const PLAIN: Layout = {
  name: "a folder per student",
  ids: "unknown",
  prepare: async () => (entry) => {
    const [first, ...rest] = entry.path.split("/");
    if (rest.length > 0 || entry.kind !== "file")
      return [{ id: first, name: first, file: rest.join("/") }];
    const id = /^(?!readme|notes)(.+?)(\.(ts|js|txt|java|pdf|docx|zip|rar|7z|tar|t?gz))+$/i.exec(
      first,
    )?.[1];
    return id ? [{ id, name: id, file: first }] : [];
  },
};
