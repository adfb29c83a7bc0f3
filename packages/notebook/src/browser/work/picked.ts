// Reads what was picked for Open as the lesson's files.
import type { Assignment } from "@gridbook/grader/front-end";
import {
  arrange,
  type Arranged,
  isHtmlFile,
  MAX_FILE_BYTES,
  type Submission,
  telltalesOf,
} from "@gridbook/source";
import { decodeSource } from "@gridbook/source/decode";
import { filesOf, isTop, type NotebookData } from "../cells";
import { fetched } from "../notice";
import type { Unzipped } from "./zip";

export interface Picked {
  /** By the lesson's names for them: those of its files that were there, and what they import. */
  files: Submission;
  /** The paths of all else that was picked, the code first. */
  leftOut: string[];
  /** Set if it was a download of all the student's work, of which only this lesson's is taken. */
  isFromAll: boolean;
}

export const namesOf = (picked: File[]): string => picked.map(({ name }) => name).join(", ");

export async function readPicked(data: NotebookData, picked: File[]): Promise<Picked> {
  const texts: Submission = {};
  const others: string[] = [];
  let isFromAll = false;
  for (const file of picked) {
    const contents = await contentsOf(file, data);
    isFromAll ||= Boolean(contents.isAllWork);
    others.push(...contents.others);
    for (const [path, bytes] of Object.entries(contents.code)) {
      const text = decodeSource(bytes, path);
      if (path in texts && texts[path] !== text)
        throw new Error(`There are two versions of ${path}. Pick only one. Nothing was changed.`);
      texts[path] = text;
    }
  }

  const { files, paths } = await matchToLesson(data, texts);
  const found = Object.entries(files).filter(([name]) => name in paths);
  const parts = data.cells[0].isFile ? "files" : "functions";
  if (found.length === 0)
    throw new Error(
      `${namesOf(picked)} has none of this assignment's ${parts}. Is it for another one? Nothing was changed.`,
    );
  const used = found.map(([name]) => paths[name]);
  const unused = Object.keys(texts).filter((path) => !used.includes(path));
  return { files: Object.fromEntries(found), leftOut: [...unused, ...others], isFromAll };
}

async function contentsOf(file: File, { slug, cells }: NotebookData): Promise<Unzipped> {
  if (/\.zip$/i.test(file.name)) {
    const { unzipped } = await fetched(import("./zip"));
    return unzipped(new Uint8Array(await file.arrayBuffer()), file.name, slug, filesOf(cells));
  }
  // One byte over the limit is enough for the file to be refused as too large.
  const start = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
  return { code: { [file.name]: new Uint8Array(start) }, others: [] };
}

async function matchToLesson(data: NotebookData, texts: Submission): Promise<Arranged> {
  const hasOneFile = filesOf(data.cells).length === 1;
  const pickedPaths = Object.keys(texts);
  if (hasOneFile && pickedPaths.length === 1) return asOnlyFile(data, pickedPaths[0], texts);

  const request = fetch(data.checksUrl).then((response) => response.json());
  const assignment = await fetched<Assignment>(request);
  const given = Object.keys({ ...assignment.suite.files, ...assignment.modules });
  return arrange(texts, { ...assignment, given });
}

/** One file for a lesson of one file may have any name, if it mentions one of the functions. */
function asOnlyFile({ cells }: NotebookData, path: string, texts: Submission): Arranged {
  // A feedback page has the student's code in it, and so would pass for their file.
  if (isHtmlFile(path) && !isHtmlFile(cells[0].file))
    throw new Error(`${path} is a web page. Open your own ${cells[0].file}. Nothing was changed.`);
  const telltales = telltalesOf(cells.filter((cell) => !isTop(cell) && !cell.isFile));
  const text = texts[path];
  const isForLesson = telltales.length === 0 || telltales.some((name) => text.includes(name));
  const { file } = cells[0];
  return isForLesson
    ? { files: { [file]: text }, paths: { [file]: path } }
    : { files: {}, paths: {} };
}
