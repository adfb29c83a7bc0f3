import { nearest, userError } from "@gridbook/common";
import { MAX_FILE_BYTES } from "@gridbook/source";
import { decodeSource } from "@gridbook/source/decode";
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { shownPath } from "./invocation";

/** Reads a student's file as text, or says what is wrong with it. */
export function readCodeFile(file: string): string {
  const name = shownPath(file);
  if (!existsSync(file)) throw userError`There is no file ${name}. ${suggestFile(file)}`;
  if (statSync(file).isDirectory())
    throw userError`${name} is a folder. Name the .ts file inside it.`;
  return decodeSource(readStart(file, MAX_FILE_BYTES + 1), name);
}

/** Stops at `limit`, so that a huge file costs no time. */
function readStart(file: string, limit: number): Buffer {
  const buffer = Buffer.allocUnsafe(limit);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < limit; length += count) {
      count = readSync(descriptor, buffer, length, limit - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function suggestFile(file: string): string {
  const folder = path.dirname(file);
  const isListed = existsSync(folder) && statSync(folder).isDirectory();
  const guess = nearest(path.basename(file), isListed ? readdirSync(folder) : []);
  return guess
    ? `Did you mean ${shownPath(path.join(folder, guess))}?`
    : "Check the spelling. A path starts from the folder that you are in.";
}
