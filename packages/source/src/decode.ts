// Gets the text of a student's file from its bytes, and refuses a file that is not code.
import { userError } from "@gridbook/common";
import { decodeText } from "@gridbook/common/decode";
import { isJavaScript } from "./language";
import { MAX_FILE_BYTES } from "./submission";

/** Openings of files that are not plain text, and what to call each. */
const SIGNATURES: [opening: string, kind: string][] = [
  ["%PDF", "a PDF"],
  ["PK\x03\x04", "a zip archive or a Word document"],
  ["\xd0\xcf\x11\xe0", "a Word document"],
  ["{\\rtf", "a rich text document"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["\xca\xfe\xba\xbe", "a compiled Java class"],
];

const SIGNATURE_BYTES = 8;

const MARKUP = /^\s*<(?:!doctype|html|head|body|meta|\?xml)\b/i;

/** The text of a student's file, whichever way an editor saved it. */
export function decodeSource(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_FILE_BYTES) {
    throw userError`${name} is larger than 1 MB, far more than a solution needs. Check that it is the right file.`;
  }
  const text = decodeText(bytes);
  const isProse = /\.(md|markdown|html?|css|svg|xml)$/i.test(name);
  const kind = otherKindOf(bytes, text) ?? (!isProse && MARKUP.test(text) && "a web page");
  if (!kind) return text;
  if (isProse) throw userError`${name} is ${kind}. Save it as plain text, and use that.`;
  const [language, ending] = isJavaScript(name) ? ["JavaScript", ".js"] : ["TypeScript", ".ts"];
  throw userError`${name} is ${kind}, not ${language}. Save your code as plain text in a ${ending} file, and use that.`;
}

/** What to call a file that is not plain text. */
function otherKindOf(bytes: Uint8Array, text: string): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  for (const [signature, kind] of SIGNATURES) if (opening.startsWith(signature)) return kind;
  return text.includes("\0") ? "a binary file" : undefined;
}
