// Open, Reset and Restore: the buttons that put other code in place of the student's.
import { isTop, type Layout } from "../cells";
import type { Version } from "../history/bound";
import { announce, needNoCopy, replace } from "../history/undo";
import { DEFAULTS } from "../history/versions";
import { run } from "../results";
import { cells, noteDownload, texts, type Cell } from "../store";
import { readPicked } from "./picked";
import { afterReset } from "./reset";
import { shelf } from "./shelf";
import { splitFile } from "./split";

/** A file of the lesson's that is not among those picked stays as it is. */
export async function open(picked: File[]): Promise<void> {
  const files = await readPicked(picked);
  const changes: Record<string, string> = {};
  const isOpened = (name: string): boolean =>
    cells.some(({ about }) => about.name === name && about.file in files);
  const layout = (JSON.parse(shelf.value.layout ?? "[]") as Layout).filter(
    ({ name }) => !isOpened(name),
  );
  const own = cells.flatMap(({ about }) => (isTop(about) ? about.file : []));
  for (const file of own.filter((name) => name in files)) {
    const ofFile = cells.filter(({ about }) => about.file === file);
    const split = splitFile(
      ofFile.map(({ about }) => about),
      files[file],
    );
    ofFile.forEach(({ code }, at) => (changes[code.key] = split.texts[at]));
    layout.push(...split.layout);
  }
  const isWhole = own.every((name) => name in files);
  const added = Object.entries({
    ...(!isWhole && JSON.parse(shelf.value.added ?? "{}")),
    ...files,
  }).filter(([name]) => !own.includes(name));
  if (added.length > 0 || "added" in shelf.value)
    changes.added = JSON.stringify(Object.fromEntries(added));
  const names = picked.map(({ name }) => name).join(", ");
  replace({ ...changes, layout: JSON.stringify(layout) }, `opening ${names}`, run);
  if (isWhole) noteDownload();
  const kept = isWhole
    ? ""
    : ` Your ${own.filter((name) => !(name in files)).join(" and ")} stayed as it was.`;
  const unseen =
    added.length > 0
      ? ` ${added.map(([name]) => name).join(", ")} runs here and is in your download, but has no cell to edit it in.`
      : "";
  await announce(`Opened ${names}.${kept}${unseen}`);
}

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
