import { decodeSource, MAX_FILE_BYTES, telltalesOf } from "@gridbook/source";
import { offerUndo, replace } from "../history/versions";
import { run } from "../results";
import { cells, data, functionCells, noteDownload } from "../store";
import { splitFile } from "./split";

export async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  const source = decodeSource(bytes, file.name);
  const telling = telltalesOf(functionCells.map(({ about }) => about));
  if (!telling.some((name) => source.includes(name)))
    throw new Error(
      `${file.name} has none of this assignment's functions. Is it for another one? Nothing was changed.`,
    );

  const { texts, layout } = splitFile(data.cells, source);
  const changes = Object.fromEntries(cells.map(({ code, index }) => [code.key, texts[index]]));
  replace({ ...changes, layout: JSON.stringify(layout) }, `Before opening ${file.name}`);
  noteDownload();
  await run();
  offerUndo(`Opened ${file.name}.`, run);
}
