import { type NotebookData, unpacked } from "../cells";
import { fetched } from "../notice";

/** Has the browser download a lesson's file, or a zip of its several. Gives its name. */
export async function saveFile({ slug, cells }: NotebookData, source: string): Promise<string> {
  const files = unpacked(source, cells[0].file);
  const [name, other] = Object.keys(files);
  const link = document.createElement("a");
  link.download = other ? `${slug}.zip` : name;
  link.href = URL.createObjectURL(
    new Blob([other ? (await fetched(import("./zip"))).zipped(files) : source]),
  );
  link.click();
  return link.download;
}
