// Turns a file's bytes into text, whichever way an editor or a spreadsheet saved it. A statistical
// detector is not used: chardet takes UTF-8 that has one accent among much English for Latin-1, and
// so reads "José" as "JosÃ©". That is what a student's file with their name in it looks like.

/** Reads UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // Without a byte order mark, UTF-16 shows in the zero half of the first ASCII character.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some Node 20 releases read this label as Latin-1, except when they decode a stream.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
    return text.replace(/^\xef\xbb\xbf/, "");
  }
}
