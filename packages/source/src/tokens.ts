// The one lexer. Whatever must tell code from comments and strings without a parser asks here.
import jsTokens, { type Token as Lexeme } from "js-tokens";

export interface Token {
  /** A template is one token, with all that is inside it. */
  kind: "word" | "sign" | "string" | "template" | "regex" | "comment" | "fence";
  text: string;
  start: number;
  line: number;
  /** Set if its end is missing. */
  isOpen?: boolean;
}

type Scanned = Pick<Token, "text" | "isOpen"> & { kind?: Token["kind"] };

const KINDS: Partial<Record<Lexeme["type"], Token["kind"]>> = {
  IdentifierName: "word",
  PrivateIdentifier: "word",
  NumericLiteral: "word",
  Punctuator: "sign",
  Invalid: "sign",
  StringLiteral: "string",
  NoSubstitutionTemplate: "template",
  TemplateTail: "template",
  RegularExpressionLiteral: "regex",
  MultiLineComment: "comment",
  SingleLineComment: "comment",
  HashbangComment: "comment",
};

export const FENCE = /^[ \t]*```+[\w-]*[ \t]*$/m;
const DECLARATION = /\n[ \t]*(?:\/\*|(?:export|function|class|const|let) )/;
/** Each token that is cut short has the text after it read again, so that must end somewhere. */
const MAX_REREAD = 3_000_000;

function* scan(source: string): Generator<Scanned> {
  let text = "";
  let depth = 0;
  for (const lexeme of jsTokens(source)) {
    text += lexeme.value;
    depth += Number(lexeme.type === "TemplateHead") - Number(lexeme.type === "TemplateTail");
    if (depth > 0) continue;
    yield { kind: KINDS[lexeme.type], text, isOpen: "closed" in lexeme && !lexeme.closed };
    text = "";
  }
  if (text) yield { kind: "template", text, isOpen: true };
}

const prefixMatching = (pattern: RegExp, text: string): string => pattern.exec(text)?.[0] ?? "";

/** As much as still looks like a block comment. */
const LINE_AND_STARRED_LINES = /.*(?:\n[ \t]*\*.*)*/;

/** What was meant by a token that has lost its end, and so has taken in the code below it. */
function cutShort(
  { kind, text, isOpen }: Scanned,
  source: string,
  at: number,
): Scanned | undefined {
  if (kind === "regex" && isOpen) return { kind: "sign", text: "/" };
  if (kind === "comment" && (isOpen || (text.includes("/*", 2) && /^\/\*.*\n/.test(text))))
    return { kind, text: prefixMatching(LINE_AND_STARRED_LINES, text), isOpen: true };
  if (kind !== "template") return undefined;
  const rest = prefixMatching(/.*/, source.slice(at));
  if (FENCE.test(rest) && !source.slice(source.lastIndexOf("\n", at) + 1, at).trim())
    return { kind: "fence", text: rest };
  return isOpen || DECLARATION.test(text) ? { kind, text: rest, isOpen: true } : undefined;
}

/** All but the spaces. With `mayBeBroken`, one missing end does not hide the rest of the file. */
export function tokensOf(source: string, mayBeBroken = false): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  let line = 1;
  let reread = 0;
  while (start < source.length) {
    for (const whole of scan(source.slice(start))) {
      const cut = mayBeBroken && reread < MAX_REREAD && cutShort(whole, source, start);
      const { kind, text, isOpen } = cut || whole;
      if (kind) tokens.push({ kind, text, start, line, isOpen });
      start += text.length;
      if (kind !== "word" && kind !== "sign") line += text.split("\n").length - 1;
      if (!cut) continue;
      reread += whole.text.length;
      break;
    }
  }
  return tokens;
}

/** The source with spaces for some of its tokens. A string keeps its quotes, and no line moves. */
export function blanked(source: string, tokens: Token[]): string {
  let result = "";
  let end = 0;
  for (const { kind, text, start, isOpen } of tokens) {
    const blank = text.replace(/[^\n]/g, " ");
    const closing = isOpen ? blank.slice(1) : blank.slice(1, -1) + text.at(-1);
    result += source.slice(end, start);
    result += kind === "comment" || kind === "fence" ? blank : text[0] + closing;
    end = start + text.length;
  }
  return result + source.slice(end);
}

/** The source without its comments, and without the insides of its strings. */
export function codeOnly(source: string, tokens = tokensOf(source)): string {
  return blanked(
    source,
    tokens.filter(({ kind }) => kind !== "word" && kind !== "sign"),
  );
}

/** A path that a file imports or requires, and its place between the quotes. */
export interface Specifier {
  path: string;
  start: number;
  end: number;
}

const MOCKING = /^(mock|doMock|unmock|dontMock|requireActual|requireMock|createMockFromModule)$/;

/** Includes the paths in Jest's mocks, and in type-only imports, which are gone from the parsed tree. */
export function specifiersIn(source: string): Specifier[] {
  const tokens = tokensOf(source).filter(({ kind }) => kind !== "comment");
  return tokens.flatMap(({ kind, text, start }, index) => {
    if (kind !== "string") return [];
    const isCall = tokens[index - 1]?.text === "(";
    const [before, word] = [2, 1].map((back) => tokens[index - back - Number(isCall)]?.text);
    const isImport =
      before === "."
        ? isCall && MOCKING.test(word)
        : word === "import" || word === (isCall ? "require" : "from");
    return isImport
      ? { path: text.slice(1, -1), start: start + 1, end: start + text.length - 1 }
      : [];
  });
}
