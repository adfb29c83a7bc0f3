// How a file looks, line by line. Unlike a parser, this reads on past a mistake.

export interface Line {
  text: string;
  /** The text, with spaces for comments and for the insides of strings. */
  code: string;
  /** The start of `code`, trimmed. It is short, so that no pattern can take long on it. */
  head: string;
  indent: number;
  /** How many { are open before it. */
  depth: number;
  /** What starts on it and never ends: a quote, a backtick or a comment. */
  open?: string;
  isFence: boolean;
}

export const FENCE = /^[ \t]*```+[\w-]*[ \t]*$/m;

const TOKEN = new RegExp(
  [
    FENCE,
    /\/\/.*/,
    /\/\*(?:(?!\/\*)[^])*?\*\/|\/\*.*?\*\//,
    // A comment that runs into the next one has lost its own end.
    /(?<comment>\/\*).*(?:\n[ \t]*\*.*)*/,
    /"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'/,
    // So has a template that runs into a declaration.
    /`(?:[^`\\\n]|\\[^]|\n(?![ \t]*(?:\/\*|(?:export|function|class|const|let) )))*`/,
    /(?<quote>["'`]).*/,
    /(?<=(?:[=(,:!&|?>]|return) ?)\/(?:[^/\\\n[]|\\.|\[[^\]\n]{0,80}\]){1,200}\//,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

const HEAD_LENGTH = 300;

export function layoutOf(source: string): Line[] {
  const marks = new Map<number, string>();
  const masked = source.replace(TOKEN, (token, comment, quote, at: number) => {
    const blank = token.replace(/[^\n]/g, " ");
    const mark = FENCE.test(token) && token.trimStart()[0] === "`" ? "fence" : (comment ?? quote);
    if (mark) marks.set(at, mark);
    if (mark === "fence" || /^\/[/*]/.test(token)) return blank;
    return mark ? token[0] + blank.slice(1) : token[0] + blank.slice(1, -1) + token.at(-1);
  });
  const places = [...marks.keys()].reverse();
  let [end, depth] = [0, 0];
  return masked.split("\n").map((code) => {
    const text = source.slice(end, end + code.length);
    end += code.length + 1;
    const mark = places.at(-1)! < end ? marks.get(places.pop()!) : undefined;
    const isFence = mark === "fence";
    const line = {
      text: isFence ? "" : text,
      code,
      head: code.trim().slice(0, HEAD_LENGTH),
      indent: /^\s*/.exec(text)![0].replaceAll("\t", "    ").length,
      depth,
      open: isFence ? undefined : mark,
      isFence,
    };
    depth += code.split("{").length - code.split("}").length;
    return line;
  });
}

export const textOf = (lines: Line[]): string => lines.map(({ text }) => text).join("\n");
