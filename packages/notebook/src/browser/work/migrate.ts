// Brings in work that is stored in format 1.
import type { VersionHistory } from "../history/versions";
import { sayAside } from "../notice";
import { checksumOf } from "./checksum";
import { firstPrefixOf } from "./keys";
import type { LessonStorage } from "./storage";

/**
 * Copies in what format 1 stored, which a tab on an older page may still be changing. That is left as
 * it is: it does not say which course on this host it belongs to, and another may still need it.
 */
export function migrate(storage: LessonStorage, history: VersionHistory): void {
  const prefix = firstPrefixOf(storage.data);
  const code = storage.readUnder(`${prefix}code/`, "code/");
  const earlierCode = storage.readUnder(`${prefix}earlier/`, "code/");
  const progress = storage.readUnder(`${prefix}progress/`, "progress/");
  const stamp = checksumOf(JSON.stringify([code, earlierCode]));
  if (storage.entries.peek().migrated === stamp || Object.keys(code).length === 0) return;

  // What is already in today's format wins, and what it wins over goes into History.
  storage.sync({ ...code, ...progress, ...storage.entries.peek() });
  const differs = Object.keys(code).some((key) => code[key] !== storage.entries.peek()[key]);

  let isKept = true;
  if (Object.keys(earlierCode).length > 0)
    isKept = history.keep("Before an older Reset or Open", { ...code, ...earlierCode });
  if (differs) {
    isKept &&= history.keep("From an older copy of this page", code);
    const where = isKept
      ? "It is in History."
      : "To see it in History, make room in this browser's storage, and reload.";
    sayAside(`An older copy of this page has other code. ${where}`);
  }
  if (isKept && !storage.isUnsaved.peek()) storage.sync({ migrated: stamp });
}
