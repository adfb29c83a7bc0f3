// Carries out a plan so that, wherever it is stopped, the next run knows which files are ours.
import { rmSync } from "node:fs";
import path from "node:path";
import { backUp, relativeName, writeByRename } from "../../disk/files";
import { lookAt } from "./look";
import { plainTextHashOf, MANIFEST, manifestText, type Written } from "./manifest";
import type { Step } from "./plan";

/** Each file is written here first, so that none is ever half written. */
export const DRAFT = "gridbook-handout.draft";

/** Returns the names of the backups that it made. */
export function applyPlan(target: string, written: Written, steps: Step[]): string[] {
  const write = (name: string, contents: string | Buffer): void =>
    writeByRename(path.join(target, name), contents, path.join(target, DRAFT));
  const record = (ours: Written): void => {
    const found = lookAt(target, MANIFEST).contents;
    const text = manifestText(ours);
    if (!found || plainTextHashOf(found) !== plainTextHashOf(text)) write(MANIFEST, text);
  };
  const changes = steps.filter(({ fate }) => ["added", "updated", "removed"].includes(fate));
  const settled = steps.filter(({ fate }) => fate === "current" || fate === "disowned");
  const during = { ...written };
  const after = { ...written };
  for (const { name, contents } of [...changes, ...settled])
    if (contents === undefined) delete after[name];
    else after[name] = [plainTextHashOf(contents)];
  for (const { name } of changes)
    during[name] = [...new Set([...(written[name] ?? []), ...(after[name] ?? [])])];

  rmSync(path.join(target, DRAFT), { force: true });
  if (changes.length > 0) record(during);
  const backups: string[] = [];
  for (const { name, contents, needsBackup } of changes) {
    const file = path.join(target, name);
    if (needsBackup) backups.push(relativeName(target, backUp(file)));
    if (contents === undefined) rmSync(file, { force: true });
    else write(name, contents);
  }
  record(after);
  return backups;
}
