import { clip, plural, printable } from "@gridbook/common";
import type { JSX } from "preact";
import { linesWith } from "./fingerprints";

const MAX_ROWS = 400;
const MAX_CHARACTERS = 15_000;
const MAX_WIDTH = 240;
const COMMENT = /^(\/[/*]|\*)/;

interface Props {
  source: string;
  shared: Set<number>;
  starter: string;
}

/** A file with its shared lines marked, and without blank lines or the starter's comments. */
export function Listing({ source, shared, starter }: Props): JSX.Element {
  const marked = linesWith(source, shared);
  const given = new Set(starter.split("\n").map((line) => line.trim()));
  const isNoise = (text: string): boolean => !text || (COMMENT.test(text) && given.has(text));
  const rows = source
    .split("\n")
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text, line }) => marked.has(line) || !isNoise(text.trim()))
    .map((row) => ({ ...row, text: clip(printable(row.text.replaceAll("\t", "  ")), MAX_WIDTH) }));
  const fitting = (some: typeof rows): typeof rows => {
    let characters = 0;
    return some
      .slice(0, MAX_ROWS)
      .filter(({ text }) => (characters += text.length) < MAX_CHARACTERS);
  };
  // In a file too long to show, the evidence comes before the rest.
  const shown =
    fitting(rows).length === rows.length
      ? rows
      : fitting(rows.filter(({ line }) => marked.has(line)));
  return (
    <>
      <div class="code">
        {shown.map(({ text, line }) => (
          <pre data-line={line}>{marked.has(line) ? <mark>{text}</mark> : text}</pre>
        ))}
      </div>
      {shown.length < rows.length && (
        <p class="caption">
          This file is long: {plural(rows.length - shown.length, "line")} left off, unmarked ones
          first.
        </p>
      )}
    </>
  );
}
