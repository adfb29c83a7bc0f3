// A Gradescope export: a folder for each submission, and one file that says whose each is.
import { userError } from "@gridbook/common";
import { parse } from "yaml";
import type { DownloadEntry } from "../download/entries";
import type { Lms, Owner } from "./lms";
import { timestampIn } from "./times";

const METADATA = "submission_metadata.yml";
const MAX_METADATA_BYTES = 100e6;

type Metadata = Record<
  string,
  { ":submitters"?: Record<string, string>[]; ":created_at"?: string } | undefined
>;

export const gradescope: Lms = {
  name: "Gradescope",
  ids: "school",
  async readNames(entries) {
    const file = entries.find((entry) => entry.path === METADATA);
    if (!file) return () => [];
    const metadata = await readMetadata(file);
    const ownersOf = (folder: string, inside: string): Owner[] => {
      const { ":submitters": submitters, ":created_at": created = "" } = metadata[folder] ?? {};
      const people = Array.isArray(submitters) && submitters.length > 0 ? submitters : [{}];
      const timing = timestampIn(created);
      return people.map(({ ":sid": sid, ":email": email, ":name": name = "" }) => {
        return { id: sid || email || folder, name, email, file: inside, ...timing };
      });
    };
    return (entry) => {
      // Through this file, a student whose folder is missing still gets a row.
      if (entry === file) return Object.keys(metadata).flatMap((folder) => ownersOf(folder, ""));
      const [folder, ...rest] = entry.path.split("/");
      return /^submission_\d+$/.test(folder) ? ownersOf(folder, rest.join("/")) : [];
    };
  },
};

async function readMetadata(file: DownloadEntry): Promise<Metadata> {
  if (file.size > MAX_METADATA_BYTES)
    throw userError`${METADATA} is larger than 100 MB. Export fewer students at a time.`;
  try {
    // The failsafe schema keeps an id such as 00123 as text.
    const options = { schema: "failsafe", uniqueKeys: false, maxAliasCount: -1 };
    return parse(String(await file.read()), { ...options, logLevel: "error" }) ?? {};
  } catch (error) {
    throw userError`${METADATA} cannot be read: ${(error as Error).message.split("\n")[0]} Export the submissions again.`;
  }
}
