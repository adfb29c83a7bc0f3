// Turns a file's bytes into text, whichever way an editor or a spreadsheet saved it.
// It is an entry point of its own because its libraries are large, and the sandbox must not get them.
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

const OPTIONS = {
  // One accent in a Windows file is too little to choose among every encoding.
  includeEncodings: ["utf-8", "utf-16", "windows-1252"],
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** Decodes as a browser does, so a byte order mark settles the encoding and is left out. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, chardet.detect(bytes, OPTIONS).encoding ?? undefined);
}
