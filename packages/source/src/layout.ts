// How a file looks, line by line. Unlike a parser, this reads on past a mistake.
import { codeOnly, tokensOf, type Token } from "./tokens";

export interface Line {
  text: string;
  /** The text, with spaces for comments and for the insides of strings. */
  code: string;
  /** The start of `code`, trimmed. It is short, so that no pattern can take long on it. */
  head: string;
  indent: number;
  /** How many { are open before it. */
  depth: number;
  /** What starts on it and never ends: a quote, a backtick, a ${ or a comment. */
  open?: string;
  isFence: boolean;
}

const HEAD_LENGTH = 300;

function openingOf({ kind, text }: Token): string {
  if (kind === "template") return text.includes("${") && text.split("`").length % 2 ? "${" : "`";
  return text.slice(0, kind === "comment" ? 2 : 1);
}

/** A tab counts as four spaces. */
const indentOf = (text: string): number =>
  text.replace(/\S.*/s, "").replaceAll("\t", "    ").length;

export function layoutOf(source: string): Line[] {
  const tokens = tokensOf(source, true);
  const marked = tokens.filter(({ kind, isOpen }) => isOpen || kind === "fence");
  const marks = new Map(marked.map((token) => [token.line, token]));
  const texts = source.split("\n");
  let depth = 0;
  return codeOnly(source, tokens)
    .split("\n")
    .map((code, index) => {
      const mark = marks.get(index + 1);
      const isFence = mark?.kind === "fence";
      const line = {
        text: isFence ? "" : texts[index],
        code,
        head: code.trim().slice(0, HEAD_LENGTH),
        indent: indentOf(texts[index]),
        depth,
        open: mark?.isOpen ? openingOf(mark) : undefined,
        isFence,
      };
      depth += code.split("{").length - code.split("}").length;
      return line;
    });
}

export const joined = (lines: Line[]): string => lines.map(({ text }) => text).join("\n");
