import { decodeText } from "@gridbook/common/decode";
import { readFileSync } from "node:fs";

/** A file that a person wrote, in whichever encoding and with whichever line ends they saved it. */
export const readTypedText = (file: string): string =>
  decodeText(readFileSync(file)).replace(/\r\n?/g, "\n");
