import type { Version } from "../history/bound";
import { data, checksumOf, isUnsaved, readUnder, shelf, store, sync, type Entries } from "./shelf";

/**
 * Copies in what format 1 stored. That is left as it is: it does not say which course on this host
 * it belongs to, and another may still need it.
 */
export function migrate(): void {
  const under = (kind: string, as = kind): Entries =>
    readUnder(`gridbook/v1/${data.slug}/${kind}/`, `${as}/`);
  const [code, earlier] = [under("code"), under("earlier", "code")];
  const stamp = checksumOf(JSON.stringify([code, earlier]));
  const { migrated } = shelf.peek();
  if (migrated === stamp || Object.keys(code).length === 0) return;

  const keep = (work: Entries, time: number, reason: string): boolean =>
    store(`history/${time}`, JSON.stringify({ reason, work } satisfies Omit<Version, "time">));
  // After the first time, it is a tab that was still open on the old page that has written.
  const isKept =
    (Object.keys(earlier).length === 0 ||
      keep({ ...code, ...earlier }, Date.now() - 1, "Before an older Reset or Open")) &&
    (!migrated || keep(code, Date.now(), "From an older copy of this page"));
  sync(migrated ? {} : { ...code, ...under("progress"), ...shelf.peek() });
  if (isKept && !isUnsaved.peek()) sync({ migrated: stamp });
}
