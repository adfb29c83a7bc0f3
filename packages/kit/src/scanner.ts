// Reads words, numbers and lines from the keyboard or a string, as java.util.Scanner does.
import { noteExtra } from "./arguments";
import { keyboard, type TextSource } from "./keyboard";

// Java's idea of white space, which leaves out the no-break spaces.
const SPACE = "\\t-\\r\\x1c-\\x20\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000";
const TOKEN = new RegExp(`[^${SPACE}]+`);
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const INTEGER = /^[+-]?[0-9]+$/;

function isInteger(token: string): boolean {
  return INTEGER.test(token) && (Number(token) | 0) === Number(token);
}

function failure(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}

/**
 * Reads words, whole numbers and lines, as `java.util.Scanner` does.
 * A token is a run of characters between spaces or line ends.
 */
export class Scanner {
  static {
    // Messages show this name, which a minifier would change.
    Object.defineProperty(this, "name", { value: "Scanner" });
  }

  private source: TextSource | undefined;

  /** `new Scanner()` reads what the user types. `new Scanner("3 2")` reads that text. */
  constructor(text?: string, extra?: never) {
    if (extra !== undefined) noteExtra("new Scanner", "one text");
    // Java habit writes `new Scanner(process.stdin)`, so anything but text means the keyboard.
    this.source = typeof text === "string" ? { unread: text, readLine: () => undefined } : keyboard;
  }

  /** Whether another token is there. Takes nothing. */
  hasNext(extra?: never): boolean {
    if (extra !== undefined) noteExtra("Scanner's hasNext", "no arguments");
    return this.findToken() !== null;
  }

  /** Whether the next token is a whole number, such as `7` or `-12`. Takes nothing. */
  hasNextInt(extra?: never): boolean {
    if (extra !== undefined) noteExtra("Scanner's hasNextInt", "no arguments");
    return isInteger(this.findToken()?.[0] ?? "");
  }

  /** Whether another line, or the rest of one, is there. Takes nothing. */
  hasNextLine(extra?: never): boolean {
    if (extra !== undefined) noteExtra("Scanner's hasNextLine", "no arguments");
    return this.open().unread !== "" || this.readMore();
  }

  /** Takes the next token. */
  next(extra?: never): string {
    if (extra !== undefined) noteExtra("Scanner's next", "no arguments");
    const token = this.skipToToken();
    this.take(token.length);
    return token;
  }

  /** Takes the next token as a whole number. If it is not one, throws and leaves it unread. */
  nextInt(extra?: never): number {
    if (extra !== undefined) noteExtra("Scanner's nextInt", "no arguments");
    const token = this.skipToToken();
    if (!isInteger(token)) {
      throw failure("InputMismatchException", `nextInt found "${token}", not a whole number.`);
    }
    this.take(token.length);
    return Number(token) | 0;
  }

  /** Takes the rest of the current line, which is empty if its last token was just taken. */
  nextLine(extra?: never): string {
    if (extra !== undefined) noteExtra("Scanner's nextLine", "no arguments");
    if (!this.hasNextLine()) throw failure("NoSuchElementException", "No line is left to read.");
    const end = LINE_END.exec(this.open().unread);
    const line = this.take(end?.index ?? Infinity);
    this.take(end?.[0].length ?? 0);
    return line;
  }

  /** Ends this scanner. Reading from it afterwards throws. */
  close(extra?: never): void {
    if (extra !== undefined) noteExtra("Scanner's close", "no arguments");
    this.source = undefined;
  }

  private open(): TextSource {
    if (!this.source) throw failure("IllegalStateException", "This scanner has been closed.");
    return this.source;
  }

  private readMore(): boolean {
    const line = this.open().readLine();
    this.open().unread += line ?? "";
    return line !== undefined;
  }

  private findToken(): RegExpExecArray | null {
    for (;;) {
      const match = TOKEN.exec(this.open().unread);
      if (match || !this.readMore()) return match;
    }
  }

  private skipToToken(): string {
    const match = this.findToken();
    this.take(match?.index ?? Infinity);
    if (!match) throw failure("NoSuchElementException", "No token is left to read.");
    return match[0];
  }

  private take(length: number): string {
    const source = this.open();
    const taken = source.unread.slice(0, length);
    source.unread = source.unread.slice(length);
    return taken;
  }
}
