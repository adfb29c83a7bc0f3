// A YAML file that a person wrote, checked against a schema. Each error gives its line.
import { userError, type UserError } from "@gridbook/common";
import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { shownPath } from "../disk/invocation";
import { readTypedText } from "../disk/typed-text";

const SYNTAX_ADVICE =
  "Give each key once, indent with spaces, and put quotes round a text that has a colon in it.";

export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  /** `typed` is given for YAML that is only a part of its file. */
  constructor(
    private readonly file: string,
    typed = readTypedText(file),
  ) {
    // Text that is pasted from a page or a word processor has spaces that YAML does not know.
    const text = typed.replace(/\p{Zs}/gu, " ").replace(/[\u200b\u2060\ufeff]/g, "");
    this.document = parseDocument(text, {
      // The failsafe schema leaves every value as the text that was typed.
      schema: "failsafe",
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: "error",
    });
    this.refuseBadSyntax();
  }

  /** What a top-level key holds, before any check. */
  peek(key: string): unknown {
    return this.document.get(key);
  }

  /** Throws the first fault in the file. */
  parse<T>(schema: z.ZodType<T>): T {
    const result = schema.safeParse(this.document.toJS());
    if (result.success) return result.data;
    const { issues } = result.error;
    const [first] = issues.toSorted((a, b) => this.offsetOf(a) - this.offsetOf(b));
    throw this.errorAt(this.offsetOf(first), first.message);
  }

  private refuseBadSyntax(): void {
    const [error] = this.document.errors;
    if (error) throw this.errorAt(error.pos[0], `${error.message}. ${SYNTAX_ADVICE}`);
    visit(this.document, {
      Alias: (_key, alias) => {
        if (alias.resolve(this.document)) return;
        throw this.errorAt(alias.range?.[0] ?? 0, "Put quotes round a text that starts with *.");
      },
    });
  }

  /** The line on which a key, or an item of a list, was typed. */
  lineOf(keys: PropertyKey[]): number {
    return this.lines.linePos(this.offsetAt(keys)).line;
  }

  private offsetOf(issue: z.core.$ZodIssue): number {
    const keys = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
    return this.offsetAt(keys);
  }

  /** Goes as far down the keys as the file does. */
  private offsetAt(keys: PropertyKey[]): number {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range?.[0] ?? 0;
    for (const key of keys) {
      const pair = isMap(node) ? node.items.find((each) => String(each.key) === key) : undefined;
      const item = isSeq(node) ? node.items[Number(key)] : undefined;
      const typed = pair?.key ?? item;
      if (!isNode(typed)) break;
      offset = typed.range?.[0] ?? offset;
      node = pair ? pair.value : item;
    }
    // If a list is at fault, its first item is the thing to change.
    return isSeq(node) ? (node.range?.[0] ?? offset) : offset;
  }

  private errorAt(offset: number, why: string): UserError {
    return userError`${shownPath(this.file)}, line ${this.lines.linePos(offset).line}: ${why}`;
  }
}
