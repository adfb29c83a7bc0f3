// A Blackboard download: "Title_username_attempt_time_file", and a receipt for each attempt.
import type { DownloadEntry } from "../download/entries";
import type { Lms, Owner } from "./lms";
import { indexBy } from "./people";
import { timestampIn } from "./times";

/** The word "attempt" is translated, as are the receipt's labels. */
const ATTEMPT =
  /^(?<prefix>[^/]+?_[^/]+?)_[\p{L}\p{M} ]+_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/u;
const RECEIPT = /^[^:：\n]+[:：] *(.*) \((.+)\)[ \r]*$/m;
const MAX_RECEIPT_BYTES = 1e6;

type Named = Pick<Owner, "id" | "name" | "doubt">;

export const blackboard: Lms = {
  name: "Blackboard",
  ids: "school",
  async readNames(entries, book) {
    // Both the title and the username may hold "_", so only a receipt can tell them apart.
    const receipts = await readReceipts(entries);
    const titles = [...receipts].flatMap(([prefix, named]) =>
      named ? [prefix.slice(0, -named.id.length)] : [],
    );
    let [shared = ""] = receipts.keys();
    for (const prefix of receipts.keys())
      while (!prefix.startsWith(shared)) shared = shared.slice(0, -1);
    const withId = indexBy(book?.people ?? [], ({ schoolIds }) => schoolIds);

    function withoutReceipt(prefix: string): Named {
      const title = titles.find((each) => prefix.startsWith(each));
      if (title) return { id: prefix.slice(title.length), name: "" };
      const [id = prefix, ...longer] = [...shared.matchAll(/_/g)]
        .map(({ index }) => prefix.slice(index + 1))
        .reverse();
      const rival = longer.find((each) => receipts.size === 1 || withId(each).length > 0);
      const doubt =
        rival && `There is no receipt to say whether the username is ${id} or ${rival}.`;
      return { id, name: "", doubt };
    }

    return (entry) => {
      const { prefix, file = "" } = ATTEMPT.exec(entry.path)?.groups ?? {};
      if (!prefix) return [];
      const named = receipts.get(prefix) ?? withoutReceipt(prefix);
      return [{ ...named, file, time: localTimeInName(entry.path), isLocalTime: true }];
    };
  },
  localTimeInName,
};

function localTimeInName(path: string): number | undefined {
  const { day, clock } = ATTEMPT.exec(path)?.groups ?? {};
  if (!day) return undefined;
  return timestampIn(`${day}T${clock.replaceAll("-", ":")}`).time ?? Number.NaN;
}

/** Every "Title_username", with whom its receipt names if it has one. */
async function readReceipts(entries: DownloadEntry[]): Promise<Map<string, Named | undefined>> {
  const receipts = new Map<string, Named | undefined>();
  for (const entry of entries) {
    const { prefix, file } = ATTEMPT.exec(entry.path)?.groups ?? {};
    if (!prefix || receipts.get(prefix)) continue;
    const isReceipt = !file && entry.kind === "file" && entry.size <= MAX_RECEIPT_BYTES;
    const text = isReceipt ? await entry.read().then(String, () => "") : "";
    const [, name, id] = RECEIPT.exec(text) ?? [];
    receipts.set(prefix, id && prefix.endsWith(`_${id}`) ? { id, name } : undefined);
  }
  return receipts;
}
