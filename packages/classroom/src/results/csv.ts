import { stringify } from "csv-stringify/sync";

export type Cell = string | number | undefined;

/** For a spreadsheet, which must take no cell for a formula. */
export function csvOf(header: string[], records: Cell[][]): string {
  return stringify([header, ...records], {
    escape_formulas: true,
    cast: { number: (value) => ({ value: `${value}`, escape_formulas: false }) },
    // Excel needs the byte order mark for accents, and other programs are better off without it.
    bom: /\P{ASCII}/u.test(records.join()),
    // A semicolon is quoted because in some countries Excel would start a new cell there.
    quoted_match: /[;\t]/,
  });
}
