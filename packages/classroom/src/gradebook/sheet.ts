// A gradebook's CSV file, written back in the style that it came in.
import { shownPath } from "@gridbook/course";
import { decodeText, UserError } from "@gridbook/sandbox";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { existsSync, readFileSync } from "node:fs";

export const bare = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The last "." or "," is the decimal mark. */
export function numberIn(text = ""): number {
  return Number(
    text
      .trim()
      .replace(/[.,\s](?=.*[.,])/g, "")
      .replace(",", ".") || Number.NaN,
  );
}

export class Sheet {
  readonly name: string;
  readonly header: string[];
  readonly body: string[][];
  private readonly style: { delimiter: string; bom: boolean; decimal: string };

  constructor(file: string) {
    this.name = shownPath(file);
    if (!existsSync(file))
      throw new UserError(`There is no file ${this.name}. Check the path after --gradebook.`);
    const bytes = readFileSync(file);
    if (["504b03", "d0cf11"].includes(bytes.toString("hex", 0, 3)))
      throw new UserError(`${this.name} is a workbook. Save it as CSV, and use that.`);
    const text = decodeText(bytes).replace(/^\s*(sep=.[\r\n]+)?/i, "");
    const start = /^"?(Student|Identifier|LastName)"?\s*[,;\t]/im.exec(text)?.index ?? 0;
    const delimiter = /[,;\t]/.exec(text.slice(start))?.[0] ?? ",";
    try {
      [this.header = [], ...this.body] = parse(text.slice(start), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_empty_values: true,
        record_delimiter: ["\r\n", "\n", "\r"],
      });
    } catch (error) {
      throw new UserError(
        `${this.name} cannot be read as CSV. ${(error as Error).message}. Export it again.`,
      );
    }
    const uses = (mark: string): boolean =>
      this.body.flat().some((cell) => new RegExp(`^\\d+\\${mark}\\d+$`).test(cell));
    this.style = {
      delimiter: delimiter === "\t" ? "," : delimiter,
      bom: bytes[0] === 0xef,
      decimal: uses(",") || (delimiter === ";" && !uses(".")) ? "," : ".",
    };
  }

  /** The index of the column with this name, or -1. */
  at(name: string): number {
    return this.header.findIndex((each) => bare(each) === bare(name));
  }

  format(points: number): string {
    return String(points).replace(".", this.style.decimal);
  }

  toCsv(): string {
    const { delimiter, bom } = this.style;
    return stringify(
      [this.header, ...this.body].map((cells) =>
        Array.from(
          { length: Math.max(cells.length, this.header.length) },
          (_, at) => cells[at] ?? "",
        ),
      ),
      { delimiter, bom },
    );
  }
}
