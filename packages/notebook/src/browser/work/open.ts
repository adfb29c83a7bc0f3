// Open: puts the student's own files in place of the work on the page.
import { listed } from "@gridbook/common";
import type { Submission } from "@gridbook/source";
import { filesOf, type Layout } from "../cells";
import type { Notebook } from "../notebook";
import { namesOf, readPicked } from "./picked";
import type { Entries } from "./storage";
import { splitFile } from "./split";

/** A longer list would cover the page. */
const MAX_NAMED = 12;

/** A file of the lesson's that is not among those picked stays as it is. */
export async function open(notebook: Notebook, picked: File[]): Promise<void> {
  const { data, storage, store, undo, runner } = notebook;
  const { files, leftOut, isFromAll } = await readPicked(data, picked);
  const lessonFiles = filesOf(data.cells);
  const untouched = lessonFiles.filter((name) => !(name in files));
  const isWhole = untouched.length === 0;

  // A file that stays as it is may still import what was added before.
  const addedBefore: Submission = JSON.parse(storage.entries.value.added ?? "{}");
  const added = isWhole ? { ...files } : { ...addedBefore, ...files };
  for (const name of lessonFiles) delete added[name];
  const dropped = Object.keys(addedBefore).filter((name) => !(name in added));

  const changes = cellChanges(notebook, files, lessonFiles);
  if (Object.keys(added).length > 0 || "added" in storage.entries.value)
    changes.added = JSON.stringify(added);
  undo.replace(changes, `opening ${namesOf(picked)}`, () => runner.run());
  if (isWhole) store.noteDownload();

  const sentences = [`Opened ${namesOf(picked)}.`];
  if (!isWhole) sentences.push(`Your ${untouched.join(" and ")} stayed as it was.`);
  for (const name of Object.keys(added))
    sentences.push(`${name} runs here and is in your download, but has no cell to edit it in.`);
  if (dropped.length > 0)
    sentences.push(`Your download no longer has ${listed(dropped)}, which you opened earlier.`);
  if (leftOut.length > 0) sentences.push(describeLeftOut(leftOut));
  if (isFromAll) sentences.push("To bring back its other lessons too, open it on the home page.");
  await undo.announce(sentences.join(" "));
}

/** The new text of each cell of the opened files, and the layout that joins them up again. */
export function cellChanges(
  { data, storage, store }: Notebook,
  files: Submission,
  lessonFiles: string[],
): Entries {
  const isOpened = (name: string): boolean =>
    data.cells.some((cell) => cell.name === name && cell.file in files);
  const oldLayout: Layout = JSON.parse(storage.entries.value.layout ?? "[]");
  const layout = oldLayout.filter(({ name }) => !isOpened(name));

  const changes: Entries = {};
  for (const file of lessonFiles.filter((name) => name in files)) {
    const ofFile = store.cells.filter(({ about }) => about.file === file);
    const split = splitFile(
      ofFile.map(({ about }) => about),
      files[file],
    );
    for (const [index, { code }] of ofFile.entries()) changes[code.key] = split.texts[index];
    layout.push(...split.layout);
  }
  changes.layout = JSON.stringify(layout);
  return changes;
}

function describeLeftOut(paths: string[]): string {
  const names = paths.slice(0, MAX_NAMED);
  if (paths.length > MAX_NAMED) names.push(`${paths.length - MAX_NAMED} more`);
  return `This page takes only the assignment's files and the code that they import. Your download will not have ${listed(names)}, so keep what you opened.`;
}
