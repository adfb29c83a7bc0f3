// Writes a cell so that neither a spreadsheet nor git misreads it, and reads it back exactly.

/** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
const FORMULA_SIGN = "[-+=@＋－＝＠]";
const NEEDS_APOSTROPHE = new RegExp(`^(?='*${FORMULA_SIGN})`);
const ADDED_APOSTROPHE = new RegExp(`^'(?='*${FORMULA_SIGN})`);

/** A comment may quote the conflict markers in a student's code. Indented, they are only text. */
const CONFLICT_MARKER = "(?:<{7}|={7}|>{7}|\\|{7})";
const NEEDS_INDENT = new RegExp(`\\n(?= *${CONFLICT_MARKER})`, "g");
const ADDED_INDENT = new RegExp(`\\n (?= *${CONFLICT_MARKER})`, "g");

const TEXT_APOSTROPHE = new RegExp(`^'(?=\\d|${FORMULA_SIGN})`);
const STARTS_WITH_QUOTATION = /^'[^']*[^'\s]'(?!\w)/;

/** Text that already looks escaped is escaped once more, so that `unescapeCell` never guesses. */
export function escapeCell(text: string): string {
  return text.replace(NEEDS_APOSTROPHE, "'").replace(NEEDS_INDENT, "\n ");
}

export function unescapeCell(cell: string): string {
  return cell.replace(ADDED_APOSTROPHE, "").replace(ADDED_INDENT, "\n");
}

/**
 * For a cell that a person typed, or that format 1 wrote. There an apostrophe before a sign or a
 * digit means "this is text", unless it opens a quotation, as in `'@' should be LIGHT_ON`.
 */
export function unescapeTypedCell(cell: string): string {
  return STARTS_WITH_QUOTATION.test(cell) ? cell : cell.replace(TEXT_APOSTROPHE, "");
}
