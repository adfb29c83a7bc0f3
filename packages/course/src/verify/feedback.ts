// How well a report's clues and hints fit the code that was graded.
import { textOf } from "@gridbook/common";
import type { Variant } from "@gridbook/grader";
import type { Report } from "@gridbook/grader/report";
import { diffArrays } from "diff";
import ts from "typescript";
import { parse } from "../outline/declarations";
import { regionsOf } from "../outline/regions";

export interface Explanation {
  /** Whether a clue is on a changed line, or on the line of code before or after one. */
  byClue: boolean;
  byHint: boolean;
  /** The share of the changed functions' lines on which a clue would have counted. */
  byLuck: number;
}

/** One statement on each line, since any clue would point at a mistake that is all on one. */
export const laidOut = (source: string): string =>
  ts.createPrinter({ removeComments: true }).printFile(parse(source));

/** Without blank lines, comments and lone brackets, which are no steps. */
const codeLinesOf = (source: string): { text: string; line: number }[] =>
  source
    .split("\n")
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => !/^(\/[/*]|\*|[\s{}()[\];,]*$)/.test(text));

export function explanationOf(reference: string, source: string, report: Report): Explanation {
  const code = codeLinesOf(source);
  const changes = diffArrays(codeLinesOf(reference), code, {
    comparator: (a, b) => a.text === b.text,
  });
  const near = new Set<number>();
  let at = 0;
  for (const { added, removed, count } of changes) {
    const end = removed ? at : at + count;
    if (added || removed)
      for (const { line } of code.slice(Math.max(at - 1, 0), end + 1)) near.add(line);
    at = end;
  }

  const lineAt = (offset: number): number => source.slice(0, offset).split("\n").length;
  const candidates = regionsOf(source)
    .filter(({ isClass, start, end }) => !isClass && !reference.includes(source.slice(start, end)))
    .flatMap(({ start, end }) => {
      const [first, last] = [lineAt(start), lineAt(end)];
      return code.filter(({ line }) => first <= line && line <= last);
    });
  // A student is shown each function's first failure.
  const shown = report.functions.flatMap(
    ({ checks }) => checks.find(({ status }) => status === "failed") ?? [],
  );
  return {
    byClue: shown.some(({ clues }) => clues?.some(({ at }) => near.has(at.line))),
    byHint: shown.some(({ hint }) => hint),
    byLuck: candidates.filter(({ line }) => near.has(line)).length / (candidates.length || 1),
  };
}

/** What cannot be English: backticks, dotted and camelCase names, and operators. */
const CODE = /`[^`]+`|\b[a-zA-Z]\w+(\.[a-zA-Z]\w+)+|\b[a-z]+[A-Z]\w*|&&|\|\||[=!]==?/g;

/** Objections to hints that name code which is in neither the variant nor the starter. */
export function foreignCode(
  { bodies, declarations, extra }: Variant,
  starter: string,
  { functions }: Report,
): string[] {
  // That a name can be imported does not mean that the student used it.
  const lesson = starter.replace(/^import [^;]*;/gm, "");
  const known = [lesson, extra, ...Object.values({ ...bodies, ...declarations })].join("\n");
  const objections = functions
    .flatMap(({ checks }) => checks)
    .flatMap(({ hint }) =>
      (textOf(hint).match(CODE) ?? [])
        .filter((name) => !known.includes(name.replaceAll("`", "")))
        .map(
          (name) =>
            `gets the hint "${hint!.kind}", which names ${name}. Neither this variant nor the starter has that, so say what was observed.`,
        ),
    );
  return [...new Set(objections)];
}
