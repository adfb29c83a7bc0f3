// Reads what was picked for Open as the lesson's files.
import type { Assignment } from "@gridbook/grader/front-end";
import {
  arrange,
  decodeSource,
  MAX_FILE_BYTES,
  type Submission,
  telltalesOf,
} from "@gridbook/source";
import { fetched } from "../notice";
import { data, functionCells, hasSeveralFiles } from "../store";

const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);

async function textsIn(file: File): Promise<[path: string, text: string][]> {
  const bytes = new Uint8Array(
    await (isZip(file) ? file : file.slice(0, MAX_FILE_BYTES + 1)).arrayBuffer(),
  );
  const all = isZip(file)
    ? (await fetched(import("./zip"))).unzipped(bytes, file.name)
    : { [file.name]: bytes };
  return Object.entries(all).map(([path, each]) => [path, decodeSource(each, path)]);
}

/** By the lesson's names for them. It has only those that were there, and what they import. */
export async function readPicked(picked: File[]): Promise<Submission> {
  const handedIn = Object.fromEntries((await Promise.all(picked.map(textsIn))).flat());
  const [only, other] = Object.values(handedIn);
  const telling = telltalesOf(functionCells.map(({ about }) => about));
  if (!hasSeveralFiles && only !== undefined && other === undefined) {
    if (telling.length === 0 || telling.some((name) => only.includes(name)))
      return { [data.cells[0].file]: only };
  } else {
    const assignment = await fetched<Assignment>(
      fetch(data.checksUrl).then((response) => response.json()),
    );
    const given = Object.keys({ ...assignment.suite.files, ...assignment.modules });
    const { files, paths } = arrange(handedIn, { ...assignment, given });
    const found = Object.entries(files).filter(([name]) => name in paths);
    if (found.length > 0) return Object.fromEntries(found);
  }
  throw new Error(
    `${picked.map(({ name }) => name).join(", ")} has none of this assignment's functions. Is it for another one? Nothing was changed.`,
  );
}
