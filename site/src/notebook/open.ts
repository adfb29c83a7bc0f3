import { decodeSource, LIMITS } from "@gridbook/sandbox";
import { batch } from "@preact/signals";
import { notice, run } from "./results";
import { splitFile } from "./split";
import { cells, data, texts } from "./store";

export async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
  const source = decodeSource(bytes, file.name);
  if (!cells.slice(1).some(({ about }) => about.name !== "main" && source.includes(about.name)))
    throw new Error(
      `${file.name} has none of this assignment's functions. Is it for another one? Nothing was changed.`,
    );

  const before = texts.value;
  const fill = (all: string[]): void =>
    batch(() => cells.forEach((cell) => cell.replace(all[cell.index])));
  fill(splitFile(data.cells, source));
  await run();
  notice.value = {
    text: `Opened ${file.name}. ${notice.value?.text ?? ""}`,
    undo(): void {
      fill(before);
      void run();
    },
  };
}
