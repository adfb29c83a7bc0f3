import { codeFrameColumns } from "@babel/code-frame";
import {
  clip,
  printable,
  textOf,
  type Message,
  type Problem,
  type Location,
} from "@gridbook/common";
import {
  type Advice,
  adviceOn,
  showTyped,
  type CheckResult,
  type TranscriptLine,
  type TranscriptView,
} from "@gridbook/feedback/report";
import { gridLines } from "./grids";
import { paragraph, PLAIN, spaced, WIDTH, type Style } from "./style";
import { tableLines } from "./tables";

/** The path of the one file, or of each by its name. */
type Where = string | Record<string, string>;

const GUTTER = "  expected │ ".length;

/** One check that did not pass. If it `isFolded`, only the best of the advice is given. */
export function checkLines(
  check: CheckResult,
  style: Style,
  file?: Where,
  isFolded = false,
): string[] {
  const { message, contrast, failure, standIns } = check;
  const [lead, ...rest] = adviceOn(check);
  const { setup = [], call, typed, grids, tables, transcript, printed, page } = failure ?? {};
  const labelled = (label: string, text?: string): string[] =>
    text === undefined ? [] : paragraph(text, `  ${label.padEnd(7)}`, style.dim);
  return spaced(
    [
      ...setup.flatMap((line, index) => labelled(index ? "" : "After", line)),
      ...labelled(/^[\w$.]+$/.test(call ?? "") ? "Value" : "Call", call || undefined),
      ...labelled("Test", page?.actions.join(", ") || undefined),
      ...labelled("Typed", typed?.map(showTyped).join(", then ")),
      ...labelled("With", standIns && `a working ${standIns.join(", ")} in place of yours`),
    ],
    paragraph([message, contrast].flatMap((each) => (each ? textOf(each) : [])).join(" "), "  "),
    failure && excerptLines(failure, style, file),
    page?.markup ? printedLines("The page has", page.markup, style) : undefined,
    grids && gridLines(grids, style),
    tables && tableLines(tables, style),
    transcript && transcriptLines(transcript, style),
    printed && printedLines("You printed", printed, style),
    lead && leadLines(lead, style),
    !isFolded && rest.flatMap((each) => paragraph(textOf(each), "  Also   ", style.dim)),
  );
}

export function printedLines(title: string, text: string, style: Style): string[] {
  return [
    ...paragraph(title, "  ").map(style.dim),
    ...text.split("\n").map((line) => `  ${style.dim("│")} ${line}`),
  ];
}

export function problemLines(problem: Message, style: Style, file?: Where): string[] {
  return spaced(paragraph(textOf(problem), "  "), excerptLines(problem, style, file));
}

/** A check's failure as plain text, or the problem that kept it from running. */
export function plainCheck(check: CheckResult, problem?: Problem): string {
  return (problem ? problemLines(problem, PLAIN) : checkLines(check, PLAIN)).join("\n");
}

const leadLines = ({ label, words }: Advice, { bold, cyan, yellow }: Style): string[] =>
  paragraph(textOf(words), `  ${label}   `, (text) =>
    bold(label === "Hint" ? yellow(text) : cyan(text)),
  );

/** An assignment may have several files of which only one is code. Its lines are then not named by their file. */
function placeOf(at: Location, file?: Where): string | undefined {
  if (typeof file === "object") return printable(file[at.file] ?? at.file);
  return at.isNamed ? at.file : file;
}

function excerptLines({ at, excerpt }: Message, style: Style, file?: Where): string[] {
  if (!at || !excerpt) return [];
  const { line } = at;
  const { above, column, lines } = excerpt;
  const source = "\n".repeat(line - 1 - above) + lines.join("\n");
  const around = { linesAbove: 2, linesBelow: 2 };
  const frame = codeFrameColumns(source, { start: { line, column } }, around)
    .split("\n")
    .map((text) => `  ${text.startsWith(">") ? style.bold(text) : style.dim(text)}`);
  const place = placeOf(at, file);
  return [...(place ? paragraph(`${place}:${line}`, "  ").map(style.cyan) : []), ...frame];
}

function transcriptLines(
  { before, yours, expected, column, after }: TranscriptView,
  style: Style,
): string[] {
  const room = WIDTH - GUTTER;
  // A long line is cut at its start if that is what keeps the difference in view.
  const shift = column < room - 8 ? 0 : column - Math.floor(room / 2);
  const textOf = (line: TranscriptLine | undefined, from = 0): string => {
    if (!line) return "(nothing more)";
    return clip(line.typed ? `(reads ${showTyped(line.text)})` : line.text.slice(from), room);
  };
  const row = (label: string, text: string): string => `${label.padStart(GUTTER - 3)} │ ${text}`;
  const context = (line: TranscriptLine): string => style.dim(row("", textOf(line)));
  const areBothText = yours && expected && !yours.typed && !expected.typed;
  return [
    ...before.map(context),
    style.red(row("yours", textOf(yours, shift))),
    style.green(row("expected", textOf(expected, shift))),
    ...(areBothText ? [style.dim(row("", "")) + style.bold(`${" ".repeat(column - shift)}^`)] : []),
    ...after.map(context),
  ];
}
