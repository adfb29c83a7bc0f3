import { printable } from "@gridbook/common";
import colors from "picocolors";
import wrapAnsi from "wrap-ansi";

export type Style = ReturnType<typeof colors.createColors>;

export const WIDTH = 80;
export const PLAIN: Style = colors.createColors(false);

/** Colour is for a terminal, or for whoever asks for it, and never under NO_COLOR. */
export function styleFor(stream: { isTTY?: boolean }): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb";
  return colors.createColors(isWanted && !NO_COLOR);
}

/** For a title, in which an author may have put anything. */
export const oneLine = (text: string): string => printable(text.replace(/\s*[\r\n]\s*/g, " "));

/** No character, so no text has it. It stands for the spaces in a short piece of code, which is easier to read whole. */
const GLUE = "\ufdd0";

export function wrapped(text: string, width: number): string[] {
  const glued = text.replace(/`[^`\n]*`/g, (code) =>
    code.length < width / 2 ? code.replaceAll(" ", GLUE) : code,
  );
  return wrapAnsi(glued, width, { hard: true }).replaceAll(GLUE, " ").split("\n");
}

/** Wraps prose after `lead`, and keeps later lines under the first. */
export function paragraph(text: string, lead = "", paint = PLAIN.reset): string[] {
  const [first, ...rest] = wrapped(text, WIDTH - lead.length);
  return [paint(lead) + first, ...rest.map((line) => " ".repeat(lead.length) + line)];
}

/** Joins blocks of lines, with a blank line between those that are not empty. */
export function spaced(...blocks: (string[] | undefined | false | "")[]): string[] {
  return blocks.flatMap((block) => (block && block.length > 0 ? ["", ...block] : [])).slice(1);
}
