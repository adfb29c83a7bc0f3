// Open, Reset and Restore: the buttons that put other code in place of the student's.
import { decodeSource, MAX_FILE_BYTES, telltalesOf } from "@gridbook/source";
import type { Version } from "../history/bound";
import { announce, needNoCopy, replace } from "../history/undo";
import { DEFAULTS } from "../history/versions";
import { run } from "../results";
import { cells, data, functionCells, noteDownload, texts, type Cell } from "../store";
import { afterReset } from "./reset";
import { splitFile } from "./split";

export async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  const source = decodeSource(bytes, file.name);
  const telling = telltalesOf(functionCells.map(({ about }) => about));
  if (!telling.some((name) => source.includes(name)))
    throw new Error(
      `${file.name} has none of this assignment's functions. Is it for another one? Nothing was changed.`,
    );

  const { texts: opened, layout } = splitFile(data.cells, source);
  const changes = Object.fromEntries(cells.map(({ code, index }) => [code.key, opened[index]]));
  replace({ ...changes, layout: JSON.stringify(layout) }, `opening ${file.name}`, run);
  noteDownload();
  await announce(`Opened ${file.name}.`);
}

export async function reset({ about, code, index }: Cell): Promise<void> {
  if (code.text.value === code.starter) return;
  const others = texts.value.toSpliced(index, 1).join("\n");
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
