// Reset and Restore: two buttons that put other code in place of the student's.
import type { Version } from "../history/bound";
import { announce, needNoCopy, replace } from "../history/undo";
import { DEFAULTS } from "../history/versions";
import { run } from "../runner";
import { cells, texts, type Cell } from "../store";
import { afterReset } from "./reset";

export async function reset({ about, code, index }: Cell): Promise<void> {
  if (code.text.value === code.starter) return;
  const others = texts.value
    .filter((_, at) => at !== index && cells[at].about.file === about.file)
    .join("\n");
  const { text, kept } = afterReset(about, code.text.value, others);
  if (text === code.text.value) return;
  replace({ [code.key]: text }, `resetting ${about.name}`);
  needNoCopy.add(text);
  const remark = kept.length > 0 ? ` Kept ${kept.join(", ")}, which other cells need.` : "";
  await announce(`Reset ${about.name}.${remark}`);
}

export const textIn = ({ work }: Version, key: string): string => work[key] ?? DEFAULTS[key] ?? "";

export const timeOf = ({ time }: Version): string =>
  new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export async function restore(version: Version, keys: string[]): Promise<void> {
  const changes = Object.fromEntries(keys.map((key) => [key, textIn(version, key)]));
  replace(changes, `restoring from ${timeOf(version)}`, run);
  await announce(`Restored from ${timeOf(version)}.`);
}
