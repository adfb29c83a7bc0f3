// Carries out a plan so that, wherever it is stopped, the next run knows which files are ours.
import { rmSync } from "node:fs";
import path from "node:path";
import { backUp, relativeName, writeByRename } from "../../disk/files";
import { lookAt } from "./look";
import { plainTextHashOf, MANIFEST, manifestText, type Written } from "./manifest";
import type { Step } from "./plan";

/** Each file is written here first, so that none is ever half written. */
export const DRAFT = "gridbook-handout.draft";

function write(target: string, name: string, contents: string | Buffer): void {
  writeByRename(path.join(target, name), contents, path.join(target, DRAFT));
}

function record(target: string, written: Written): void {
  const [found, text] = [lookAt(target, MANIFEST).contents, manifestText(written)];
  if (!found || plainTextHashOf(found) !== plainTextHashOf(text)) write(target, MANIFEST, text);
}

/** Returns the names of the backups that it made. */
export function applyPlan(target: string, written: Written, steps: Step[]): string[] {
  const [during, after] = [{ ...written }, { ...written }];
  const changes = steps.filter(({ fate }) => ["added", "updated", "removed"].includes(fate));
  for (const step of steps) {
    const { name, fate, contents } = step;
    if (!changes.includes(step) && fate !== "current" && fate !== "disowned") continue;
    if (contents === undefined) delete after[name];
    else after[name] = [plainTextHashOf(contents)];
    if (changes.includes(step))
      during[name] = [...new Set([...(written[name] ?? []), ...(after[name] ?? [])])];
  }

  rmSync(path.join(target, DRAFT), { force: true });
  if (changes.length > 0) record(target, during);
  const backups: string[] = [];
  for (const { name, contents, needsBackup } of changes) {
    const file = path.join(target, name);
    if (needsBackup) backups.push(relativeName(target, backUp(file)));
    if (contents === undefined) rmSync(file, { force: true });
    else write(target, name, contents);
  }
  record(target, after);
  return backups;
}
