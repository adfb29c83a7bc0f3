import { type NotebookData, unpacked } from "../cells";
import { fetched } from "../notice";

/** Has the browser download a lesson's file, or a zip of its several. Gives its name. */
export async function saveFile({ slug, cells }: NotebookData, source: string): Promise<string> {
  const files = unpacked(source, cells[0].file);
  const names = Object.keys(files);
  if (names.length === 1) return download(names[0].replace(/.*\//, ""), source);
  const { zipped } = await fetched(import("./zip"));
  return download(`${slug}.zip`, zipped(files));
}

export function download(name: string, contents: BlobPart): string {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents]));
  link.click();
  return name;
}
