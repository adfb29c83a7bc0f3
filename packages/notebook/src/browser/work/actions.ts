// Reset and Restore: two buttons that put other code in place of the student's.
import type { Version } from "../history/bound";
import { timeOf } from "../history/versions";
import type { Notebook } from "../notebook";
import type { Cell } from "../store";
import { afterReset } from "./reset";

export async function reset({ store, undo }: Notebook, cell: Cell): Promise<void> {
  const { about, code } = cell;
  if (code.text.value === code.starter) return;
  const neighbours = store.cells.filter((each) => each !== cell && each.about.file === about.file);
  const restOfFile = neighbours.map((each) => each.code.text.value).join("\n");
  const { text, kept } = afterReset(about, code.text.value, restOfFile);
  if (text === code.text.value) return;

  undo.replace({ [code.key]: text }, `resetting ${about.name}`);
  undo.needNoCopy.add(text);
  const remark = kept.length > 0 ? ` Kept ${kept.join(", ")}, which other cells need.` : "";
  await undo.announce(`Reset ${about.name}.${remark}`);
}

export async function restore(notebook: Notebook, version: Version, keys: string[]): Promise<void> {
  const { history, undo, runner } = notebook;
  const changes = Object.fromEntries(keys.map((key) => [key, history.textIn(version, key)]));
  undo.replace(changes, `restoring from ${timeOf(version)}`, () => runner.run());
  await undo.announce(`Restored from ${timeOf(version)}.`);
}
