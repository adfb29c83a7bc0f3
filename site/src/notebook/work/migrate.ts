import { keep } from "../history/versions";
import { sayAside } from "../notice";
import {
  data,
  checksumOf,
  firstPrefixOf,
  isUnsaved,
  readUnder,
  shelf,
  sync,
  type Entries,
} from "./storage";

/**
 * Copies in what format 1 stored, which a tab on an older page may still be changing. That is left as
 * it is: it does not say which course on this host it belongs to, and another may still need it.
 */
export function migrate(): void {
  const under = (kind: string, as = kind): Entries =>
    readUnder(`${firstPrefixOf(data)}${kind}/`, `${as}/`);
  const [code, earlier] = [under("code"), under("earlier", "code")];
  const stamp = checksumOf(JSON.stringify([code, earlier]));
  if (shelf.peek().migrated === stamp || Object.keys(code).length === 0) return;

  sync({ ...code, ...under("progress"), ...shelf.peek() });
  const differs = Object.keys(code).some((key) => code[key] !== shelf.peek()[key]);
  const isKept =
    (Object.keys(earlier).length === 0 ||
      keep("Before an older Reset or Open", { ...code, ...earlier })) &&
    (!differs || keep("From an older copy of this page", code));
  if (differs)
    sayAside(
      `An older copy of this page has other code. ${isKept ? "It is in History." : "To see it in History, make room in this browser's storage, and reload."}`,
    );
  if (isKept && !isUnsaved.peek()) sync({ migrated: stamp });
}
