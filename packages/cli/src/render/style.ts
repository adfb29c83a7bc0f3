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

export const wrapped = (text: string, width: number): string[] =>
  wrapAnsi(text, width, { hard: true }).split("\n");

/** Wraps prose after `lead`, and keeps later lines under the first. */
export function paragraph(text: string, lead = "", paint = PLAIN.reset): string[] {
  const [first, ...rest] = wrapped(text, WIDTH - lead.length);
  return [paint(lead) + first, ...rest.map((line) => " ".repeat(lead.length) + line)];
}

/** Joins blocks of lines, with a blank line between those that are not empty. */
export function spaced(...blocks: (string[] | undefined | false | "")[]): string[] {
  return blocks.flatMap((block) => (block && block.length > 0 ? ["", ...block] : [])).slice(1);
}
